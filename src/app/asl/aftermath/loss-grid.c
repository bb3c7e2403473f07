#include "app/asl/aftermath/loss-grid.h"

#include "app/forms/widgets.h"
#include "base/typed.h"

#define FIRST_LOSS_COLUMN 2

struct AcLossGrid
{
  char *name;
  AcLossKind n_kinds;
  void (*changed) (gpointer);
  gpointer data;
  GtkGrid *grid;
  GPtrArray *faults; /* A label for each loss, which it holds as "loss". */
  GPtrArray *cells;  /* Cell */
  int row;
};

/* An entry, and where what is typed in it goes. */
typedef struct
{
  AcLossGrid *grid;
  const AcField *field;
  void *value;
  GError *error;
} Cell;

static void
free_cell (gpointer cell)
{
  g_clear_error (&((Cell *) cell)->error);
  g_free (cell);
}

static void
on_typed (GtkEditable *entry, Cell *cell)
{
  const char *text = gtk_editable_get_text (entry);

  g_clear_error (&cell->error);
  if (!ac_value_parse (cell->field, *text || cell->field->type != AC_FIELD_INT ? text : "0", NULL, cell->value,
                       &cell->error)
      || !ac_value_check (cell->field, cell->value, &cell->error))
    {
      ac_value_clear (cell->field, cell->value);
      ac_value_init (cell->field, cell->value);
    }
  gtk_widget_set_tooltip_text (GTK_WIDGET (entry), cell->error ? cell->error->message : NULL);
  ac_set_class (GTK_WIDGET (entry), "error", cell->error);
  cell->grid->changed (cell->grid->data);
}

GtkWidget *
ac_loss_grid_name (const AcLossGrid *self, GtkWidget *widget, const char *subject, const char *label)
{
  g_autofree char *name = subject ? g_strdup_printf ("%s: %s, %s", self->name, subject, _ (label))
                                  : g_strdup_printf (_ ("%s: %s"), self->name, _ (label));

  return ac_named (widget, name);
}

GtkWidget *
ac_loss_grid_cell (AcLossGrid *self, const AcField *field, void *value, const char *subject)
{
  Cell *cell = g_memdup2 (&(Cell){ self, field, value }, sizeof (Cell));
  int width = field->item ? 10 : field->type == AC_FIELD_TEXT ? 5 : 3;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width, "xalign", 0.5,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  g_ptr_array_add (self->cells, cell);
  g_signal_connect (entry, "changed", G_CALLBACK (on_typed), cell);
  return ac_loss_grid_name (self, entry, subject, field->label);
}

void
ac_loss_grid_begin_row (AcLossGrid *self, const char *name, const char *label, int count)
{
  g_autofree char *had = g_strdup_printf ("%d", count);
  GtkWidget *words = ac_row (6, NULL);

  ac_append (words, ac_styled (gtk_label_new (name), "heading"));
  ac_append (words, ac_short_label (label, "caption dim-label"));
  gtk_grid_attach (self->grid, words, 0, ++self->row, 1, 1);
  gtk_grid_attach (self->grid, ac_styled (gtk_label_new (had), "numeric"), 1, self->row, 1, 1);
}

void
ac_loss_grid_put (AcLossGrid *self, AcLossKind kind, GtkWidget *widget)
{
  gtk_grid_attach (self->grid, widget, FIRST_LOSS_COLUMN + (int) kind, self->row, 1, 1);
}

GtkWidget *
ac_fault_label_new (void)
{
  GtkWidget *label = ac_label ("", "caption error");

  gtk_widget_hide (label);
  return label;
}

bool
ac_fault_label_show (GtkWidget *label, char *fault)
{
  g_autofree char *taken = fault;

  gtk_label_set_label (GTK_LABEL (label), fault ? fault : "");
  gtk_widget_set_visible (label, fault != NULL);
  return !fault;
}

void
ac_loss_grid_add_counter (AcLossGrid *self, const AcPiece *line, AcLoss *loss)
{
  GtkWidget *fault = ac_fault_label_new ();

  ac_loss_grid_begin_row (self, line->name, line->origin == AC_CAPTURED_PIECE ? _ ("Captured") : ac_piece_label (line),
                          line->count);
  for (AcLossKind kind = 0; kind < self->n_kinds; kind++)
    if (ac_loss_applies (line, kind))
      ac_loss_grid_put (self, kind,
                        ac_loss_grid_cell (self, ac_loss_field (kind), ac_loss_count (loss, kind), loss->counter));
  gtk_grid_attach (self->grid, fault, 0, ++self->row, FIRST_LOSS_COLUMN + (int) self->n_kinds, 1);
  g_object_set_data (G_OBJECT (fault), "loss", loss);
  g_ptr_array_add (self->faults, fault);
}

static void
free_grid (gpointer data)
{
  AcLossGrid *self = data;

  g_ptr_array_unref (self->faults);
  g_ptr_array_unref (self->cells);
  g_free (self->name);
  g_free (self);
}

AcLossGrid *
ac_loss_grid_new (const char *name, AcLossKind n_kinds, void (*changed) (gpointer), gpointer data)
{
  AcLossGrid *self = g_new (AcLossGrid, 1);

  *self = (AcLossGrid){ g_strdup (name),
                        n_kinds,
                        changed,
                        data,
                        g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL),
                        g_ptr_array_new (),
                        g_ptr_array_new_with_free_func (free_cell) };
  g_object_set_data_full (G_OBJECT (self->grid), "losses", self, free_grid);
  gtk_grid_attach (self->grid, ac_styled (gtk_label_new (_ ("Had")), "caption dim-label"), 1, 0, 1, 1);
  for (AcLossKind kind = 0; kind < n_kinds; kind++)
    ac_loss_grid_put (self, kind, ac_styled (gtk_label_new (_ (ac_loss_field (kind)->label)), "caption dim-label"));
  return self;
}

GtkWidget *
ac_loss_grid_widget (AcLossGrid *self)
{
  return GTK_WIDGET (self->grid);
}

bool
ac_loss_grid_show (AcLossGrid *self, const GArray *lines)
{
  bool sound = true;

  for (guint i = 0; i < self->faults->len; i++)
    {
      const AcLoss *loss = g_object_get_data (self->faults->pdata[i], "loss");

      sound &=
          ac_fault_label_show (self->faults->pdata[i], ac_loss_fault (ac_result_line (lines, loss->counter), loss));
    }
  return sound;
}

bool
ac_loss_grid_check (const AcLossGrid *self, GError **error)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const Cell *cell = self->cells->pdata[i];

      if (cell->error)
        return ac_refuse (error, _ ("%s: %s"), self->name, cell->error->message);
    }
  return true;
}
