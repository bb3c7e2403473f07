/* The referee's menu items for objectives and for an element's march. */
#include "app/asl/field/field-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/hazards.h"
#include "rules/asl/field/objectives.h"

/* An objective can be picked anywhere within its ring, and a small one from this far off. */
#define LEAST_REACH 500

static void
add_existing (GMenu *menu, const AcWorld *world, const AcObjective *objective)
{
  GMenu *section = ac_menu_add_section (menu);
  const char *side = ac_side_name (world, objective->entity.side);
  g_autofree char *name = ac_message_render_take (ac_objective_name (world, objective));
  g_autofree char *edit = g_strdup_printf (_ ("Objective for %s: %s…"), side, name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove the Objective for %s"), side);

  ac_menu_add_command (section, edit, "room.ask", &ac_asl_edit_objective,
                       ac_args_with_id ("objective", objective->entity.id));
  ac_menu_add_command (section, remove, "room.run", &ac_asl_remove_objective,
                       ac_args_with_id ("objective", objective->entity.id));
}

/* A click beside a place's name means that place. */
static void
add_new (GMenu *section, const AcWorld *world, const AcSide *side, AcPoint at)
{
  const AcPlace *place = ac_place_near (world, at);
  g_autofree char *label = g_strdup_printf (_ ("Set an Objective for %s…"), side->name);
  JsonObject *args = ac_args_with_id ("side", side->entity.id);

  ac_json_set_point (args, "at", place && ac_point_distance (place->at, at) <= LEAST_REACH ? place->at : at);
  ac_menu_add_command (section, label, "room.ask", &ac_asl_add_objective, args);
}

void
ac_field_ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  const AcWorld *world = ac_room_world (room);
  GMenu *fresh = ac_menu_add_section (menu);

  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    {
      bool has_one = false;

      AC_EACH_ENTITY (AcObjective, objective, world, &ac_objective_kind)
        if (objective->entity.side == side->entity.id && ac_objective_is_current (world, objective)
            && ac_point_distance (objective->at, at) <= MAX (objective->metres, LEAST_REACH))
          {
            add_existing (menu, world, objective);
            has_one = true;
          }
      if (!has_one)
        add_new (fresh, world, side, at);
    }
}

void
ac_field_unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  if (!ac_unit_is_on_map (ac_room_world (room), ac_unit (ac_room_world (room), unit)))
    return;

  GMenu *section = ac_menu_add_section (menu);
  ac_menu_add_command (section, _ ("Unforeseen Circumstance…"), "room.ask", &ac_asl_mishap,
                       ac_args_with_id ("unit", unit));
  ac_menu_add_command (section, _ ("Contact Range…"), "room.ask", &ac_asl_range_modifier,
                       ac_args_with_id ("unit", unit));
}
