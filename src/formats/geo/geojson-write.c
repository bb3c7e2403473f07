/* A feature a line, with coordinates to a centimetre; json-glib would print seventeen figures. */
#include "base/json.h"
#include "formats/geo/features.h"

static void
write_place (GString *out, AcLonLat place)
{
  char east[G_ASCII_DTOSTR_BUF_SIZE];
  char north[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, "[%s,%s]", g_ascii_formatd (east, sizeof east, "%.7f", place.longitude),
                          g_ascii_formatd (north, sizeof north, "%.7f", place.latitude));
}

static bool
is_clockwise (const AcLonLat *places, guint count)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += (places[(i + 1) % count].longitude - places[i].longitude)
           * (places[(i + 1) % count].latitude + places[i].latitude);
  return sum > 0;
}

/* RFC 7946 wants a ring closed, and anticlockwise. */
static void
write_geometry (GString *out, const AcOutline *outline)
{
  const AcLonLat *places = &g_array_index (outline->places, AcLonLat, 0);
  guint count = outline->places->len;
  bool ring = outline->shape >= AC_OUTLINE_AREA;
  bool line = outline->shape == AC_OUTLINE_LINE;
  bool backwards = ring && is_clockwise (places, count);

  g_string_append_printf (out, "{\"type\":\"%s\",\"coordinates\":%s",
                          ring   ? "Polygon"
                          : line ? "LineString"
                                 : "Point",
                          ring   ? "[["
                          : line ? "["
                                 : "");
  for (guint i = 0; i < count + ring; i++)
    {
      g_string_append (out, i > 0 ? "," : "");
      write_place (out, places[(backwards ? count - i : i) % count]);
    }
  g_string_append (out, ring ? "]]}" : line ? "]}" : "}");
}

static char *
properties_text (const AcFeature *feature, AcOutlineShape shape)
{
  g_autoptr (JsonObject) properties = json_object_new ();
  g_autofree char *colour = g_strdup_printf ("#%06x", (guint) feature->rgb);

  if (feature->name)
    json_object_set_string_member (properties, "name", feature->name);
  if (feature->layer)
    json_object_set_string_member (properties, "overlay", feature->layer);
  if (feature->rgb != AC_NO_RGB)
    json_object_set_string_member (properties, shape == AC_OUTLINE_POINT ? "marker-color" : "stroke", colour);
  if (feature->style)
    json_object_set_object_member (properties, "acetate", ac_json_parse_object (feature->style, NULL));
  return ac_json_text (properties);
}

GBytes *
ac_geojson_write (const AcFeatures *features)
{
  GString *out = g_string_new ("{\"type\":\"FeatureCollection\",\"features\":[");
  const char *separator = "\n";

  AC_EACH (AcFeature, feature, features->list)
    {
      const AcOutline *outline = &g_array_index (feature->outlines, AcOutline, 0);
      g_autofree char *properties = properties_text (feature, outline->shape);

      g_string_append_printf (out, "%s{\"type\":\"Feature\",\"properties\":%s,\"geometry\":", separator, properties);
      write_geometry (out, outline);
      g_string_append_c (out, '}');
      separator = ",\n";
    }
  return g_string_free_to_bytes (g_string_append (out, "\n]}\n"));
}
