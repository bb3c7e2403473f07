/* A scene for the page's script, which keeps counters and names one size at any zoom. */
#include "model/overlay.h"
#include "office/page/parts.h"
#include "render/web/images.h"
#include "umpire/choices.h"

static void
set_colour (JsonObject *object, AcRgb colour)
{
  g_autofree char *text = g_strdup_printf ("#%06x", colour);

  json_object_set_string_member (object, "colour", text);
}

static void
add_counter (JsonObject *map, const AcCounter *counter, GHashTable *sprites)
{
  const AcEmblem *emblem = &counter->emblem;
  JsonObject *json = ac_page_append (json_object_get_array_member (map, "counters"));
  g_autofree char *picture =
      g_compute_checksum_for_string (G_CHECKSUM_SHA1, emblem->picture ? emblem->picture : "", -1);
  g_autofree char *key =
      g_strdup_printf ("%s/%s/%u/%x/%d/%d/%d/%.12s/%s", emblem->symbol ? emblem->symbol : "",
                       emblem->size ? emblem->size : "", emblem->frame, emblem->colour, emblem->reported, counter->slim,
                       emblem->period, picture, counter->face ? counter->face : "");

  if (!g_hash_table_contains (sprites, key))
    g_hash_table_insert (sprites, g_strdup (key), ac_web_sprite (counter));
  json_object_set_string_member (json_object_get_object_member (map, "sprites"), key,
                                 g_hash_table_lookup (sprites, key));
  json_object_set_string_member (json, "sprite", key);
  ac_json_set_point (json, "at", counter->at);
  if (!emblem->reported)
    ac_json_set_id (json, "id", counter->id);
  set_colour (json, emblem->colour);
  ac_page_set_text (json, "label", counter->label);
  ac_page_set_text (json, "note", counter->note);
  json_object_set_int_member (json, "strength", counter->strength_percent);
  json_object_set_int_member (json, "faded", counter->faded_percent);
  if (counter->steady)
    json_object_set_boolean_member (json, "steady", true);
  else if (counter->face)
    ac_json_set_number (json, "growth", ac_web_block_growth (counter));
  if (counter->slim)
    json_object_set_boolean_member (json, "slim", true);
}

static void
add_points (JsonArray *json, const GArray *points)
{
  AC_EACH (AcPoint, point, points)
    if (ac_point_is_set (*point))
      json_array_add_element (json, ac_value_to_json (&ac_point_item, point));
}

static void
add_shape (JsonArray *shapes, const AcScene *scene, const AcShape *shape)
{
  static const char *const kinds[] = {
    [AC_SHAPE_MARK] = "mark",   [AC_SHAPE_PENCIL] = "pencil", [AC_SHAPE_ARROW] = "arrow",   [AC_SHAPE_ROUTE] = "route",
    [AC_SHAPE_TRAIL] = "trail", [AC_SHAPE_DOT] = "dot",       [AC_SHAPE_TARGET] = "target", [AC_SHAPE_RANGE] = "range",
  };
  JsonObject *json = ac_page_append (shapes);
  JsonArray *points = ac_page_array (json, "points");
  AcShapeKind kind = shape->kind;

  if (kind == AC_SHAPE_MARK && shape->points->len == 1)
    kind = shape->style.type == AC_MARK_OBJECTIVE ? AC_SHAPE_TARGET : AC_SHAPE_DOT;
  json_object_set_string_member (json, "kind", kinds[kind]);
  json_object_set_int_member (json, "faded", shape->faded_percent);
  json_object_set_int_member (json, "radius", shape->radius);
  json_object_set_boolean_member (json, "faint", shape->faint);
  set_colour (json, shape->colour);
  if (kind == AC_SHAPE_MARK)
    ac_page_add_mark (json, scene, shape);
  else
    add_points (points, shape->points);
}

static void
add_label (JsonArray *labels, const AcLabel *label)
{
  static const char *const kinds[] = { [AC_LABEL_TAG] = "note",
                                       [AC_LABEL_PENCIL] = "pencil",
                                       [AC_LABEL_TOWN] = "town",
                                       [AC_LABEL_VILLAGE] = "village",
                                       [AC_LABEL_NOTE] = "note" };
  JsonObject *json = ac_page_append (labels);

  json_object_set_string_member (json, "kind", kinds[label->kind]);
  json_object_set_string_member (json, "text", label->text);
  ac_json_set_point (json, "at", label->at);
  set_colour (json, label->colour);
  if (!label->mark)
    return;
  json_object_set_string_member (json, "weight", ac_weight_choices[label->weight].name);
  json_object_set_int_member (json, "faded", label->faded_percent);
  ac_json_set_point (json, "side", ac_vec_round ((AcVec){ 10 * label->side.x, 10 * label->side.y }));
}

static void
add_region (JsonArray *regions, const AcRegion *region)
{
  JsonObject *json = ac_page_append (regions);

  json_object_set_int_member (json, "number", region->number);
  ac_json_set_point (json, "at", ac_vec_round ((AcVec){ region->area.x, region->area.y }));
  ac_json_set_point (json, "size", ac_vec_round ((AcVec){ region->area.width, region->area.height }));
  ac_page_set_text (json, "title", region->title);
  ac_page_set_text (json, "caption", region->caption);
}

/* The lengths that a scale bar may have. */
static void
add_rulers (JsonArray *rulers, const AcScene *scene)
{
  static const int leads[] = { 1, 2, 5 };

  for (int power = 1; power < AC_MAX_METRES; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
      {
        JsonObject *ruler = ac_page_append (rulers);
        int metres = leads[i] * power;
        g_autofree char *text = scene->metres_an_inch
                                    ? g_strdup_printf (_ ("%g″"), (double) metres / scene->metres_an_inch)
                                    : ac_distance_text (metres);

        json_object_set_int_member (ruler, "metres", metres);
        json_object_set_string_member (ruler, "text", text);
      }
}

static void
add_grid_lines (JsonArray *list, const AcScene *scene, bool east)
{
  g_autoptr (GArray) lines = ac_web_grid_lines (scene, east);

  AC_EACH (AcGridLine, line, lines)
    {
      JsonObject *json = ac_page_append (list);

      json_object_set_int_member (json, "at", (gint64) line->metres);
      json_object_set_int_member (json, "count", line->count);
      json_object_set_string_member (json, "text", line->number);
    }
}

JsonObject *
ac_page_map (const AcScene *scene, const GArray *regions, GHashTable *sprites)
{
  JsonObject *map = json_object_new ();
  JsonArray *shapes = ac_page_array (map, "shapes");
  JsonArray *labels = ac_page_array (map, "labels");
  JsonArray *areas = ac_page_array (map, "regions");
  JsonArray *rulers = ac_page_array (map, "rulers");

  ac_json_set_point (map, "size", ac_vec_round (ac_ground_extent (&scene->ground)));
  ac_page_array (map, "counters");
  json_object_set_object_member (map, "sprites", json_object_new ());
  AC_EACH (AcCounter, counter, scene->counters)
    if (ac_point_is_set (counter->at))
      add_counter (map, counter, sprites);
  AC_EACH (AcShape, shape, scene->shapes)
    add_shape (shapes, scene, shape);
  AC_EACH (AcLabel, label, scene->labels)
    if (ac_point_is_set (label->at))
      add_label (labels, label);
  AC_EACH (AcRegion, region, regions)
    add_region (areas, region);
  if (ac_scene_has_scale (scene) && scene->ground.calibrated)
    add_rulers (rulers, scene);
  add_grid_lines (ac_page_array (map, "eastings"), scene, true);
  add_grid_lines (ac_page_array (map, "northings"), scene, false);
  return map;
}

JsonObject *
ac_page_roads (const AcDispatch *dispatch)
{
  g_auto (AcRoads) roads = ac_system_roads (dispatch->system, dispatch->view);
  JsonObject *json = json_object_new ();
  JsonArray *ways = ac_page_array (json, "ways");

  for (guint i = 0; i < roads.ways->len; i++)
    {
      JsonArray *way = json_array_new ();

      add_points (way, roads.ways->pdata[i]);
      json_array_add_array_element (ways, way);
    }
  add_points (ac_page_array (json, "stops"), roads.stops);
  ac_json_set_number (json, "reach", roads.reach);
  return json;
}
