/* What happened on the table, copied from the two result forms. */
#include "app/asl/aftermath/aftermath-ui.h"
#include "app/asl/aftermath/result-side.h"
#include "app/forms/dialog.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "rules/asl/aftermath/aftermath.h"

#define WIDTH 1220

typedef struct
{
  AcRoom *room;
  AcView *view; /* The room's may be replaced while the dialog is open. */
  const AcBattle *battle;
  AcResultArgs *args;
  AcDialog *dialog;
  AcResultSide *sides[2];
  GtkWidget *overrule;
} Result;

static void
show_standing (gpointer data)
{
  Result *self = data;
  bool sound = true;

  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      AcVictoryFacts facts = ac_result_victory_facts (self->view->world, self->battle, self->args, role);

      sound &= ac_result_side_show (self->sides[role], ac_terms_are_met (self->view->world, &facts));
    }
  gtk_widget_set_visible (self->overrule, !sound || ac_has_text (self->args->overrule));
  ac_dialog_hide_refusal (self->dialog);
}

static void
on_feature (gpointer data, gint64 role)
{
  ((Result *) data)->args->feature = (AcBattleRole) role;
  show_standing (data);
}

static bool
confirm (gpointer data, GError **error)
{
  Result *self = data;

  if (!ac_result_side_check (self->sides[AC_ATTACKER], error)
      || !ac_result_side_check (self->sides[AC_DEFENDER], error))
    return false;
  if (ac_room_run (self->room, &ac_asl_result, self->args, error))
    return true;
  gtk_widget_show (self->overrule);
  return false;
}

static void
free_result (gpointer data)
{
  Result *self = data;

  ac_boxed_free (self->args);
  ac_view_free (self->view);
  g_object_unref (self->room);
  g_free (self);
}

static GtkWidget *
make_feature_row (Result *self)
{
  g_autofree char *question = g_strdup_printf (_ ("Who has %s?"), self->battle->scenario.grounds.feature);
  GtkWidget *row = ac_row (12, NULL);

  ac_append (row, ac_short_label (question, "heading"));

  GtkWidget *toggles = ac_append (row, ac_toggles_new (on_feature, self));
  ac_toggles_add (toggles, AC_ATTACKER, ac_side_name (self->view->world, self->battle->scenario.attacker));
  ac_toggles_add (toggles, AC_NEITHER, _ ("Neither"));
  ac_toggles_add (toggles, AC_DEFENDER, ac_side_name (self->view->world, self->battle->scenario.defender));
  ac_toggles_set (toggles, self->args->feature);
  return row;
}

static void
on_reason (GtkEditable *entry, Result *self)
{
  ac_set_text (&self->args->overrule, gtk_editable_get_text (entry));
}

/* The reason has its place beside the feature, so that the grids stay still when a fault calls for it. */
static GtkWidget *
make_top_row (Result *self)
{
  const AcField *field = ac_record_field (&ac_asl_result.args, "overrule");
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);

  self->overrule = ac_named (
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ (field->label), "tooltip-text", _ (field->help), NULL),
      _ (field->label));
  g_signal_connect (self->overrule, "changed", G_CALLBACK (on_reason), self);
  ac_append (row, make_feature_row (self));
  ac_append (row, g_object_new (ADW_TYPE_BIN, "child", self->overrule, NULL));
  return row;
}

void
ac_ask_result (AcRoom *room, GtkWidget *parent, const char *scenario)
{
  g_autoptr (AcView) view = ac_view_new (ac_room_world (room), AC_REFEREE);
  g_autoptr (GError) error = NULL;
  const AcBattle *battle = ac_battle_to_settle (view->world, scenario, &error);

  if (!battle)
    {
      ac_room_notice (room, error->message, false);
      return;
    }

  Result *self = g_new (Result, 1);
  *self = (Result){ g_object_ref (room), g_steal_pointer (&view), battle, ac_boxed_new (&ac_asl_result.args) };
  self->dialog = ac_dialog_new (parent, battle->scenario.title, _ ("Record the Result"), confirm, self, free_result);
  ac_set_text (&self->args->scenario, battle->scenario.name);

  GtkWidget *body = ac_styled (ac_dialog_body (self->dialog), "compact");
  GtkWidget *sides = ac_row (12, NULL);

  gtk_box_set_homogeneous (GTK_BOX (sides), TRUE);
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      self->sides[role] = ac_result_side_new (self->view, ac_battle_part (self->view->world, battle, role),
                                              ac_result_of (self->args, role), show_standing, self);
      ac_append (sides, ac_result_side_widget (self->sides[role]));
    }
  ac_append (body, make_top_row (self));
  ac_append (body, sides);
  ac_append (body, ac_label (ac_result_guidance (), "caption dim-label"));
  show_standing (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, -1);
  ac_dialog_present (self->dialog);
}
