/* A nation's own figures, and the table of leaders' grades. */
#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "rules/asl/units/editing.h"
#include "rules/asl/units/leaders.h"

#define NATION_WIDTH 1060
#define GRADES_WIDTH 560

/* A short list of records as a grid. Its text is the name of one of a nation's support weapons. */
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
on_ticked (GtkCheckButton *tick, bool *value)
{
  *value = gtk_check_button_get_active (tick);
}

static GtkWidget *
make_cell (const Grid *self, const AcField *field, void *value)
{
  bool whole = field->type == AC_FIELD_INT;
  GtkWidget *cell = NULL;

  if (field->type == AC_FIELD_TEXT)
    return ac_bind_names (gtk_drop_down_new (NULL, NULL),
                          ac_counter_names (ac_room_world (self->room), self->nation, AC_PIECE_WEAPON), NULL, value);
  if (field->type == AC_FIELD_BOOL)
    {
      cell = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", *(bool *) value, "halign", GTK_ALIGN_CENTER, NULL);
      g_signal_connect (cell, "toggled", G_CALLBACK (on_ticked), value);
      return cell;
    }
  cell = gtk_spin_button_new_with_range (field->min, field->max, whole ? 1 : 0.5);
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

static GtkWidget *
make_grid (Grid grid, const char *heading, const char *add)
{
  Grid *self = g_memdup2 (&grid, sizeof grid);
  GtkWidget *column = ac_column (6, NULL);

  g_object_set_data_full (G_OBJECT (column), "grid", self, g_free);
  ac_append (column, ac_short_label (heading, "heading"));
  self->holder = ac_append (column, adw_bin_new ());
  gtk_widget_set_halign (ac_append (column, ac_button (add, NULL, G_CALLBACK (on_add_row), self)), GTK_ALIGN_START);
  show_grid (self);
  return column;
}

static void
on_colour (GtkColorChooser *chooser, int *colour)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (chooser, &rgba);
  *colour = 0;
  for (int i = 0; i < 3; i++)
    *colour = *colour << 8 | (int) (255 * (const float[]){ rgba.red, rgba.green, rgba.blue }[i] + 0.5F);
}

static GtkWidget *
make_colour (int *colour)
{
  GdkRGBA rgba = { (float) (*colour >> 16) / 255, (float) (*colour >> 8 & 0xff) / 255, (float) (*colour & 0xff) / 255,
                   1 };
  GtkWidget *list = ac_boxed_list ();
  GtkWidget *row = ac_action_row (_ ("Colour of its counters"), NULL);
  GtkWidget *button = ac_named (gtk_color_button_new_with_rgba (&rgba), _ ("Colour"));

  g_object_set (button, "valign", GTK_ALIGN_CENTER, "use-alpha", FALSE, NULL);
  g_signal_connect (button, "color-set", G_CALLBACK (on_colour), colour);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return list;
}

void
ac_ask_nation (AcRoom *room, GtkWidget *parent, const char *nation, bool copy)
{
  const AcCommand *command = copy ? &ac_asl_add_nation : &ac_asl_edit_nation;
  AcNationArgs *args = ac_args_from (room, command, "nation", nation, "name", copy ? "" : nation, NULL);
  g_autofree char *title = copy ? g_strdup_printf (_ ("New Nation, Copied from %s"), nation) : g_strdup (nation);
  AcDialog *dialog = ac_command_dialog_new (room, parent, title, copy ? _ ("Add") : _ ("Apply"), command, args);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (24, NULL));
  GtkWidget *left = ac_append (columns, ac_column (10, NULL));

  gtk_widget_set_hexpand (left, TRUE);
  ac_append (left,
             ac_form_new (&command->args, args, (AcFormOptions){ AC_FIELDS ("name", "leader_number", "unverified") }));
  ac_append (left, make_colour (&args->colour));
  ac_append (left, make_grid ((Grid){ room, ac_record_field (&command->args, "elrs"), args->elrs },
                              _ ("Suggested ELR: check against your rulebook"), _ ("Add Years")));
  ac_append (columns,
             make_grid ((Grid){ room, ac_record_field (&command->args, "allotments"), args->allotments, args->nation },
                        _ ("Support weapons allotted"), _ ("Add a Weapon")));
  gtk_window_set_default_size (GTK_WINDOW (dialog), NATION_WIDTH, -1);
  ac_dialog_present (dialog);
}

void
ac_ask_leader_grades (AcRoom *room, GtkWidget *parent)
{
  const AcCommand *command = &ac_asl_edit_leader_grades;
  AcLeaderGradesArgs *args = ac_args_from (room, command, NULL);
  AcDialog *dialog = ac_command_dialog_new (room, parent, _ (command->title), _ ("Apply"), command, args);

  ac_append (ac_dialog_body (dialog),
             ac_label (_ ("Two dice pick a rung of the nation’s ladder, on which 1 is the worst leader. Every nation "
                          "uses this table. It is a starter: check against your rulebook."),
                       NULL));
  ac_append (ac_dialog_body (dialog), make_grid ((Grid){ room, ac_record_field (&command->args, "rows"), args->rows },
                                                 _ ("Roll of two dice"), _ ("Add a Row")));
  gtk_window_set_default_size (GTK_WINDOW (dialog), GRADES_WIDTH, -1);
  ac_dialog_present (dialog);
}
