#include "app/piquet/battle/battle-ui.h"
#include "app/piquet/piquet-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/piquet/battle/result.h"

/* The first time, the Today panel has its form. */
static bool
is_amending (AcRoom *room, const AcCommand *command, JsonObject *args)
{
  const AcPqBattle *battle = ac_world_get (ac_room_world (room), &ac_pq_battle_kind, ac_json_id (args, "battle"));

  return command == &ac_pq_hand_out && battle && battle->billing.stage == AC_PQ_BATTLE_WAITING;
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_pq_result)
    ac_pq_ask_result (room, parent, ac_json_id (args, "battle"));
  else if (command == &ac_pq_approve_honour || command == &ac_pq_nominate)
    ac_pq_show_honours (room, parent);
  else if (command == &ac_pq_choose_honour)
    ac_pq_ask_honour_values (room, parent, ac_json_id (args, "regiment"));
  else if (command == &ac_pq_call_off || is_amending (room, command, args))
    ac_ask_command (room, parent, command, args);
  else
    return false;
  return true;
}

static bool
has_fought (const AcWorld *world, AcId group)
{
  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (part->unit == group && ac_pq_billing_was_fought (&part->billing))
      return true;
  return false;
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId id)
{
  const AcWorld *world = ac_room_world (room);
  GMenu *section = ac_menu_add_section (menu);

  AC_EACH_ENTITY (AcUnit, enemy, world, &ac_unit_kind)
    if (ac_pq_can_give_battle (world, ac_unit (world, id), enemy))
      {
        g_autofree char *label = g_strdup_printf (_ ("Give Battle to %s"), enemy->name);
        JsonObject *args = ac_args_with_id ("attacker", id);

        ac_json_set_id (args, "defender", enemy->entity.id);
        ac_menu_add_command (section, label, "room.run", &ac_pq_give_battle, args);
      }
  if (has_fought (world, id))
    ac_menu_add_command (section, _ ("Battle Honours…"), "room.decide", &ac_pq_nominate, json_object_new ());
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  ac_menu_add_command (section, _ ("Battle Rules…"), "room.ask", &ac_pq_set_battle_rules, json_object_new ());
}

const AcPqScreens ac_pq_battle_screens = { .decide = decide,
                                           .unit_items = unit_items,
                                           .campaign_items = campaign_items };
