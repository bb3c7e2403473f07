/* A short list of records, edited as a grid. */
#include "app/asl/units/parts.h"

/* A fraction that goes no higher than this is stepped in tenths. */
#define SMALL_RANGE 10

typedef struct
{
  AcRoom *room;
  const AcField *field;
  GArray *rows;
  const char *nation;
  GtkWidget *holder;
} Grid;

static void show_grid (Grid *self);

static void
on_whole (GtkSpinButton *spin, int *value)
{
  *value = gtk_spin_button_get_value_as_int (spin);
}

static void
on_fraction (GtkSpinButton *spin, double *value)
{
  *value = gtk_spin_button_get_value (spin);
}

static void
on_typed (GtkEditable *entry, char **value)
{
  ac_set_text (value, gtk_editable_get_text (entry));
}

static void
on_ticked (GtkCheckButton *tick, bool *value)
{
  *value = gtk_check_button_get_active (tick);
}

/* A span of years that is open at one end has that field's initial value there. */
static gboolean
write_year (GtkSpinButton *spin, const AcField *field)
{
  bool open = gtk_spin_button_get_value_as_int (spin) == (int) field->initial;

  if (open)
    gtk_editable_set_text (GTK_EDITABLE (spin), _ ("any"));
  return open;
}

static int
read_year (GtkSpinButton *spin, double *year, const AcField *field)
{
  *year = field->initial;
  return !g_ascii_isdigit (*gtk_editable_get_text (GTK_EDITABLE (spin)));
}

static GtkWidget *
make_cell (const Grid *self, const AcField *field, void *value)
{
  bool whole = field->type == AC_FIELD_INT;
  GtkWidget *cell = NULL;

  if (field->type == AC_FIELD_TEXT && g_str_equal (field->name, "nation"))
    return ac_bind_names (gtk_drop_down_new (NULL, NULL), ac_nation_names (ac_room_world (self->room)), NULL, value);
  if (field->type == AC_FIELD_TEXT && !self->nation)
    {
      cell = g_object_new (GTK_TYPE_ENTRY, "text", *(char **) value, "hexpand", TRUE, NULL);
      g_signal_connect (cell, "changed", G_CALLBACK (on_typed), value);
      return cell;
    }
  if (field->type == AC_FIELD_TEXT)
    return ac_bind_names (gtk_drop_down_new (NULL, NULL),
                          ac_counter_names (ac_room_world (self->room), self->nation, AC_PIECE_WEAPON), NULL, value);
  if (field->type == AC_FIELD_BOOL)
    {
      cell = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", *(bool *) value, "halign", GTK_ALIGN_CENTER, NULL);
      g_signal_connect (cell, "toggled", G_CALLBACK (on_ticked), value);
      return cell;
    }
  cell = gtk_spin_button_new_with_range (field->min, field->max, whole ? 1 : field->max <= SMALL_RANGE ? 0.1 : 0.5);
  if (g_str_has_suffix (field->name, "_year"))
    {
      gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (cell), FALSE);
      g_signal_connect (cell, "output", G_CALLBACK (write_year), (gpointer) field);
      g_signal_connect (cell, "input", G_CALLBACK (read_year), (gpointer) field);
    }
  g_object_set (cell, "value", whole ? *(int *) value : *(double *) value, "width-chars", 4, NULL);
  g_signal_connect (cell, "value-changed", whole ? G_CALLBACK (on_whole) : G_CALLBACK (on_fraction), value);
  return cell;
}

static void
on_remove_row (Grid *self, GObject *button)
{
  ac_records_remove (self->rows, self->field->item->record, GPOINTER_TO_UINT (g_object_get_data (button, "index")));
  show_grid (self);
}

/* The cells point into the list, so they go before it moves. */
static void
on_add_row (Grid *self)
{
  adw_bin_set_child (ADW_BIN (self->holder), NULL);
  ac_records_add (&self->rows, self->field->item->record);
  show_grid (self);
}

static void
show_grid (Grid *self)
{
  const AcRecord *record = self->field->item->record;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, NULL);
  int column = 0;

  AC_EACH_FIELD (field, record)
    {
      if (field->unlisted)
        continue;

      GtkWidget *heading = ac_label (_ (field->label), "caption dim-label");
      g_object_set (heading, "max-width-chars", 14, "valign", GTK_ALIGN_END, NULL);
      gtk_grid_attach (grid, heading, column, 0, 1, 1);
      for (guint i = 0; i < self->rows->len; i++)
        {
          g_autofree char *name =
              g_strdup_printf (_ ("%s, row %u: %s"), _ (self->field->label), i + 1, _ (field->label));
          GtkWidget *cell = make_cell (self, field, ac_field_value (field, self->rows->data + i * record->size));

          gtk_grid_attach (grid, ac_named (cell, name), column, (int) i + 1, 1, 1);
        }
      column++;
    }
  for (guint i = 0; i < self->rows->len; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("%s: remove row %u"), _ (self->field->label), i + 1);
      GtkWidget *button = ac_icon_button ("user-trash-symbolic", name, G_CALLBACK (on_remove_row), self);

      g_object_set_data (G_OBJECT (button), "index", GUINT_TO_POINTER (i));
      gtk_grid_attach (grid, button, column, (int) i + 1, 1, 1);
    }
  adw_bin_set_child (ADW_BIN (self->holder), ac_styled (GTK_WIDGET (grid), "table-grid"));
}

GtkWidget *
ac_row_grid_new (AcRoom *room, const AcField *field, void *record, const char *nation, const char *heading,
                 const char *add)
{
  Grid grid = { room, field, *(GArray **) ac_field_value (field, record), nation };
  Grid *self = g_memdup2 (&grid, sizeof grid);
  GtkWidget *column = ac_column (6, NULL);

  g_object_set_data_full (G_OBJECT (column), "grid", self, g_free);
  ac_append (column, ac_short_label (heading, "heading"));
  self->holder = ac_append (column, adw_bin_new ());
  gtk_widget_set_halign (ac_append (column, ac_button (add, NULL, G_CALLBACK (on_add_row), self)), GTK_ALIGN_START);
  show_grid (self);
  return column;
}
