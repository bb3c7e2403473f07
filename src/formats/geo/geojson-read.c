#include "base/json.h"
#include "formats/geo/crs.h"
#include "formats/geo/features.h"
#include "formats/loose-json.h"
#include "formats/text.h"

#include <math.h>

typedef struct
{
  AcFeatures *features;
  AcCrs crs;
} Reader;

static JsonArray *
as_array (JsonNode *node)
{
  return node && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static JsonObject *
as_object (JsonNode *node)
{
  return node && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static JsonNode *
member (JsonObject *object, const char *name)
{
  return object ? json_object_get_member (object, name) : NULL;
}

static guint
length_of (JsonArray *array)
{
  return array ? json_array_get_length (array) : 0;
}

static bool
malformed (const Reader *reader, GError **error)
{
  return ac_fail_file (error, _ ("The coordinates of its feature number %u are missing or are not pairs of numbers."),
                       reader->features->list->len);
}

static bool
read_number (JsonNode *node, double *number)
{
  *number = ac_loose_node_number (node, NAN);
  return !isnan (*number);
}

static bool
add_place (const Reader *reader, JsonNode *node, GArray *places)
{
  JsonArray *pair = as_array (node);
  AcVec at = { 0, 0 };

  if (length_of (pair) < 2 || !read_number (json_array_get_element (pair, 0), &at.x)
      || !read_number (json_array_get_element (pair, 1), &at.y))
    return false;
  *(AcLonLat *) ac_array_grow (places) = ac_crs_to_globe (&reader->crs, at);
  return true;
}

static bool
read_outline (const Reader *reader, AcFeature *feature, AcOutlineShape shape, JsonNode *node, GError **error)
{
  g_autoptr (GArray) places = ac_places_new ();
  JsonArray *list = as_array (node);

  if (!list || (shape == AC_OUTLINE_POINT && length_of (list) > 0 && !add_place (reader, node, places)))
    return malformed (reader, error);
  for (guint i = 0; shape != AC_OUTLINE_POINT && i < length_of (list); i++)
    if (!add_place (reader, json_array_get_element (list, i), places))
      return malformed (reader, error);
  return ac_feature_add_outline (feature, shape, places, error);
}

/* `depth` lists lie between `node` and an outline. A polygon's rings after the first are holes. */
static bool
read_outlines (const Reader *reader, AcFeature *feature, AcOutlineShape shape, int depth, JsonNode *node,
               GError **error)
{
  JsonArray *list = as_array (node);

  if (depth == 0)
    return read_outline (reader, feature, shape, node, error);
  if (!list)
    return malformed (reader, error);
  for (guint i = 0; i < length_of (list); i++)
    if (!read_outlines (reader, feature, shape == AC_OUTLINE_AREA && depth == 1 && i > 0 ? AC_OUTLINE_HOLE : shape,
                        depth - 1, json_array_get_element (list, i), error))
      return false;
  return true;
}

static bool
read_geometry (const Reader *reader, AcFeature *feature, JsonObject *geometry, GError **error)
{
  static const struct
  {
    const char *name;
    AcOutlineShape shape;
    int depth;
  } types[] = {
    { "Point", AC_OUTLINE_POINT, 0 },     { "MultiPoint", AC_OUTLINE_POINT, 1 },
    { "LineString", AC_OUTLINE_LINE, 0 }, { "MultiLineString", AC_OUTLINE_LINE, 1 },
    { "Polygon", AC_OUTLINE_AREA, 1 },    { "MultiPolygon", AC_OUTLINE_AREA, 2 },
  };
  const char *type = geometry ? ac_json_string (geometry, "type") : NULL;
  JsonArray *parts = ac_loose_array (geometry, "geometries");

  for (gsize i = 0; type && i < G_N_ELEMENTS (types); i++)
    if (g_ascii_strcasecmp (type, types[i].name) == 0)
      return read_outlines (reader, feature, types[i].shape, types[i].depth, member (geometry, "coordinates"), error);
  for (guint i = 0; i < length_of (parts); i++)
    if (!read_geometry (reader, feature, as_object (json_array_get_element (parts, i)), error))
      return false;
  return !geometry || parts
         || ac_fail_file (error, _ ("Its feature number %u is not a point, a line or a polygon."),
                          reader->features->list->len);
}

/* There is no standard, so these are tried in turn, in any case of letters. */
static const char *
find_name (JsonObject *properties)
{
  static const char *const keys[] = {
    "name", "title", "label", "text", "name_en", "country", "admin", "place", "date"
  };
  g_autoptr (GList) members = properties ? json_object_get_members (properties) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    for (const GList *key = members; key; key = key->next)
      if (g_ascii_strcasecmp (key->data, keys[i]) == 0 && ac_has_text (ac_json_string (properties, key->data)))
        return ac_json_string (properties, key->data);
  return NULL;
}

static int
find_colour (JsonObject *properties)
{
  static const char *const keys[] = { "stroke", "marker-color", "fill", "color", "colour" };

  for (gsize i = 0; properties && i < G_N_ELEMENTS (keys); i++)
    {
      const char *text = ac_json_string (properties, keys[i]);
      guint64 rgb = 0;

      if (!text || *text != '#' || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &rgb, NULL))
        continue;
      return (int) (strlen (text) == 4 ? ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf)) * 0x11 : rgb);
    }
  return AC_NO_RGB;
}

static bool
read_feature (const Reader *reader, JsonObject *properties, JsonObject *geometry, GError **error)
{
  AcFeature *feature = ac_features_add (reader->features, find_name (properties));
  JsonObject *style = ac_loose_object (properties, "acetate");

  feature->rgb = find_colour (properties);
  feature->style = style ? ac_json_text (style) : NULL;
  return read_geometry (reader, feature, geometry, error);
}

/* It goes by the members and not by "type": real files have a feature at the top that holds others too. */
static bool
gather (const Reader *reader, JsonNode *node, GError **error)
{
  JsonObject *object = as_object (node);
  JsonArray *list = object ? ac_loose_array (object, "features") : as_array (node);
  JsonObject *properties = ac_loose_object (object, "properties");
  bool bare = member (object, "coordinates") || member (object, "geometries");
  JsonObject *geometry = bare ? object : ac_loose_object (object, "geometry");

  if ((geometry || member (object, "geometry")) && !read_feature (reader, properties, geometry, error))
    return false;
  for (guint i = 0; i < length_of (list); i++)
    if (!gather (reader, json_array_get_element (list, i), error))
      return false;
  return true;
}

/* The first edition of GeoJSON let a file name its coordinate system, and GIS programs still do. */
static bool
read_system (JsonObject *root, AcCrs *crs, GError **error)
{
  JsonObject *properties = ac_loose_object (ac_loose_object (root, "crs"), "properties");
  const char *name = properties ? ac_json_string (properties, "name") : NULL;

  *crs = name ? ac_crs_from_text (name) : AC_CRS_DEGREES;
  return crs->projection != AC_PROJECTION_NONE
         || ac_fail_file (error, _ ("Its coordinates are not in degrees, Web Mercator or UTM. Save it again in degrees "
                                    "of longitude and latitude (WGS 84)."));
}

AcFeatures *
ac_geojson_read (GBytes *bytes, GError **error)
{
  g_autofree char *text = ac_text_decode (bytes);
  g_autoptr (JsonNode) root = ac_json_parse (text, error);
  g_autoptr (AcFeatures) features = ac_features_new ();
  Reader reader = { features };

  if (!root || !read_system (as_object (root), &reader.crs, error) || !gather (&reader, root, error))
    return NULL;
  return g_steal_pointer (&features);
}
