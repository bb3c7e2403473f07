/* What happened on the table, copied from the result forms. It has their lines and columns. */
#include "app/forms/dialog.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/piquet/battle/battle-ui.h"
#include "rules/piquet/battle/result.h"

#define WIDTH 1160
#define COLUMNS 6

typedef struct
{
  AcRoom *room;
  AcView *view; /* The room's may be replaced while the dialog is open. */
  AcPqResultArgs *args;
  AcDialog *dialog;
  bool winner_chosen;
  GtkWidget *approve, *retreat;
  GPtrArray *lines;
} Result;

/* A unit's line, or else a group's line for reloads. */
typedef struct
{
  Result *result;
  const AcPqPart *part;
  const AcPqFielded *fielded;
  guint index;
  GtkWidget *number, *routed, *unralliable, *honour, *fault;
} Line;

static bool
is_ticked (GtkWidget *check)
{
  return gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
}

static bool
read_line (Line *line, GError **error)
{
  AcPqResultArgs *args = line->result->args;
  int number = (int) MIN (g_ascii_strtoull (gtk_editable_get_text (GTK_EDITABLE (line->number)), NULL, 10), 999);

  if (!line->fielded)
    {
      g_array_index (args->reloads, AcPqReloading, line->index).turns = number;
      return ac_pq_check_reloading (line->part, number, error);
    }

  AcPqUnitResult *unit = &g_array_index (args->units, AcPqUnitResult, line->index);
  unit->lost = number;
  unit->rout = is_ticked (line->unralliable) ? AC_PQ_UNRALLIABLE
               : is_ticked (line->routed)    ? AC_PQ_ROUTED
                                             : AC_PQ_STEADY;
  unit->honour = is_ticked (line->honour);
  return ac_pq_check_loss (line->fielded, number, error);
}

static void
on_line (Line *line)
{
  g_autoptr (GError) error = NULL;
  bool sound = read_line (line, &error);
  bool nominations = false;

  g_object_set (line->fault, "label", sound ? "" : error->message, "visible", !sound, NULL);
  (sound ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (line->number, "error");
  AC_EACH (AcPqUnitResult, unit, line->result->args->units)
    nominations |= unit->honour;
  gtk_widget_set_sensitive (line->result->approve, nominations);
  ac_dialog_hide_refusal (line->result->dialog);
}

static void
on_rout (GtkWidget *check, Line *line)
{
  if (is_ticked (check))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check == line->routed ? line->unralliable : line->routed), FALSE);
  on_line (line);
}

static GtkWidget *
name_for (GtkWidget *widget, const char *subject, const char *column)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), subject, column);

  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  gtk_widget_set_halign (widget, GTK_ALIGN_CENTER);
  return ac_named (widget, name);
}

static Line *
begin_line (Result *self, GtkGrid *grid, int row, const char *subject, const char *column)
{
  Line *line = g_new0 (Line, 1);

  line->result = self;
  line->number = name_for (gtk_spin_button_new_with_range (0, 999, 1), subject, column);
  line->fault = ac_label ("", "caption error");
  gtk_editable_set_width_chars (GTK_EDITABLE (line->number), 2);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (line->number), 2);
  gtk_widget_hide (line->fault);
  gtk_grid_attach (grid, line->number, 2, row, 1, 1);
  gtk_grid_attach (grid, line->fault, 0, row + 1, COLUMNS, 1);
  g_signal_connect_swapped (line->number, "changed", G_CALLBACK (on_line), line);
  g_ptr_array_add (self->lines, line);
  return line;
}

static void
add_unit (Result *self, GtkGrid *grid, int row, const AcPqFielded *fielded)
{
  Line *line = begin_line (self, grid, row, fielded->name, _ ("stands lost"));
  g_autofree char *had = g_strdup_printf ("%d", fielded->stands);

  line->fielded = fielded;
  line->index = ac_length (self->args->units);
  ((AcPqUnitResult *) ac_records_add (&self->args->units, &ac_pq_unit_result_record))->regiment = fielded->regiment;
  line->routed = name_for (gtk_check_button_new (), fielded->name, _ ("routed"));
  line->unralliable = name_for (gtk_check_button_new (), fielded->name, _ ("unralliable"));
  line->honour = name_for (gtk_check_button_new (), fielded->name, _ ("honour"));
  gtk_grid_attach (grid, ac_short_label (fielded->name, NULL), 0, row, 1, 1);
  gtk_grid_attach (grid, ac_styled (gtk_label_new (had), "numeric dim-label"), 1, row, 1, 1);
  gtk_grid_attach (grid, line->routed, 3, row, 1, 1);
  gtk_grid_attach (grid, line->unralliable, 4, row, 1, 1);
  gtk_grid_attach (grid, line->honour, 5, row, 1, 1);
  g_signal_connect (line->routed, "toggled", G_CALLBACK (on_rout), line);
  g_signal_connect (line->unralliable, "toggled", G_CALLBACK (on_rout), line);
  g_signal_connect_swapped (line->honour, "toggled", G_CALLBACK (on_line), line);
}

static void
add_reloads (Result *self, GtkGrid *grid, int row, const AcPqPart *part)
{
  Line *line = begin_line (self, grid, row, part->name, _ ("turns with reloads"));

  line->part = part;
  line->index = ac_length (self->args->reloads);
  ((AcPqReloading *) ac_records_add (&self->args->reloads, &ac_pq_reloading_record))->group = part->unit;
  gtk_grid_attach (grid, ac_short_label (_ ("Turns on which it used reloads"), "dim-label"), 0, row, 2, 1);
}

static GtkWidget *
make_group (Result *self, const AcPqPart *part)
{
  const char *const headings[COLUMNS] = { NULL,         _ ("Had"),         _ ("Stands lost"),
                                          _ ("Routed"), _ ("Unralliable"), _ ("Honour") };
  GtkWidget *widget = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 3, NULL);
  GtkGrid *grid = GTK_GRID (widget);
  GtkWidget *head = ac_row (8, NULL);
  int row = -1;

  ac_append (head, ac_swatch (ac_side_rgb (self->view, part->entity.side)));
  ac_append (head, ac_short_label (part->name, "heading"));
  gtk_grid_attach (grid, head, 0, 0, 1, 1);
  for (int column = 1; column < COLUMNS; column++)
    gtk_grid_attach (grid, ac_styled (gtk_label_new (headings[column]), "caption dim-label"), column, 0, 1, 1);
  AC_EACH (AcPqFielded, fielded, part->fielded)
    if (fielded->regiment)
      add_unit (self, grid, row += 2, fielded);
  if (part->asks_reload_turns && part->unit)
    add_reloads (self, grid, row + 2, part);
  return ac_styled (widget, "card result-side");
}

static void
on_winner (gpointer data, gint64 winner)
{
  Result *self = data;

  self->args->winner = (AcPqOutcome) winner;
  self->winner_chosen = true;
  gtk_check_button_set_label (GTK_CHECK_BUTTON (self->retreat), winner == AC_PQ_DRAWN
                                                                    ? _ ("The attacker draws off (house rule)")
                                                                    : _ ("The loser retreats (house rule)"));
  ac_dialog_hide_refusal (self->dialog);
}

static void
add_winner (GtkWidget *toggles, AcPqOutcome outcome, const char *side)
{
  g_autofree char *label = g_strdup_printf (_ ("%s won"), side);

  ac_toggles_add (toggles, outcome, label);
}

static GtkWidget *
make_outcome (Result *self, const AcPqBilling *billing)
{
  GtkWidget *row = ac_row (14, NULL);
  GtkWidget *toggles = ac_append (row, ac_toggles_new (on_winner, self));

  add_winner (toggles, AC_PQ_ATTACKER_WON, ac_side_name (self->view->world, billing->attacker));
  ac_toggles_add (toggles, AC_PQ_DRAWN, _ ("A draw"));
  add_winner (toggles, AC_PQ_DEFENDER_WON, ac_side_name (self->view->world, billing->defender));
  g_object_set (toggles, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  self->retreat = ac_append (
      row, g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("The loser retreats (house rule)"), "active", TRUE, NULL));
  self->approve = ac_append (row, g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Approve the honours now"), "active",
                                                TRUE, "sensitive", FALSE, NULL));
  return row;
}

static bool
confirm (gpointer data, GError **error)
{
  Result *self = data;

  for (guint i = 0; i < self->lines->len; i++)
    if (!read_line (self->lines->pdata[i], error))
      {
        gtk_widget_grab_focus (((Line *) self->lines->pdata[i])->number);
        return false;
      }
  if (!self->winner_chosen)
    return ac_refuse (error, _ ("Say who won, or that it was a draw."));
  self->args->approve = is_ticked (self->approve);
  self->args->retreat = is_ticked (self->retreat);
  return ac_room_run (self->room, &ac_pq_result, self->args, error);
}

static void
free_result (gpointer data)
{
  Result *self = data;

  g_ptr_array_unref (self->lines);
  ac_boxed_free (self->args);
  ac_view_free (self->view);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_pq_ask_result (AcRoom *room, GtkWidget *parent, AcId id)
{
  g_autoptr (AcView) view = ac_view_new (ac_room_world (room), AC_REFEREE);
  g_autoptr (GError) error = NULL;
  const AcPqBattle *battle = ac_pq_battle_to_settle (view->world, id, &error);

  if (!battle)
    {
      ac_room_notice (room, error->message, false);
      return;
    }

  Result *self = g_new (Result, 1);
  g_autofree char *title = ac_message_render (battle->billing.title);

  *self = (Result){ g_object_ref (room), g_steal_pointer (&view), ac_boxed_new (&ac_pq_result.args),
                    .lines = g_ptr_array_new_with_free_func (g_free) };
  self->args->battle = battle->entity.id;
  self->dialog = ac_dialog_new (parent, title, _ ("Record the Result"), confirm, self, free_result);

  GtkWidget *body = ac_styled (ac_dialog_body (self->dialog), "compact");
  ac_append (body, make_outcome (self, &battle->billing));

  GtkWidget *sides = ac_append (body, ac_row (12, NULL));
  GtkWidget *attackers = ac_append (sides, ac_column (12, NULL));
  GtkWidget *defenders = ac_append (sides, ac_column (12, NULL));

  gtk_box_set_homogeneous (GTK_BOX (sides), TRUE);
  AC_PQ_EACH_PART (part, self->view->world, &battle->billing)
    ac_append (part->entity.side == battle->billing.attacker ? attackers : defenders, make_group (self, part));
  ac_append (body, ac_label (ac_pq_result_guidance (self->view->world), "caption dim-label"));
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, -1);
  ac_dialog_present (self->dialog);
}
