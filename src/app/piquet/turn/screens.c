#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/piquet/turn/turn-ui.h"
#include "app/room/menus.h"
#include "rules/piquet/turn/turn.h"

static GtkWidget *
decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  if (command != &ac_pq_roll_initiative && command != &ac_pq_draw && command != &ac_pq_act
      && command != &ac_pq_name_wild && command != &ac_pq_adjudicate && command != &ac_pq_end_turn)
    return NULL;

  GtkWidget *table = ac_pq_card_table_new (room);
  GtkWidget *form = ac_form_new (&command->args, args, (AcFormOptions){ .world = ac_room_world (room) });
  g_signal_connect_swapped (ac_append (table, form), "changed", G_CALLBACK (changed), data);
  return table;
}

/* The table shows what each of these has done, so it needs no toast. */
static bool
is_quiet (AcRoom *room, const AcCommand *command, JsonObject *args)
{
  const AcWorld *world = ac_room_world (room);

  return command == &ac_pq_pass || command == &ac_pq_card_by_card
         || (command == &ac_pq_act && args && json_object_has_member (args, "unit"))
         || (command == &ac_pq_draw && ac_pq_turn (world) && ac_pq_next (world) == AC_PQ_NEXT_ACT);
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_pq_set_deck)
    ac_pq_edit_decks (room, parent);
  else if (is_quiet (room, command, args))
    ac_room_try (room, command, args);
  else
    return false;
  return true;
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  if (!ac_room_is_referee (room))
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  ac_menu_add_command (menu, _ ("Sequence Decks…"), "room.decide", &ac_pq_set_deck, json_object_new ());
  ac_menu_add_command (menu, _ ("Rules for Cards…"), "room.ask", &ac_pq_set_turn_rules, json_object_new ());

  GMenu *by_hand = ac_menu_add_section (menu);
  ac_menu_add_command (by_hand, _ ("Name a Real Card…"), "room.ask", &ac_pq_turn_card, json_object_new ());
  ac_menu_add_command (by_hand, _ ("End the Turn Now"), "room.run", &ac_pq_end_turn, json_object_new ());
  g_menu_append_submenu (section, _ ("Sequence Cards"), G_MENU_MODEL (menu));
}

const AcPqScreens ac_pq_turn_screens = { .decision_form = decision_form,
                                         .decide = decide,
                                         .campaign_items = campaign_items };
