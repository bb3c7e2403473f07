#include "app/piquet/command-dialog.h"
#include "app/piquet/forces/forces-ui.h"
#include "app/piquet/piquet-ui.h"
#include "app/room/menus.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/regrouping.h"
#include "rules/piquet/forces/replacements.h"
#include "rules/piquet/forces/roster.h"

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  bool regroups = command == &ac_pq_split || command == &ac_pq_merge;
  AcId id = ac_json_id (args, regroups ? "unit" : "regiment");

  if (!id || !ac_world_get (ac_room_world (room), NULL, id))
    return false;
  if (regroups)
    ac_pq_ask_regrouping (room, parent, id, command == &ac_pq_merge);
  else if (command == &ac_pq_replace)
    ac_pq_show_pool (room, parent, ac_pq_regiment (ac_room_world (room), id)->entity.side);
  else if (command == &ac_pq_regiment_steps)
    ac_pq_ask_with_form (room, parent, command, args, ac_pq_regiment (ac_room_world (room), id)->name, _ ("Apply"),
                         _ ("Each step makes a die one size larger or smaller, between D4 and D12."),
                         (AcFormOptions){ .in_full = true });
  else
    return false;
  return true;
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  JsonObject *args = json_object_new ();

  ac_json_set_point (args, "at", at);
  ac_menu_add_command (menu, _ ("Add a Command Group Here…"), "room.ask", &ac_pq_group_add, args);
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  ac_menu_add_command (menu, _ ("Add a Command Group…"), "room.ask", &ac_pq_group_add, json_object_new ());
  ac_menu_add_command (menu, _ ("Release Prisoners…"), "room.ask", &ac_pq_release, json_object_new ());
  ac_menu_add_command (menu, _ ("Winter Quarters…"), "room.ask", &ac_pq_winter_quarters, json_object_new ());
  ac_menu_add_command (menu, _ ("Unit Ratings…"), "room.ask", &ac_pq_set_ratings, json_object_new ());
  g_menu_append_submenu (section, _ ("Forces"), G_MENU_MODEL (menu));
}

const AcPqScreens ac_pq_forces_screens = { .decide = decide,
                                           .ground_items = ground_items,
                                           .campaign_items = campaign_items };
