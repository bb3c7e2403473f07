#include "app/asl/aftermath/aftermath-ui.h"

#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/asl/aftermath/closing.h"
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/aftermath/night.h"
#include "rules/asl/aftermath/result.h"

bool
ac_aftermath_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_asl_result)
    ac_ask_result (room, parent, ac_json_string (args, "scenario"));
  else if (command == &ac_asl_fight_again)
    ac_ask_command (room, parent, command, args);
  return command == &ac_asl_result || command == &ac_asl_fight_again;
}

void
ac_aftermath_unit_items (AcRoom *room, GMenu *menu, AcId id)
{
  const AcWorld *world = ac_room_world (room);

  if (!ac_unit_is_on_map (world, ac_unit (world, id)))
    return;

  GMenu *section = ac_menu_add_section (menu);
  ac_menu_add_command (section, _ ("Supply…"), "room.ask", &ac_asl_supply, ac_args_with_id ("unit", id));
  ac_menu_add_command (section, _ ("Withdraw to Refit…"), "room.ask", &ac_asl_withdraw, ac_args_with_id ("unit", id));
}

void
ac_aftermath_campaign_items (GMenu *section)
{
  ac_menu_add_command (section, _ ("End the Operation…"), "room.ask", &ac_asl_end_operation, json_object_new ());
}
