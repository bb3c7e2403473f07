#include "app/forms/widgets.h"
#include "app/piquet/piquet-ui.h"
#include "app/piquet/supply/supply-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/piquet/supply/commands.h"

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  const AcWorld *world = ac_room_world (room);
  AcId unit = ac_json_id (args, "unit");

  if (command == &ac_pq_set_supply && unit && ac_pq_needs_supply (world, ac_unit (world, unit)))
    ac_pq_ask_group_supply (room, parent, unit);
  else if (command == &ac_pq_supply_orders || command == &ac_pq_depot_orders || command == &ac_pq_set_supply)
    ac_pq_show_supply (room, parent);
  else
    return false;
  return true;
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  const AcWorld *world = ac_room_world (room);

  if (!ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS) || !ac_pq_supply_rules (world)->foraging
      || ac_pq_area_at (ac_pq_network (world), at) == AC_PQ_NONE)
    return;

  JsonObject *args = json_object_new ();
  ac_json_set_point (args, "at", at);
  ac_menu_add_command (menu, _ ("What the Land Has Left…"), "room.ask", &ac_pq_set_land, args);
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  const AcWorld *world = ac_room_world (room);

  if (ac_room_is_referee (room) && !ac_pq_supply_is (world, AC_PQ_SUPPLY_NONE)
      && ac_pq_needs_supply (world, ac_unit (world, unit)))
    ac_menu_add_command (menu, _ ("Supply…"), "room.decide", &ac_pq_set_supply, ac_args_with_id ("unit", unit));
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  ac_menu_add_command (section, _ ("Supply…"), "room.decide", &ac_pq_supply_orders, json_object_new ());
}

const AcPqScreens ac_pq_supply_screens = {
  .decide = decide,
  .ground_items = ground_items,
  .unit_items = unit_items,
  .campaign_items = campaign_items,
};
