#include "app/stargrunt/stargrunt-ui.h"

#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "app/stargrunt/parts.h"
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/stargrunt.h"

void
ac_sg_add_ruling_items (AcRoom *room, GMenu *menu, AcId unit)
{
  static const AcCommand *const for_infantry[] = { &ac_sg_confidence_test,
                                                   &ac_sg_reaction_test,
                                                   &ac_sg_face_vehicle,
                                                   &ac_sg_bombard,
                                                   &ac_sg_passengers,
                                                   &ac_sg_fight_on,
                                                   NULL };
  static const AcCommand *const for_vehicles[] = { &ac_sg_confidence_test, &ac_sg_reaction_test, &ac_sg_hit_vehicle,
                                                   &ac_sg_abandon, NULL };
  const AcSgTroops *troops = ac_sg_troops (ac_room_world (room), unit);
  GMenu *rulings = ac_menu_add_section (menu);
  GMenu *edits = ac_menu_add_section (menu);

  AC_EACH_LISTED (AcCommand, command, troops->type == AC_SG_VEHICLE ? for_vehicles : for_infantry)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s…"), _ (command->title));
      ac_menu_add_command (rulings, label, "sg.aim", command, ac_sg_args (unit, 0, false));
    }
  ac_menu_add_command (edits, troops->hidden ? _ ("Reveal") : _ ("Hide"), "room.run",
                       troops->hidden ? &ac_sg_show : &ac_sg_hide, ac_sg_args (unit, 0, false));
  if (troops->hidden && troops->type == AC_SG_SNIPER_TEAM)
    ac_menu_add_command (edits, _ ("Place Dummies…"), "sg.aim", &ac_sg_hide, ac_sg_args (unit, 0, false));
  ac_menu_add_command (edits, _ ("Unit Record…"), "room.ask", &ac_sg_edit, ac_sg_args (unit, 0, false));
  ac_menu_add_command (edits, _ ("Add Weapon…"), "room.ask", &ac_sg_weapon, ac_sg_args (unit, 0, false));
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  if (ac_sg_troops (ac_room_world (room), unit))
    ac_sg_add_ruling_items (room, menu, unit);
}

/* The pad gives way to a ruling's cards, so the next action is also at hand over the map. */
static void
unit_buttons (AcRoom *room, GtkWidget *bar, AcId unit)
{
  const AcWorld *world = ac_room_world (room);
  const AcSgTroops *troops = ac_sg_troops (world, unit);

  if (!ac_room_fresh_entry (room) || ac_sg_declared (world) || ac_sg_actions_left (world, troops) == 0)
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  for (AcSgDeed deed = 0; deed < AC_SG_N_DEEDS; deed++)
    {
      const char *why = ac_sg_why_not (world, unit, deed, 0);

      if (!why && ac_sg_deed_is_offered (world, troops, deed))
        ac_menu_add_command (menu, _ (ac_sg_deed_choices[deed].label), "sg.do", ac_sg_deed_command (deed),
                             ac_sg_args (unit, 0, false));
    }
  ac_append (bar, g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Next Action"), "valign", GTK_ALIGN_CENTER,
                                "menu-model", menu, NULL));
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  if (ac_room_desk (room))
    return;
  ac_menu_add_command (section, _ ("Rules in Play…"), "room.ask", &ac_sg_set_options, json_object_new ());
  ac_menu_add_command (section, _ ("Table Size…"), "room.ask", &ac_sg_table_size, json_object_new ());
  ac_menu_add_command (section, _ ("End the Battle"), "room.run", &ac_sg_finish, json_object_new ());
}

static GtkWidget *
decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  if (ac_sg_declared (ac_room_world (room)))
    return ac_sg_interrupt_list_new (room);
  if (command != &ac_sg_begin)
    return ac_sg_pad_new (room, command == &ac_sg_activation ? &((AcSgDeedArgs *) args)->unit : NULL);

  GtkWidget *column = ac_column (10, NULL);
  GtkWidget *row = ac_append (column, ac_row (6, "alternatives"));
  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  ac_append (row, ac_sg_link (gtk_button_new_with_label (_ ("Rules in Play…")), "room.ask", &ac_sg_set_options,
                              json_object_new ()));
  ac_append (row, ac_sg_link (gtk_button_new_with_label (_ ("Table Size…")), "room.ask", &ac_sg_table_size,
                              json_object_new ()));
  ac_append (column, ac_sg_pad_new (room, NULL));
  return column;
}

static void
act (GSimpleAction *action, GVariant *target, gpointer room)
{
  const char *name = NULL;
  const char *text = NULL;

  g_variant_get (target, "(&s&s)", &name, &text);

  const AcCommand *command = ac_system_command (&ac_stargrunt_system, name);
  g_autoptr (JsonObject) args = ac_json_parse_object (text, NULL);
  if (!command || !args || !ac_room_is_referee (room))
    return;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "aim") || ac_record_field (&command->args, "to")
      || ac_record_field (&command->args, "target"))
    ac_sg_begin_aiming (room, command, args);
  else
    ac_room_try (room, command, args);
}

/* What the room was last attending to. */
typedef struct
{
  AcId acting, selected;
} Attention;

static Attention *
attention_of (AcRoom *room)
{
  return g_object_get_data (G_OBJECT (room), "stargrunt-attention");
}

/* The unit that is acting is the one in hand. */
static void
follow_action (AcRoom *room)
{
  const AcSgTroops *active = ac_room_is_referee (room) ? ac_sg_active (ac_room_world (room)) : NULL;
  Attention *attention = attention_of (room);
  bool newly = active && active->unit != attention->acting;

  attention->acting = active ? active->unit : AC_NO_ID;
  attention->selected = newly ? active->unit : ac_room_selected (room);
  if (newly)
    ac_room_select (room, active->unit);
}

/* Taking up another unit accepts the cards, so that its actions are there at once. */
static void
follow_selection (AcRoom *room)
{
  Attention *attention = attention_of (room);
  bool newly = ac_room_selected (room) && ac_room_selected (room) != attention->selected;

  attention->selected = ac_room_selected (room);
  if (newly && ac_room_fresh_entry (room) && !ac_sg_declared (ac_room_world (room)))
    ac_room_accept (room);
}

static void
install_actions (AcRoom *room, GtkWidget *widget)
{
  static const GActionEntry entries[] = { { "do", act, "(ss)" }, { "aim", act, "(ss)" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), room);
  gtk_widget_insert_action_group (widget, "sg", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (room), "stargrunt-attention", g_new0 (Attention, 1), g_free);
  g_signal_connect_object (room, "changed", G_CALLBACK (follow_action), widget, 0);
  g_signal_connect_object (room, "focus-changed", G_CALLBACK (follow_selection), widget, 0);
}

const AcSystemUi ac_stargrunt_ui = {
  .system = &ac_stargrunt_system,
  .add_unit = &ac_sg_add,
  .table_size = &ac_sg_table_size,
  .counts_strength = true,
  .own_counters = true,
  .decision_form = decision_form,
  .beside_rulings = ac_sg_interrupt_list_new,
  .install_actions = install_actions,
  .unit_buttons = unit_buttons,
  .unit_items = unit_items,
  .campaign_items = campaign_items,
};
