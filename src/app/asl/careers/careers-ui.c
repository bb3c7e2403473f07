#include "app/asl/careers/careers-ui.h"

#include "app/asl/table/table-ui.h"
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/room/ask.h"
#include "rules/asl/careers/casualty.h"
#include "rules/asl/careers/personnel.h"
#include "rules/asl/careers/promotion.h"
#include "rules/asl/careers/service-record.h"

void
ac_ask_about_character (AcRoom *room, GtkWidget *parent, const AcCommand *command, AcId id)
{
  const AcCharacter *character = ac_character (ac_room_world (room), id);
  g_autoptr (JsonObject) given = ac_args_with_id ("character", id);
  AcDecisionForm *form = character ? ac_decision_form_new (room, command, given) : NULL;
  if (!form)
    return;

  g_autofree char *health = ac_career_health_text (character);
  AcDialog *dialog = ac_dialog_new (parent, _ (command->title), _ ("Confirm"), ac_decision_form_confirm, form, NULL);
  GtkWidget *who = ac_append (ac_dialog_body (dialog), ac_column (2, NULL));
  GtkWidget *box = ac_append (ac_dialog_body (dialog), ac_decision_form_widget (form));

  ac_append (who, ac_label (character->name, "title-3"));
  ac_append (who, ac_label (health, "dim-label"));
  if (command == &ac_asl_replace && character->career.standing != AC_RETIRED)
    json_object_set_null_member (given, "patron");

  GtkWidget *fields =
      ac_form_new (&command->args, ac_decision_form_args (form),
                   (AcFormOptions){ .settled = given, .world = ac_room_world (room), .side = character->entity.side });
  g_signal_connect_swapped (fields, "changed", G_CALLBACK (ac_decision_form_rehearse), form);
  gtk_box_prepend (GTK_BOX (box), fields);
  if (command == &ac_asl_replace)
    ac_append (box, ac_label (_ ("He is ready-made and legal, and joins his element by night, or at once between "
                                 "operations. His player can spend his "
                                 "points differently afterwards."),
                              "caption dim-label"));
  ac_dialog_present (dialog);
}

bool
ac_careers_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  AcId character = AC_NO_ID;
  bool fateful = command == &ac_asl_evacuate || command == &ac_asl_treat || command == &ac_asl_scout_fate
                 || command == &ac_asl_promote || command == &ac_asl_transfer;

  /* Going on from fresh cards would take the defaults unseen, and a character's fate should be confirmed. */
  bool form_is_on_show = ac_room_is_referee (room) && !ac_room_fresh_entry (room);

  if (command == &ac_asl_table_turn)
    ac_show_scenario_panel (room, parent, ac_json_string (args, "scenario"));
  else if ((command == &ac_asl_replace || (fateful && !form_is_on_show))
           && ac_id_parse (ac_json_string (args, "character"), &character))
    ac_ask_about_character (room, parent, command, character);
  else
    return false;
  return true;
}

static void
show_careers (GSimpleAction *action, GVariant *character, gpointer widget)
{
  ac_show_careers (g_object_get_data (widget, "room"), widget, g_variant_get_int64 (character));
}

static void
show_panel (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_scenario_panel (g_object_get_data (widget, "room"), widget, NULL);
}

static void
update_actions (AcRoom *room, GActionMap *actions)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "scenario-panel")),
                               ac_game_battle (ac_room_world (room), NULL, AC_NO_ID, NULL) != NULL);
}

void
ac_careers_install_actions (AcRoom *room, GtkWidget *widget)
{
  static const GActionEntry entries[] = { { "show", show_careers, "x" }, { "scenario-panel", show_panel } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  g_signal_connect_object (room, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (room, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (widget, "careers", G_ACTION_GROUP (actions));
}

void
ac_careers_campaign_items (GMenu *section)
{
  ac_menu_add (section, _ ("Careers…"), "careers.show", g_variant_new_int64 (AC_NO_ID));
  ac_menu_add (section, _ ("Scenario Panel"), "careers.scenario-panel", NULL);
}
