#include "app/room/counter-actions.h"

#include "app/room/ask.h"
#include "app/room/map-tasks.h"
#include "app/room/menus.h"
#include "rules/core/counters.h"

void
ac_room_change_group (AcRoom *room, const GArray *units, bool remove)
{
  g_autoptr (GArray) elements = ac_elements_among (ac_room_world (room), units);
  g_autoptr (GHashTable) changed = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GArray) held = g_array_copy ((GArray *) ac_room_group (room));
  g_autoptr (GArray) group = ac_array_new (sizeof (AcId), NULL);
  const AcUnit *single = ac_unit (ac_room_world (room), ac_room_selected (room));

  if (single && ac_unit_is_on_map (ac_room_world (room), single))
    g_array_append_val (held, single->entity.id);
  AC_EACH (AcId, id, elements)
    g_hash_table_add (changed, (gpointer) id);
  AC_EACH (AcId, id, held)
    if (!g_hash_table_contains (changed, id))
      g_array_append_val (group, *id);
  if (!remove)
    g_array_append_vals (group, elements->data, elements->len);
  ac_room_select_group (room, group);
}

static JsonObject *
args_with_units (const GArray *units)
{
  JsonObject *args = json_object_new ();

  json_object_set_member (args, "units", ac_value_to_json (ac_record_field (&ac_units_move.args, "units"), &units));
  return args;
}

void
ac_move_group (AcRoom *room, const GArray *units, AcVec by)
{
  const AcWorld *world = ac_room_world (room);
  AcId first = g_array_index (units, AcId, 0);
  const AcUnit *unit = ac_unit (world, first);
  const AcReport *report = ac_world_get (world, &ac_report_kind, first);

  if (report || (units->len == 1 && unit && !unit->formation))
    {
      AcPoint from = report ? report->at : unit->at;

      ac_move_unit (room, first, (AcVec){ from.x + by.x, from.y + by.y });
      return;
    }

  g_autoptr (GArray) elements = ac_elements_among (world, units);
  g_autoptr (JsonObject) args = args_with_units (elements);

  ac_json_set_point (args, "by", ac_vec_round (by));
  if (ac_room_try (room, &ac_units_move, args))
    ac_room_select_group (room, elements);
}

static GArray *
list_of_one (AcId unit)
{
  return g_array_append_val (ac_array_new (sizeof unit, NULL), unit);
}

bool
ac_formation_has_unplaced (AcRoom *room, AcId formation)
{
  g_autoptr (GArray) units = list_of_one (formation);
  g_autoptr (GArray) unplaced = ac_unplaced_among (ac_room_world (room), units);

  return unplaced->len > 0;
}

void
ac_place_formation (AcRoom *room, AcId formation, AcVec at)
{
  g_autoptr (GArray) units = list_of_one (formation);
  g_autoptr (GArray) unplaced = ac_unplaced_among (ac_room_world (room), units);
  g_autoptr (JsonObject) args = args_with_units (units);

  ac_json_set_point (args, "at", ac_vec_round (at));
  if (ac_room_try (room, &ac_units_place, args))
    ac_room_select_group (room, unplaced);
}

bool
ac_room_group_holds (AcRoom *room, AcId unit)
{
  return ac_ids_hold (ac_room_group (room), unit);
}

JsonObject *
ac_group_args (AcRoom *room)
{
  return args_with_units (ac_room_group (room));
}

GMenu *
ac_group_menu (AcRoom *room)
{
  GMenu *menu = g_menu_new ();

  if (!ac_room_is_referee (room))
    return menu;
  ac_menu_add_command (menu, _ ("Take Them Off the Map"), "room.run", &ac_units_lift, ac_group_args (room));
  ac_menu_add_command (menu, _ ("Remove Them"), "room.run", &ac_units_remove, ac_group_args (room));
  return menu;
}
