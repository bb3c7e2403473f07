#include "base/array.h"
#include "base/language.h"
#include "formats/geo/xml-features.h"

#define SPACE " \t\r\n"

/* A style map may name another, and so itself. */
#define MOST_STYLE_HOPS 4

typedef struct
{
  AcFeatures *features;
  GHashTable *styles; /* id → xmlNode */
} Reader;

static void
index_styles (const xmlNode *parent, GHashTable *styles)
{
  AC_EACH_ELEMENT (node, parent, NULL)
    {
      char *id = ac_xml_is (node, "Style") || ac_xml_is (node, "StyleMap") ? ac_xml_attribute (node, "id") : NULL;

      if (id)
        g_hash_table_insert (styles, id, (gpointer) node);
      index_styles (node, styles);
    }
}

/* It trims `text` in place. */
static const char *
without_hash (char *text)
{
  g_strstrip (text);
  return text + strspn (text, "#");
}

/* A node's own style, or the one in this file that it names. */
static const xmlNode *
find_style (const Reader *reader, const xmlNode *node)
{
  for (int hop = 0; node && hop < MOST_STYLE_HOPS; hop++)
    {
      g_autofree char *url = ac_xml_text (ac_xml_child (node, "styleUrl"));

      if (ac_xml_child (node, "Style"))
        return ac_xml_child (node, "Style");
      node = url ? g_hash_table_lookup (reader->styles, without_hash (url)) : NULL;
      if (ac_xml_is (node, "Style"))
        return node;

      const xmlNode *map = g_steal_pointer (&node);
      AC_EACH_ELEMENT (pair, map, "Pair")
        {
          g_autofree char *key = ac_xml_text (ac_xml_child (pair, "key"));

          if (key && g_str_equal (g_strstrip (key), "normal"))
            node = pair;
        }
    }
  return NULL;
}

/* KML spells a colour alpha, blue, green, red. */
static int
style_colour (const xmlNode *style, const char *part)
{
  g_autofree char *text = ac_xml_text (ac_xml_child (ac_xml_child (style, part), "color"));
  guint64 abgr = 0;

  if (!text || !g_ascii_string_to_unsigned (without_hash (text), 16, 0, G_MAXUINT32, &abgr, NULL))
    return AC_NO_RGB;
  return (int) ((abgr & 0xff) << 16 | (abgr & 0xff00) | (abgr >> 16 & 0xff));
}

static bool
read_number (const char **text, double *number)
{
  char *end = NULL;

  *number = g_ascii_strtod (*text, &end);
  if (end == *text)
    return false;
  *text = end;
  return true;
}

static bool
skip_comma (const char **text)
{
  *text += strspn (*text, SPACE);
  if (**text != ',')
    return false;
  ++*text;
  return true;
}

static bool
malformed (const xmlNode *node, GError **error)
{
  return ac_fail_file (error, _ ("The coordinates at line %ld are not a longitude and a latitude."),
                       xmlGetLineNo (node));
}

/* Tuples are "longitude,latitude[,height]". People who type them put spaces after the commas. */
static bool
read_coordinates (AcFeature *feature, AcOutlineShape shape, const xmlNode *parent, GError **error)
{
  const xmlNode *node = ac_xml_child (parent, "coordinates");
  g_autofree char *text = ac_xml_text (node);
  g_autoptr (GArray) places = ac_places_new ();

  for (const char *c = text ? g_strstrip (text) : ""; *c; c += strspn (c, SPACE))
    {
      AcLonLat *place = ac_array_grow (places);
      double height = 0;

      if (!read_number (&c, &place->longitude) || !skip_comma (&c) || !read_number (&c, &place->latitude)
          || (skip_comma (&c) && !read_number (&c, &height)))
        return malformed (node, error);
    }
  if (shape == AC_OUTLINE_POINT && places->len > 1)
    return malformed (node, error);
  return ac_feature_add_outline (feature, shape, places, error);
}

static bool
read_track (AcFeature *feature, const xmlNode *track, GError **error)
{
  g_autoptr (GArray) places = ac_places_new ();

  AC_EACH_ELEMENT (node, track, "coord")
    {
      g_autofree char *text = ac_xml_text (node);
      const char *c = g_strstrip (text);
      AcLonLat place;

      /* An empty one stands for a fix that was missed. */
      if (!*c)
        continue;
      if (!read_number (&c, &place.longitude) || !read_number (&c, &place.latitude))
        return malformed (node, error);
      g_array_append_val (places, place);
    }
  return ac_feature_add_outline (feature, AC_OUTLINE_LINE, places, error);
}

static bool
read_geometries (AcFeature *feature, const xmlNode *parent, GError **error)
{
  static const char *const holders[] = { "MultiGeometry",   "MultiTrack",      "Polygon",
                                         "outerBoundaryIs", "innerBoundaryIs", "GeometryCollection" };

  AC_EACH_ELEMENT (node, parent, NULL)
    {
      bool read = true;

      if (ac_xml_is (node, "Point"))
        read = read_coordinates (feature, AC_OUTLINE_POINT, node, error);
      else if (ac_xml_is (node, "LineString"))
        read = read_coordinates (feature, AC_OUTLINE_LINE, node, error);
      else if (ac_xml_is (node, "LinearRing"))
        read = read_coordinates (feature, ac_xml_is (parent, "innerBoundaryIs") ? AC_OUTLINE_HOLE : AC_OUTLINE_AREA,
                                 node, error);
      else if (ac_xml_is (node, "Track"))
        read = read_track (feature, node, error);
      for (gsize i = 0; i < G_N_ELEMENTS (holders); i++)
        if (ac_xml_is (node, holders[i]))
          read = read_geometries (feature, node, error);
      if (!read)
        return false;
    }
  return true;
}

static bool
read_placemark (const Reader *reader, const xmlNode *placemark, GError **error)
{
  static const char *const style_parts[] = { "IconStyle", "LineStyle", "PolyStyle", "PolyStyle" };
  g_autofree char *name = ac_xml_text (ac_xml_child (placemark, "name"));
  AcFeature *feature = ac_features_add (reader->features, name);
  const xmlNode *style = find_style (reader, placemark);

  if (!read_geometries (feature, placemark, error))
    return false;
  if (feature->outlines->len > 0)
    feature->rgb = style_colour (style, style_parts[g_array_index (feature->outlines, AcOutline, 0).shape]);
  if (feature->rgb == AC_NO_RGB)
    feature->rgb = style_colour (style, "LineStyle");
  return true;
}

static bool
gather (const Reader *reader, const xmlNode *parent, GError **error)
{
  AC_EACH_ELEMENT (node, parent, NULL)
    if (ac_xml_is (node, "NetworkLink") || ac_xml_is (node, "GroundOverlay"))
      reader->features->n_links++;
    else if (!(ac_xml_is (node, "Placemark") ? read_placemark (reader, node, error) : gather (reader, node, error)))
      return false;
  return true;
}

bool
ac_kml_gather (const xmlNode *root, AcFeatures *features, GError **error)
{
  g_autoptr (GHashTable) styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  index_styles (root, styles);
  return gather (&(Reader){ features, styles }, root, error);
}
