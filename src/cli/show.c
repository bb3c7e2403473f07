/* The campaign as one audience knows it. */
#include "cli/cli.h"
#include "cli/output.h"
#include "model/overlay.h"
#include "rules/core/couriers.h"
#include "rules/core/marks.h"

#include <stdio.h>

/* Clockwise from the picture's top left, each as longitude and latitude. */
static JsonArray *
corners_json (const AcFix *fix)
{
  static const AcVec parts[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  JsonArray *corners = json_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      AcLonLat place = ac_fix_place (fix, parts[i]);
      JsonArray *pair = json_array_new ();

      json_array_add_double_element (pair, place.longitude);
      json_array_add_double_element (pair, place.latitude);
      json_array_add_array_element (corners, pair);
    }
  return corners;
}

static JsonObject *
map_json (const AcMap *map)
{
  JsonObject *object = ac_record_to_json (&ac_ground_record, &map->ground);

  if (!map->ground.calibrated)
    json_object_set_null_member (object, "metres_per_pixel");
  ac_json_set_number (object, "latitude", map->latitude);
  ac_json_set_number (object, "longitude", map->longitude);
  if (map->fix.projection == AC_PROJECTION_NONE)
    json_object_set_null_member (object, "corners");
  else
    json_object_set_array_member (object, "corners", corners_json (&map->fix));
  return object;
}

/* As grid.set would take it. */
static JsonObject *
grid_json (const AcWorld *world)
{
  ac_autoboxed void *args = ac_boxed_new (&ac_grid_set.args);

  ac_grid_set.suggest (world, args);
  return ac_record_to_json (&ac_grid_set.args, args);
}

static JsonObject *
campaign_json (const AcSystem *system, const AcView *view)
{
  const AcWorld *world = view->world;
  const AcCampaign *campaign = ac_campaign (world);
  JsonObject *object = json_object_new ();
  g_autofree char *date = ac_date_to_iso (campaign->time);

  json_object_set_string_member (object, "name", campaign->name);
  json_object_set_string_member (object, "system", campaign->system);
  json_object_set_int_member (object, "turn", campaign->turn);
  json_object_set_string_member (object, "date", date);
  json_object_set_string_member (object, "time", ac_clock (campaign->time).text);
  json_object_set_boolean_member (object, "finished", campaign->finished);
  json_object_set_object_member (object, "map", map_json (ac_current_map (world)));
  json_object_set_array_member (object, "places", ac_world_describe_all (world, &ac_place_kind));
  json_object_set_array_member (object, "sides", ac_world_describe_all (world, &ac_side_kind));
  json_object_set_array_member (object, "players", ac_world_describe_all (world, &ac_player_kind));
  json_object_set_array_member (object, "held_orders", ac_world_describe_all (world, &ac_held_orders_kind));
  json_object_set_array_member (object, "couriers", ac_world_describe_all (world, &ac_courier_kind));
  json_object_set_array_member (object, "units", ac_world_describe_all (world, &ac_unit_kind));
  json_object_set_array_member (object, "reports", ac_world_describe_all (world, &ac_report_kind));
  json_object_set_array_member (object, "battles", json_array_new ());
  json_object_set_array_member (
      object, "overlays",
      ac_world_describe_wholes (world, &ac_overlay_kind, "marks", &ac_mark_kind, offsetof (AcMark, overlay)));
  if (ac_map_grid (world, campaign->entity.map))
    json_object_set_object_member (object, "grid", grid_json (world));
  json_object_set_array_member (object, "characters", json_array_new ());
  if (system->describe)
    system->describe (view, object);
  return object;
}

static void
print_units (const AcSystem *system, const AcView *view, AcId side, AcId parent, int depth)
{
  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    {
      if (unit->entity.side != side || unit->parent != parent)
        continue;

      g_autofree char *id = ac_id_to_text (unit->entity.id);
      bool attention = false;
      g_autofree char *status =
          system->unit_status && !unit->formation ? system->unit_status (view, unit, &attention) : NULL;

      printf ("%*s%s  %s", 2 * depth, "", unit->name, id);
      if (ac_point_is_set (unit->at))
        printf (_ ("  at %d,%d"), unit->at.x, unit->at.y);
      if (unit->full_strength > 0)
        printf (_ ("  strength %d"), unit->strength);
      printf ("%s%s\n", status ? "  " : "", status ? status : "");
      if (unit->formation)
        print_units (system, view, side, unit->entity.id, depth + 1);
    }
}

static void
print_campaign (const AcSystem *system, const AcView *view)
{
  const AcGround *ground = &ac_current_map (view->world)->ground;
  g_autofree char *status = system->status (view);
  g_autofree char *width = ac_distance_text (ac_ground_extent (ground).x);
  g_autofree char *height = ac_distance_text (ac_ground_extent (ground).y);

  printf ("%s\n%s\n", ac_campaign (view->world)->name, status);
  printf (ground->calibrated ? _ ("Map: %s by %s\n") : _ ("Map: %s by %s, at a provisional scale\n"), width, height);
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    {
      printf ("\n%s\n", side->name);
      print_units (system, view, side->entity.id, AC_NO_ID, 1);
      AC_EACH_ENTITY (AcReport, report, view->world, &ac_report_kind)
        if (report->entity.side == side->entity.id)
          {
            g_autofree char *text = ac_report_summary (view->world, report);
            g_autofree char *when = ac_system_moment (system, report->turn, report->time);
            printf (_ ("  Sighting at %d,%d  %s  %s\n"), report->at.x, report->at.y, when, text);
          }
    }
}

bool
ac_cli_show (AcCli *cli, GError **error)
{
  if (cli->json)
    ac_print_object (campaign_json (ac_engine_system (cli->engine), cli->view), true);
  else
    print_campaign (ac_engine_system (cli->engine), cli->view);
  return true;
}
