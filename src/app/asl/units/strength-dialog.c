/* An element's strength chart, its establishment and its returns. */
#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "app/forms/drawing-view.h"
#include "app/print/print-window.h"
#include "rules/asl/units/strength.h"

#define DIALOG_WIDTH 1000
#define CHART ((AcVec){ 680, 140 })
#define CHART_HEIGHT 192
#define PANE_HEIGHT 240

typedef struct
{
  AcRoom *room;
  AcId unit;
} Showing;

static void
on_print (const Showing *self, GtkWidget *button)
{
  g_autoptr (GPtrArray) copies = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);

  g_ptr_array_add (copies, ac_strength_document (ac_room_view (self->room), self->unit));
  gtk_window_present (
      ac_print_window_new (GTK_WINDOW (gtk_widget_get_root (button)), copies, ac_room_tiles (self->room)));
}

static void
add_figure (GtkWidget *list, AdwActionRow *row, char *figure, const char *classes)
{
  adw_action_row_add_suffix (row, ac_styled (gtk_label_new (figure), classes));
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
  g_free (figure);
}

static GtkWidget *
make_roll (const AcWorld *world, AcId unit)
{
  g_autoptr (GArray) roll = ac_muster_roll (world, unit);
  const char *nation = ac_nation_of (world, ac_unit (world, unit)->entity.side);
  GtkWidget *list = ac_boxed_list ();

  AC_EACH (AcMusterLine, line, roll)
    {
      g_autofree char *what = ac_muster_line_text (&line->piece);
      AdwActionRow *row = ac_piece_row (world, nation, &line->piece);

      adw_action_row_set_subtitle (row, what);
      add_figure (list, row,
                  line->establishment ? g_strdup_printf (_ ("%d of %d"), line->piece.count, line->establishment)
                                      : g_strdup_printf ("%d", line->piece.count),
                  line->piece.count < line->establishment ? "numeric heading attention" : "numeric");
    }
  return list;
}

static GtkWidget *
make_returns (const AcWorld *world, AcId unit)
{
  g_autoptr (GPtrArray) returns = ac_returns_of (world, unit);
  GtkWidget *list = ac_boxed_list ();

  for (guint i = returns->len; i > 0; i--)
    {
      const AcReturn *filed = returns->pdata[i - 1];
      g_autofree char *title = g_strdup_printf (_ ("Day %d · %s"), filed->turn, ac_return_title (filed));
      g_autofree char *change = ac_return_change_text (filed);

      add_figure (list, ADW_ACTION_ROW (ac_action_row (title, change)), g_strdup_printf (_ ("%d BPV"), filed->bpv),
                  "numeric");
    }
  return list;
}

static void
add_pane (GtkWidget *columns, const char *heading, GtkWidget *list)
{
  GtkWidget *column = ac_append (columns, ac_column (4, NULL));

  ac_append (column, ac_short_label (heading, "heading"));
  ac_append (column, ac_pane_new (list, PANE_HEIGHT));
}

static void
free_showing (gpointer self)
{
  g_object_unref (((Showing *) self)->room);
  g_free (self);
}

void
ac_show_strength (AcRoom *room, GtkWidget *parent, AcId unit)
{
  const AcWorld *world = ac_room_world (room);
  const AcUnit *core = ac_unit (world, unit);
  Showing *self = g_memdup2 (&(Showing){ g_object_ref (room), unit }, sizeof (Showing));
  g_autofree char *title = g_strdup_printf (_ ("Strength of %s"), core->name);
  g_autofree char *supply = ac_supply_summary (world, unit);
  g_autofree char *now = g_strdup_printf (_ ("%d of %d BPV · ELR %d · %s"), core->strength, core->full_strength,
                                          ac_element (world, unit)->troops.elr, supply);
  AcDialog *dialog = ac_dialog_new (parent, title, NULL, NULL, self, free_showing);
  GtkWidget *body = ac_styled (ac_dialog_body (dialog), "compact");
  GtkWidget *head = ac_append (body, ac_row (6, NULL));
  GtkWidget *paper = ac_append (body, ac_column (0, "card chart-paper"));
  GtkWidget *columns = ac_append (body, ac_row (18, NULL));

  gtk_widget_set_hexpand (ac_append (head, ac_short_label (now, "title-4 numeric")), TRUE);

  /* Printing leads to a file chooser, which would show the referee's files. */
  gtk_widget_set_visible (ac_append (head, ac_button (_ ("Print…"), NULL, G_CALLBACK (on_print), self)),
                          !ac_room_is_handed_over (room));

  GtkWidget *chart = ac_drawing_view_new (ac_strength_chart (ac_room_view (room), unit, CHART.x, CHART.y));
  gtk_widget_set_size_request (ac_append (paper, ac_named (chart, _ ("BPV day by day"))), -1, CHART_HEIGHT);
  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  add_pane (columns, _ ("Present, of its establishment"), make_roll (world, unit));
  add_pane (columns, _ ("Returns, the latest first"), make_returns (world, unit));
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
