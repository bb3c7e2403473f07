/* What happened on the table: the winner, each brigade's losses, and the commanders who fell. */
#include "app/forms/dialog.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/syw/syw-ui.h"
#include "engine/odds.h"
#include "rules/syw/turn/turn.h"

#define WIDTH 980

typedef struct
{
  AcRoom *room;
  AcView *view; /* The room's may be replaced while the dialog is open. */
  AcSywResultArgs *args;
  bool winner_chosen;
  GtkWidget *retreat;
} Result;

typedef struct
{
  Result *result;
  const AcSywFielded *fielded;
  guint index;
  GtkWidget *lost, *effect, *fell, *arrived;
} Line;

static void
show_line (Line *line)
{
  const AcWorld *world = line->result->view->world;
  AcSywLoss *loss = &g_array_index (line->result->args->losses, AcSywLoss, line->index);

  loss->absent = line->arrived && !gtk_check_button_get_active (GTK_CHECK_BUTTON (line->arrived));
  loss->integrity_lost = loss->absent ? 0 : gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (line->lost));
  loss->commander_fell = !loss->absent && gtk_check_button_get_active (GTK_CHECK_BUTTON (line->fell));
  gtk_widget_set_sensitive (line->lost, !loss->absent);
  gtk_widget_set_sensitive (line->fell, !loss->absent);

  AcSywCasualtyFacts facts = { loss->integrity_lost, (int) line->fielded->regiments->len,
                               -ac_syw_brigade (world, loss->brigade)->casualties };
  g_autoptr (GArray) outcome = ac_odds (&ac_syw_casualties_ruling, world, &facts, NULL, AC_ODDS_BY_RESULT, NULL);
  g_autoptr (JsonObject) result = ac_json_parse_object (g_array_index (outcome, AcChance, 0).text, NULL);
  int adjustment = (int) json_object_get_int_member (result, "adjustment");
  bool smashed = ac_syw_is_smashed (&(AcSywCasualtyResult){ adjustment });
  g_autofree char *effect = smashed ? g_strdup (_ ("Smashed")) : ac_message_render_take (ac_message ("%d", adjustment));

  gtk_label_set_label (GTK_LABEL (line->effect), effect);
  gtk_widget_set_css_classes (line->effect, (const char *[]){ "numeric",
                                                              smashed      ? "error"
                                                              : adjustment ? "warning"
                                                                           : "dim-label",
                                                              NULL });
}

static GtkWidget *
make_check (const char *spoken, const char *subject, bool active)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), subject, spoken);

  return ac_named (g_object_new (GTK_TYPE_CHECK_BUTTON, "active", active, "halign", GTK_ALIGN_CENTER, "valign",
                                 GTK_ALIGN_CENTER, "tooltip-text", spoken, NULL),
                   name);
}

static void
add_line (Result *self, GtkGrid *grid, int row, const AcSywFielded *fielded)
{
  g_autofree char *under = ac_message_render_take (
      fielded->arrives ? ac_message (N_ ("%s · support, turn %d"), fielded->commander, fielded->arrives)
                       : g_strdup (fielded->commander));
  Line *line = g_new (Line, 1);
  GtkWidget *words = ac_column (0, NULL);

  *line = (Line){ self,
                  fielded,
                  self->args->losses->len,
                  ac_named (gtk_spin_button_new_with_range (0, 99, 1), fielded->name),
                  g_object_new (GTK_TYPE_LABEL, "width-chars", 7, NULL),
                  make_check (_ ("its commander fell"), fielded->name, false),
                  fielded->arrives ? make_check (_ ("it arrived"), fielded->name, true) : NULL };
  ((AcSywLoss *) ac_records_add (&self->args->losses, &ac_syw_loss_record))->brigade = fielded->brigade;
  g_object_set_data_full (G_OBJECT (words), "line", line, g_free);
  ac_append (words, ac_short_label (fielded->name, NULL));
  ac_append (words, ac_short_label (under, "caption dim-label"));
  gtk_widget_set_valign (line->lost, GTK_ALIGN_CENTER);

  GtkWidget *cells[] = { words, line->lost, line->effect, line->fell, line->arrived };
  for (int column = 0; column < (int) G_N_ELEMENTS (cells) && cells[column]; column++)
    gtk_grid_attach (grid, cells[column], column, row, 1, 1);
  g_signal_connect_swapped (line->lost, "value-changed", G_CALLBACK (show_line), line);
  g_signal_connect_swapped (line->fell, "toggled", G_CALLBACK (show_line), line);
  if (line->arrived)
    g_signal_connect_swapped (line->arrived, "toggled", G_CALLBACK (show_line), line);
  show_line (line);
}

static void
on_general (GtkCheckButton *check, bool *fell)
{
  *fell = gtk_check_button_get_active (check);
}

static GtkWidget *
make_side (Result *self, const AcSywArray *array, bool *general_fell)
{
  const char *const headings[] = { "", _ ("Integrity lost"), _ ("Casualties"), _ ("Fell"), _ ("Came") };
  GtkWidget *box = ac_column (6, "card result-side");
  GtkWidget *head = ac_append (box, ac_row (8, NULL));
  g_autofree char *fell = ac_message_render_take (ac_message (N_ ("%s, the general, fell"), array->general));
  GtkWidget *general = ac_append (box, gtk_check_button_new_with_label (fell));
  GtkGrid *grid = GTK_GRID (ac_append (box, g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL)));
  bool supported = false;
  int row = 0;

  ac_append (head, ac_swatch (ac_side_rgb (self->view, array->entity.side)));
  ac_append (head, ac_short_label (array->army, "heading"));
  g_signal_connect (general, "toggled", G_CALLBACK (on_general), general_fell);
  AC_EACH (AcSywFielded, fielded, array->brigades)
    if (fielded->brigade)
      {
        add_line (self, grid, ++row, fielded);
        supported |= fielded->arrives > 0;
      }
  for (int column = 1; column < (int) G_N_ELEMENTS (headings) - !supported; column++)
    gtk_grid_attach (grid, ac_styled (gtk_label_new (headings[column]), "caption dim-label"), column, 0, 1, 1);
  return box;
}

static void
on_retreat (gpointer data, gint64 square)
{
  ((Result *) data)->args->retreat_to = (int) square;
}

static void
on_winner (gpointer data, gint64 winner)
{
  Result *self = data;
  const AcWorld *world = self->view->world;
  const AcSywArmy *beaten = ac_syw_beaten_army (world, self->args->battle, winner);

  self->args->winner = winner;
  self->args->retreat_to = beaten ? ac_syw_way_back (world, beaten, 0) : 0;
  self->winner_chosen = true;
  ac_clear_children (self->retreat);
  if (!beaten)
    return;

  g_autofree char *text =
      g_strdup_printf (self->args->retreat_to ? _ ("%s retreats to") : _ ("%s has no way back, and stays."),
                       ac_syw_army_name (world, beaten));
  gtk_label_set_xalign (GTK_LABEL (ac_append (self->retreat, ac_short_label (text, NULL))), 1);

  GtkWidget *ways = ac_append (self->retreat, ac_toggles_new (on_retreat, self));
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    if (ac_syw_way_back (world, beaten, square) == square)
      {
        g_autofree char *label = g_strdup_printf ("%d", square);
        ac_toggles_add (ways, square, label);
      }
  ac_toggles_set (ways, self->args->retreat_to);
}

static bool
confirm (gpointer data, GError **error)
{
  Result *self = data;

  if (!self->winner_chosen)
    return ac_refuse (error, _ ("Say who won, or that it was a draw."));
  return ac_room_run (self->room, &ac_syw_enter_result, self->args, error);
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

void
ac_syw_ask_result (AcRoom *room, GtkWidget *parent, AcId battle)
{
  Result *self = g_new (Result, 1);
  *self = (Result){ g_object_ref (room), ac_view_new (ac_room_world (room), AC_REFEREE),
                    ac_boxed_new (&ac_syw_enter_result.args) };

  const AcWorld *world = self->view->world;
  AcId north = ac_syw_side_at (world, AC_SYW_NORTH);
  AcId south = ac_syw_side_at (world, AC_SYW_SOUTH);
  g_autofree char *title = ac_message_render_take (ac_syw_battle_message (world, ac_syw_battle (world, battle)));
  AcDialog *dialog = ac_dialog_new (parent, title, _ ("Record the Result"), confirm, self, free_result);
  GtkWidget *top = ac_append (ac_styled (ac_dialog_body (dialog), "compact"), ac_row (12, NULL));

  self->args->battle = battle;
  ac_append (top, ac_styled (gtk_label_new (_ ("Winner")), "heading"));

  GtkWidget *winners = ac_append (top, ac_toggles_new (on_winner, self));
  ac_toggles_add (winners, north, ac_side_name (world, north));
  ac_toggles_add (winners, AC_NO_ID, _ ("A draw"));
  ac_toggles_add (winners, south, ac_side_name (world, south));
  self->retreat = ac_append (top, ac_row (8, NULL));

  GtkWidget *sides = ac_append (ac_dialog_body (dialog), ac_row (12, NULL));
  gtk_box_set_homogeneous (GTK_BOX (sides), TRUE);
  ac_append (sides, make_side (self, ac_syw_array (world, battle, north), &self->args->north_general_fell));
  ac_append (sides, make_side (self, ac_syw_array (world, battle, south), &self->args->south_general_fell));
  ac_append (ac_dialog_body (dialog),
             ac_label (_ ("Every brigade that took the field is tired out until it is resupplied. A fallen commander "
                          "is replaced by the next in seniority."),
                       "caption dim-label"));
  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, -1);
  ac_dialog_present (dialog);
}
