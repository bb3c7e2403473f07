#include "app/asl/table/table-ui.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/room/ask.h"
#include "rules/asl/characters/character.h"

static void
on_skill (AdwComboRow *row, GParamSpec *property, AcDecisionForm *form)
{
  const GPtrArray *skills = g_object_get_data (G_OBJECT (row), "skills");

  ac_set_text (&((AcHeroicArgs *) ac_decision_form_args (form))->skill,
               skills->pdata[adw_combo_row_get_selected (row)]);
  ac_decision_form_rehearse (form);
}

static GtkWidget *
make_skill_row (const AcWorld *world, AcDecisionForm *form)
{
  const AcHeroicArgs *args = ac_decision_form_args (form);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GPtrArray *skills = g_ptr_array_new_with_free_func (g_free);
  guint chosen = 0;

  AC_EACH (char *, skill, ac_heroic_skills (world, args->action))
    {
      int level = ac_character_skill (world, ac_character (world, args->character), *skill);
      g_autofree char *label = g_strdup_printf ("%s %d", *skill, level);

      if (level == AC_NO_SKILL)
        continue;
      chosen = g_str_equal (*skill, args->skill) ? skills->len : chosen;
      gtk_string_list_append (labels, label);
      g_ptr_array_add (skills, g_strdup (*skill));
    }

  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Skill"), "model", labels, "selected", chosen, NULL);
  GtkWidget *list = ac_boxed_list ();

  g_object_set_data_full (G_OBJECT (row), "skills", skills, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_skill), form);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  gtk_widget_set_visible (list, skills->len > 0);
  return list;
}

static void
on_roll (GtkWidget *button, AcDecisionForm *form)
{
  g_autoptr (GError) error = NULL;

  if (!ac_decision_form_confirm (form, &error))
    ac_show_error (button, _ ("The Action Was Not Rolled"), error);
}

GtkWidget *
ac_heroic_form_new (AcRoom *room, const AcBattle *battle, AcId character, AcHeroicAction action)
{
  const AcWorld *world = ac_room_world (room);
  g_autoptr (JsonObject) given = ac_args_with_id ("character", character);
  g_autoptr (GError) barred = NULL;

  json_object_set_string_member (given, "action", ac_heroic_action_choices[action].name);
  json_object_set_string_member (given, "scenario", battle->scenario.name);

  AcDecisionForm *form = ac_decision_form_new (room, &ac_asl_heroic, given);
  GtkWidget *columns = ac_row (14, "compact");
  GtkWidget *controls = ac_append (columns, ac_column (8, NULL));
  bool allowed = ac_game_may_attempt (world, battle, character, action, &barred);
  GtkWidget *fields = ac_form_new (&ac_asl_heroic.args, ac_decision_form_args (form),
                                   (AcFormOptions){ .only = allowed ? AC_FIELDS ("modifier", "wounded")
                                                                    : AC_FIELDS ("overrule", "modifier", "wounded") });

  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  ac_append (columns, ac_decision_form_widget (form));
  ac_append (controls, ac_label (_ (ac_heroic_terms (action).conditions), NULL));
  ac_append (controls, ac_label (_ (ac_heroic_terms (action).effect), "heading"));
  if (!allowed)
    gtk_box_prepend (GTK_BOX (ac_decision_form_widget (form)),
                     ac_notice_new ("dialog-warning-symbolic", barred->message, "caution"));
  ac_append (controls, make_skill_row (world, form));
  g_signal_connect_swapped (ac_append (controls, fields), "changed", G_CALLBACK (ac_decision_form_rehearse), form);
  g_signal_connect (
      ac_append (controls, ac_styled (gtk_button_new_with_label (_ ("Roll")), allowed ? "suggested-action" : NULL)),
      "clicked", G_CALLBACK (on_roll), form);
  return columns;
}
