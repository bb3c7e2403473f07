/* Who goes scouting, and whether it is rolled or was played. */
#include "app/asl/field/field-ui.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "base/list-text.h"
#include "rules/asl/army.h"
#include "rules/asl/preparation.h"

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  void *args;
  void (*changed) (gpointer);
  gpointer data;
  GtkWidget *box;
} Form;

/* One side's list of characters. */
typedef struct
{
  const AcRecon *how;
  GArray *scouts;
  void (*changed) (gpointer);
  gpointer data;
} Party;

static guint
place_of (const GArray *scouts, AcId id)
{
  guint index = 0;

  while (index < scouts->len && g_array_index (scouts, AcId, index) != id)
    index++;
  return index;
}

static void
on_ticked (GtkCheckButton *tick, Party *party)
{
  AcId id = ac_widget_id (tick);
  guint index = place_of (party->scouts, id);

  if (index < party->scouts->len)
    g_array_remove_index (party->scouts, index);
  if (gtk_check_button_get_active (tick))
    g_array_append_val (party->scouts, id);
  party->changed (party->data);
}

static GtkWidget *
make_row (const AcWorld *world, const AcCharacter *character, Party *party)
{
  AcId id = character->entity.id;
  AcReconFacts skills = ac_scout_skills (world, character);
  g_autofree char *figures = g_strdup_printf (_ ("Stealth %d · IQ %d"), skills.stealth, skills.iq);
  GtkWidget *row = ac_action_row (character->name, figures);
  GtkWidget *tick =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", ac_ids_hold (party->scouts, id), "valign", GTK_ALIGN_CENTER, NULL);

  ac_widget_set_id (tick, id);
  g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), party);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), ac_named (tick, character->name));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), tick);
  return row;
}

static void
show_if_tried (GtkWidget *list)
{
  const Party *party = g_object_get_data (G_OBJECT (list), "party");

  gtk_widget_set_visible (list, *party->how != AC_RECON_NOT_TRIED);
}

static GtkWidget *
add_fields (const Form *form, const char *const *names)
{
  GtkWidget *fields = ac_append (form->box, ac_form_new (&form->command->args, form->args, (AcFormOptions){ names }));

  g_signal_connect_swapped (fields, "changed", G_CALLBACK (form->changed), form->data);
  return fields;
}

static void
add_party (const Form *form, const char *field, const GPtrArray *possible, const AcRecon *how, GArray *scouts)
{
  GtkWidget *fields = add_fields (form, AC_FIELDS (field));
  if (possible->len == 0)
    return;

  GtkWidget *list = ac_named (ac_append (form->box, ac_boxed_list ()), _ ("Who goes"));
  Party *party = g_new (Party, 1);

  *party = (Party){ how, scouts, form->changed, form->data };
  g_object_set_data_full (G_OBJECT (list), "party", party, g_free);
  for (guint i = 0; i < possible->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), make_row (ac_room_world (form->room), possible->pdata[i], party));
  g_signal_connect_object (fields, "changed", G_CALLBACK (show_if_tried), list, G_CONNECT_SWAPPED);
  show_if_tried (list);
}

static GtkWidget *
make_gathering (Form *form)
{
  AcGatherArgs *args = form->args;
  g_autoptr (GPtrArray) possible = ac_possible_scouts (ac_room_world (form->room), args->side, NULL);

  if (!args->side)
    return ac_column (0, NULL);
  if (possible->len == 0)
    return NULL;
  form->box = ac_column (10, NULL);
  add_party (form, "recon", possible, &args->recon, args->scouts);
  add_fields (form, AC_FIELDS ("enemy", "recon_modifier", "modifier"));
  return form->box;
}

static GtkWidget *
make_patrols (Form *form)
{
  const AcWorld *world = ac_room_world (form->room);
  const AcBattle *battle = ac_open_battle (world);
  const AcPart *attacker = ac_part (world, battle->attacker);
  const AcPart *defender = ac_part (world, battle->defender);
  g_autoptr (GPtrArray) attackers = ac_possible_scouts (world, attacker->entity.side, attacker);
  g_autoptr (GPtrArray) defenders = ac_possible_scouts (world, defender->entity.side, defender);
  AcPatrolArgs *args = form->args;

  form->box = ac_column (10, NULL);
  add_party (form, "attacker", attackers, &args->attacker, args->attacker_scouts);
  add_party (form, "defender", defenders, &args->defender, args->defender_scouts);
  return form->box;
}

static void
name_conditions (GtkExpander *fold)
{
  const void *conditions = g_object_get_data (G_OBJECT (fold), "conditions");
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH_FIELD (field, &ac_asl_contest.args)
    if (*(const bool *) ac_field_value (field, conditions))
      ac_list_add (names, ", ", "%s", _ (field->label));

  g_autofree char *text =
      names->len ? g_strdup_printf (_ ("Conditions: %s"), names->str) : g_strdup (_ ("No special conditions"));
  gtk_label_set_label (GTK_LABEL (gtk_expander_get_label_widget (fold)), text);
  ac_named (GTK_WIDGET (fold), text);
}

/* The conditions are folded into one line, to keep the other ways of settling the contact in sight. */
static GtkWidget *
make_preparation (Form *form)
{
  AcPrepareArgs *args = form->args;
  Form part = *form;

  part.command = &ac_asl_patrol;
  part.args = &args->patrols;

  GtkWidget *box = make_patrols (&part);
  form->box = part.box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "margin-top", 10, NULL);

  GtkWidget *fold =
      ac_append (box, g_object_new (GTK_TYPE_EXPANDER, "label-widget", ac_label ("", NULL), "child", form->box, NULL));
  part.command = &ac_asl_contest;
  part.args = &args->conditions;
  g_object_set_data (G_OBJECT (fold), "conditions", part.args);
  g_signal_connect_object (add_fields (&part, NULL), "changed", G_CALLBACK (name_conditions), fold, G_CONNECT_SWAPPED);
  add_fields (form, AC_FIELDS ("patrols_only"));
  name_conditions (GTK_EXPANDER (fold));
  return box;
}

GtkWidget *
ac_scouting_form_new (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  Form form = { room, command, args, changed, data };

  if (command == &ac_asl_gather_intelligence || command == &ac_asl_begin_day)
    return make_gathering (&form);
  return command == &ac_asl_prepare ? make_preparation (&form) : NULL;
}
