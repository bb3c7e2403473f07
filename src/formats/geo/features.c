#include "base/field.h"
#include "formats/geo/xml-features.h"
#include "formats/zip.h"

#include <math.h>

static void
clear_outline (gpointer outline)
{
  g_array_unref (((AcOutline *) outline)->places);
}

static void
clear_feature (gpointer data)
{
  AcFeature *feature = data;

  g_free (feature->name);
  g_free (feature->layer);
  g_free (feature->style);
  g_array_unref (feature->outlines);
}

AcFeatures *
ac_features_new (void)
{
  AcFeatures *features = g_new0 (AcFeatures, 1);

  features->list = ac_array_new (sizeof (AcFeature), clear_feature);
  return features;
}

void
ac_features_free (AcFeatures *features)
{
  g_array_unref (features->list);
  g_free (features);
}

char *
ac_feature_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  GString *tidy = g_string_new (NULL);
  int length = 0;

  for (const char *c = valid; *c && length < AC_MAX_NAME; c = g_utf8_next_char (c))
    {
      bool blank = *c == ' ' || g_unichar_iscntrl (g_utf8_get_char (c));

      if (blank && (length == 0 || tidy->str[tidy->len - 1] == ' '))
        continue;
      g_string_append_unichar (tidy, blank ? ' ' : g_utf8_get_char (c));
      length++;
    }
  g_strchomp (tidy->str);
  return g_string_free (tidy, length == 0);
}

AcFeature *
ac_features_add (AcFeatures *features, const char *name)
{
  AcFeature *feature = ac_array_grow (features->list);

  feature->name = name ? ac_feature_name (name) : NULL;
  feature->rgb = AC_NO_RGB;
  feature->outlines = ac_array_new (sizeof (AcOutline), clear_outline);
  return feature;
}

GArray *
ac_places_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AcLonLat));
}

bool
ac_feature_add_outline (AcFeature *feature, AcOutlineShape shape, GArray *places, GError **error)
{
  AC_EACH (AcLonLat, place, places)
    if (!(fabs (place->longitude) <= 360 && fabs (place->latitude) <= 90.001))
      return ac_fail_file (
          error,
          _ ("It has a point at longitude %g and latitude %g, which is not on the Earth. Save it again "
             "in degrees of longitude and latitude (WGS 84)."),
          place->longitude, place->latitude);
  if (places->len == 0)
    return true;

  const AcLonLat *first = &g_array_index (places, AcLonLat, 0);
  const AcLonLat *last = first + places->len - 1;
  if (shape >= AC_OUTLINE_AREA && last > first && last->longitude == first->longitude
      && last->latitude == first->latitude)
    g_array_set_size (places, places->len - 1);
  *(AcOutline *) ac_array_grow (feature->outlines) = (AcOutline){ shape, g_array_ref (places) };
  return true;
}

static AcFeatures *
unknown_format (GError **error)
{
  (void) ac_fail_file (error, _ ("It is not a GeoJSON, KML, KMZ or GPX file, whatever its name says."));
  return NULL;
}

static AcFeatures *
read_xml (GBytes *bytes, GError **error)
{
  g_autoptr (xmlDoc) document = ac_xml_parse (bytes, error);
  g_autoptr (AcFeatures) features = ac_features_new ();

  if (!document)
    return NULL;

  const xmlNode *root = xmlDocGetRootElement (document);
  bool kml = ac_xml_is (root, "kml") || ac_xml_is (root, "Document") || ac_xml_is (root, "Folder");
  if (!kml && !ac_xml_is (root, "gpx"))
    return unknown_format (error);
  return (kml ? ac_kml_gather : ac_gpx_gather) (root, features, error) ? g_steal_pointer (&features) : NULL;
}

/* The first KML file at the top, or failing that in a folder. A Mac adds files of its own under the same names. */
static AcFeatures *
read_kmz (GBytes *bytes, GError **error)
{
  g_auto (GStrv) names = ac_zip_list (bytes, error);
  const char *chosen = NULL;

  if (!names)
    return NULL;
  for (char **name = names; *name; name++)
    {
      const char *dot = strrchr (*name, '.');

      if (dot && g_ascii_strcasecmp (dot, ".kml") == 0 && !g_str_has_prefix (*name, "__MACOSX/")
          && (!chosen || (strchr (chosen, '/') && !strchr (*name, '/'))))
        chosen = *name;
    }
  if (!chosen)
    {
      (void) ac_fail_file (error, _ ("It is a ZIP archive with no KML file in it."));
      return NULL;
    }

  g_autoptr (GBytes) kml = ac_zip_read (bytes, chosen, AC_FEATURES_MAX_MEGABYTES, error);
  return kml ? read_xml (kml, error) : NULL;
}

AcFeatures *
ac_features_read (GBytes *bytes, GError **error)
{
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);
  gsize first = 0;

  if (ac_zip_matches (bytes))
    return read_kmz (bytes, error);

  /* Past a byte-order mark, blank lines, and the zeros of UTF-16. */
  while (first < length && !g_ascii_isgraph (data[first]))
    first++;
  if (first < length && data[first] == '<')
    return read_xml (bytes, error);
  if (first < length && (data[first] == '{' || data[first] == '['))
    return ac_geojson_read (bytes, error);
  return unknown_format (error);
}
