/* The grid of another war: its size, and each square's ground and owner. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/syw/setup-ui.h"
#include "app/syw/square-picker.h"
#include "base/list-text.h"
#include "rules/syw/battlefield/battlefield.h"

#define DIALOG_WIDTH 1000
#define PICTURE_WIDTH 560
#define PICTURE_HEIGHT 510
#define FIELDS_WIDTH 370
#define FEWEST_ROWS 4
#define FEWEST_COLUMNS 2

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  AcSywGrid *grid; /* The draft. */
  GArray *spare;   /* The largest grid there can be, so that what is cut off comes back on growing again. */
  int columns, rows, square;
  guint resizing;
  GtkWidget *frame, *picker, *fields, *fault, *losses;
} Editor;

static AcSywSquare *
square_of (const Editor *self, int number)
{
  return &g_array_index (self->grid->squares, AcSywSquare, number - 1);
}

static AcSywSquare *
spare_at (const Editor *self, int row, int column)
{
  return &g_array_index (self->spare, AcSywSquare, row * AC_SYW_MAX_COLUMNS + column);
}

static AcSywGridArgs
args_of (const Editor *self)
{
  return (AcSywGridArgs){ self->grid->columns, self->grid->squares };
}

static void
changed (Editor *self)
{
  AcSywGridArgs args = args_of (self);
  g_autofree char *fault = ac_syw_fault (self->room, &ac_syw_edit_grid, &args);

  ac_syw_fault_line_show (self->fault, fault, _ ("A war can be fought on this grid."));
  ac_dialog_hide_refusal (self->dialog);
  ac_syw_square_picker_repaint (self->picker);
}

static void
on_capital (Editor *self)
{
  AC_SYW_EACH_SQUARE (number, self->grid)
    if (square_of (self, self->square)->capital && number != self->square
        && ac_syw_row (self->grid, number) == ac_syw_row (self->grid, self->square))
      square_of (self, number)->capital = false;
  changed (self);
}

static void
on_land (GtkToggleButton *button, Editor *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  square_of (self, self->square)->land = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "land"));
  changed (self);
}

static GtkWidget *
make_lands (Editor *self)
{
  static const AcSywLand lands[] = { AC_SYW_NORTH, AC_SYW_BORDER, AC_SYW_SOUTH };
  GtkWidget *row = ac_row (0, "linked postures");

  for (gsize i = 0; i < G_N_ELEMENTS (lands); i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", ac_syw_land_name (ac_room_world (self->room), lands[i]),
                        "group", gtk_widget_get_first_child (row), "active",
                        lands[i] == square_of (self, self->square)->land, "hexpand", TRUE, NULL);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_END);
      g_object_set_data (G_OBJECT (button), "land", GUINT_TO_POINTER (lands[i]));
      g_signal_connect (ac_append (row, button), "toggled", G_CALLBACK (on_land), self);
    }
  return row;
}

static void
add_form (Editor *self, const char *const *names, GCallback edited)
{
  GtkWidget *form = ac_form_new (&ac_syw_square_record, square_of (self, self->square), (AcFormOptions){ names });

  g_signal_connect_swapped (ac_append (self->fields, form), "changed", edited, self);
}

static void
show_square (gpointer data)
{
  Editor *self = data;
  g_autofree char *heading = g_strdup_printf (_ ("Square %d"), self->square);

  ac_clear_children (self->fields);
  ac_append (self->fields, ac_label (heading, "title-4"));
  add_form (self, AC_FIELDS ("name", "terrain", "river"), G_CALLBACK (changed));
  ac_append (self->fields, ac_label (_ ("Home of"), "heading"));
  ac_append (self->fields, make_lands (self));
  add_form (self, AC_FIELDS ("capital"), G_CALLBACK (on_capital));
}

static void
show_grid (Editor *self)
{
  int height = PICTURE_HEIGHT / self->rows;
  int width = MIN (PICTURE_WIDTH / self->columns, height * 3 / 2);

  ac_clear_children (self->frame);
  self->picker = ac_append (self->frame,
                            ac_syw_square_picker_new (self->room, self->grid, &self->square,
                                                      (AcSywPickerOptions){ 0, self->rows, width, MIN (height, width) },
                                                      (AcSywWatcher){ show_square, self }));
  gtk_widget_set_vexpand (self->picker, TRUE);
  show_square (self);
  changed (self);
}

/* Half each, with a border if a row is left over. */
static AcSywLand
usual_land (int row, int rows)
{
  return row < rows / 2 ? AC_SYW_SOUTH : row >= rows - rows / 2 ? AC_SYW_NORTH : AC_SYW_BORDER;
}

static int
capital_column (const Editor *self, int row)
{
  for (int column = 0; column < MIN (self->columns, self->grid->columns); column++)
    if (spare_at (self, row, column)->capital)
      return column;
  return self->columns / 2;
}

static void
resize (Editor *self)
{
  AcSywGrid *grid = self->grid;
  int old_rows = ac_syw_rows (grid);
  int chosen_row = MIN (ac_syw_row (grid, self->square), self->rows - 1);
  int chosen_column = MIN (ac_syw_column (grid, self->square), self->columns - 1);

  ac_clear_children (self->fields);
  AC_SYW_EACH_SQUARE (number, grid)
    ac_record_copy (&ac_syw_square_record, spare_at (self, ac_syw_row (grid, number), ac_syw_column (grid, number)),
                    square_of (self, number));
  while (grid->squares->len > 0)
    ac_records_remove (grid->squares, &ac_syw_square_record, grid->squares->len - 1);

  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      {
        AcSywSquare *square = ac_records_add (&grid->squares, &ac_syw_square_record);

        ac_record_copy (&ac_syw_square_record, square, spare_at (self, row, column));
        square->land = self->rows == old_rows ? spare_at (self, row, MIN (column, grid->columns - 1))->land
                                              : usual_land (row, self->rows);
        square->capital = (row == 0 && column == capital_column (self, 0))
                          || (row == self->rows - 1 && column == capital_column (self, old_rows - 1));
      }
  grid->columns = self->columns;
  self->square = chosen_row * self->columns + chosen_column + 1;
  show_grid (self);
}

/* Says what applying this size would throw away. */
static void
show_losses (Editor *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcSywGrid *before = ac_syw_grid (world);
  bool resized = self->columns != before->columns || self->rows != ac_syw_rows (before);
  bool placed = false;
  int tables = 0;
  g_autoptr (GString) text = g_string_new (NULL);

  AC_SYW_EACH_ARMY (army, world)
    placed = true;
  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_secret_objective_kind)
    placed = true;
  AC_EACH_ENTITY (AcSywBattlefield, table, world, &ac_syw_battlefield_kind)
    tables += !ac_syw_same_square (before, self->grid, table->square);
  if (resized && placed)
    g_string_append (text, _ ("Armies and objectives will have to be placed again."));
  if (tables > 0)
    {
      g_autofree char *lost =
          ac_message_render_take (ac_message_count (AC_PLURAL ("%d edited table map will be lost with its square.",
                                                               "%d edited table maps will be lost with their squares."),
                                                    tables));
      ac_list_add (text, " ", "%s", lost);
    }
  gtk_label_set_label (GTK_LABEL (self->losses),
                       text->len ? text->str : _ ("Changing the rows shares the land out afresh."));
  ac_set_class (self->losses, "warning", text->len > 0);
  ac_set_class (self->losses, "dim-label", text->len == 0);
}

static gboolean
resize_now (gpointer data)
{
  Editor *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->dialog));

  self->resizing = 0;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->dialog)))
    return G_SOURCE_REMOVE;

  bool displaced =
      focus && (gtk_widget_is_ancestor (focus, self->fields) || gtk_widget_is_ancestor (focus, self->frame));
  resize (self);
  show_losses (self);
  if (displaced)
    ac_syw_square_picker_focus (self->picker);
  return G_SOURCE_REMOVE;
}

/* A typed size arrives while the focus is moving, perhaps to a widget that resizing destroys. */
static void
resize_soon (gpointer data)
{
  Editor *self = data;

  if (!self->resizing)
    self->resizing = g_idle_add_full (G_PRIORITY_HIGH, resize_now, self, NULL);
}

static GtkWidget *
make_size (Editor *self)
{
  AcSywWatcher watcher = { resize_soon, self };
  bool begun = ac_syw_war (ac_room_world (self->room))->phase != AC_SYW_PHASE_SETUP;
  GtkWidget *box = ac_column (6, NULL);
  GtkWidget *row = ac_append (box, ac_row (8, NULL));

  ac_append (row, gtk_label_new (_ ("Columns")));
  ac_append (row, ac_syw_number_control (&self->columns, FEWEST_COLUMNS, AC_SYW_MAX_COLUMNS, _ ("Columns"), watcher));
  g_object_set (ac_append (row, gtk_label_new (_ ("Rows"))), "hexpand", TRUE, "xalign", 1.0, NULL);
  ac_append (row, ac_syw_number_control (&self->rows, FEWEST_ROWS, AC_SYW_MAX_ROWS, _ ("Rows"), watcher));
  gtk_widget_set_sensitive (row, !begun);
  self->losses = ac_append (box, ac_label (begun ? _ ("The size is fixed now that the war has begun.")
                                                 : _ ("Changing the rows shares the land out afresh."),
                                           "caption dim-label"));
  return box;
}

static bool
apply (gpointer data, GError **error)
{
  Editor *self = data;
  AcSywGridArgs args = args_of (self);

  return ac_room_run (self->room, &ac_syw_edit_grid, &args, error);
}

static void
free_editor (gpointer data)
{
  Editor *self = data;

  g_clear_handle_id (&self->resizing, g_source_remove);
  while (self->spare->len > 0)
    ac_records_remove (self->spare, &ac_syw_square_record, self->spare->len - 1);
  g_array_unref (self->spare);
  ac_entity_unref (&self->grid->entity);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_syw_ask_grid (AcRoom *room, GtkWidget *parent, int square)
{
  Editor *self = g_new (Editor, 1);
  AcSywGrid *grid = ac_entity_copy (&ac_syw_grid (ac_room_world (room))->entity);

  *self = (Editor){ g_object_ref (room),
                    ac_dialog_new (parent, _ ("The Grid"), _ ("Apply"), apply, self, free_editor),
                    grid,
                    .columns = grid->columns,
                    .rows = ac_syw_rows (grid),
                    .square = ac_syw_is_square (grid, square) ? square : 1 };
  for (int i = 0; i < AC_SYW_MAX_SQUARES; i++)
    ac_records_add (&self->spare, &ac_syw_square_record);

  GtkWidget *columns = ac_append (ac_dialog_body (self->dialog), ac_row (18, "compact"));
  self->frame = ac_append (columns, ac_column (0, NULL));
  g_object_set (self->frame, "hexpand", TRUE, "height-request", PICTURE_HEIGHT + 4, NULL);

  GtkWidget *side = ac_append (columns, ac_column (14, NULL));
  g_object_set (side, "width-request", FIELDS_WIDTH, "hexpand", FALSE, NULL);
  ac_append (side, make_size (self));
  self->fields = ac_append (side, ac_column (8, NULL));
  self->fault = ac_append (side, ac_syw_fault_line_new ());
  g_object_set (self->fault, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);

  show_grid (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);

  GtkWidget *first = gtk_window_get_focus (GTK_WINDOW (self->dialog));
  if (GTK_IS_EDITABLE (first))
    gtk_editable_select_region (GTK_EDITABLE (first), 0, 0);
  ac_syw_square_picker_focus (self->picker);
}
