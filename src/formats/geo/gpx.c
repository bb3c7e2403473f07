#include "base/array.h"
#include "base/language.h"
#include "formats/geo/xml-features.h"

static bool
read_degrees (const xmlNode *point, const char *name, double *degrees)
{
  g_autofree char *text = ac_xml_attribute (point, name);
  char *end = NULL;

  if (!text)
    return false;
  *degrees = g_ascii_strtod (g_strdelimit (g_strstrip (text), ",", '.'), &end);
  return end != text && !*end;
}

static bool
add_place (const xmlNode *point, GArray *places, GError **error)
{
  AcLonLat *place = ac_array_grow (places);

  return (read_degrees (point, "lon", &place->longitude) && read_degrees (point, "lat", &place->latitude))
         || ac_fail_file (error, _ ("The coordinates at line %ld are not a longitude and a latitude."),
                          xmlGetLineNo (point));
}

static bool
read_waypoint (AcFeature *feature, const xmlNode *point, GError **error)
{
  g_autoptr (GArray) places = ac_places_new ();

  return add_place (point, places, error) && ac_feature_add_outline (feature, AC_OUTLINE_POINT, places, error);
}

static bool
read_line (AcFeature *feature, const xmlNode *parent, const char *point_name, GError **error)
{
  g_autoptr (GArray) places = ac_places_new ();

  AC_EACH_ELEMENT (point, parent, point_name)
    if (!add_place (point, places, error))
      return false;
  return ac_feature_add_outline (feature, AC_OUTLINE_LINE, places, error);
}

bool
ac_gpx_gather (const xmlNode *root, AcFeatures *features, GError **error)
{
  AC_EACH_ELEMENT (node, root, NULL)
    {
      if (!ac_xml_is (node, "wpt") && !ac_xml_is (node, "rte") && !ac_xml_is (node, "trk"))
        continue;

      g_autofree char *name = ac_xml_text (ac_xml_child (node, "name"));
      AcFeature *feature = ac_features_add (features, name);
      if (!(ac_xml_is (node, "wpt") ? read_waypoint (feature, node, error) : read_line (feature, node, "rtept", error)))
        return false;
      AC_EACH_ELEMENT (segment, node, "trkseg")
        if (!read_line (feature, segment, "trkpt", error))
          return false;
    }
  return true;
}
