/* A list of records as a grid. A row is changed in a dialog, where each field has its label and its limits. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/house-rules/house-rules-ui.h"
#include "base/list-text.h"
#include "base/typed.h"

#define WIDEST_CELL 36
#define NARROWEST_LIST 20
#define LEAST_HEIGHT 200
#define MOST_UNNUMBERED 30

typedef struct
{
  const AcRecord *record;
  GArray **rows;
  AcEditing editing;
  GtkWidget *widget, *grid, *row_buttons;
  GtkStringList *places; /* Only its length matters. */
  GtkSingleSelection *selection;
} Rows;

typedef struct
{
  Rows *rows;
  const AcField *field;
  gsize offset; /* Of the part that holds the field. */
} Column;

typedef struct
{
  Rows *rows;
  guint index;
  bool added;
  void *draft;
} RowEdit;

static void *
row_at (const Rows *self, guint index)
{
  return (*self->rows)->data + index * self->record->size;
}

static char *
plain_cell_text (const AcField *field, const void *value)
{
  if (field->type == AC_FIELD_BOOL)
    return g_strdup (*(const bool *) value ? "✓" : "");
  if (field->type == AC_FIELD_CHOICE)
    return g_strdup (_ (field->choices[*(const unsigned *) value].label));
  return ac_value_text (field, value);
}

static char *
cell_text (const AcField *field, const void *value)
{
  if (field->type != AC_FIELD_LIST)
    return plain_cell_text (field, value);

  const GArray *list = *(GArray *const *) value;
  const AcField *item = field->item;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ac_length (list); i++)
    {
      const void *each = list->data + i * ac_value_size (item);
      const AcField *first = item->record ? item->record->fields : NULL;
      g_autofree char *words = first ? cell_text (first, ac_field_value (first, each)) : plain_cell_text (item, each);

      ac_list_add (text, ", ", "%s", words);
    }
  return g_string_free (text, FALSE);
}

static void
set_up_cell (GtkSignalListItemFactory *factory, GtkListItem *item, const Column *column)
{
  AcFieldType type = column->field->type;
  bool words = type == AC_FIELD_TEXT || type == AC_FIELD_CHOICE || type == AC_FIELD_LIST;

  gtk_list_item_set_child (
      item, ac_styled (g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", WIDEST_CELL, "width-chars",
                                     type == AC_FIELD_LIST ? NARROWEST_LIST : -1, "wrap", type == AC_FIELD_LIST, NULL),
                       words ? NULL : "numeric"));
}

static void
bind_cell (GtkSignalListItemFactory *factory, GtkListItem *item, const Column *column)
{
  const char *row = row_at (column->rows, gtk_list_item_get_position (item));
  g_autofree char *text = cell_text (column->field, ac_field_value (column->field, row + column->offset));

  gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

static void
add_columns (Rows *self, const AcRecord *record, gsize offset)
{
  AC_EACH_FIELD (field, record)
    if (field->type == AC_FIELD_RECORD)
      add_columns (self, field->record, offset + field->offset);
    else if (!field->unlisted)
      {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
        Column *column = g_memdup2 (&(Column){ self, field, offset }, sizeof (Column));

        g_object_set_data_full (G_OBJECT (factory), "column", column, g_free);
        g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), column);
        g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), column);

        g_autoptr (GtkColumnViewColumn) heading = gtk_column_view_column_new (_ (field->label), factory);
        gtk_column_view_column_set_expand (heading, TRUE);
        gtk_column_view_append_column (GTK_COLUMN_VIEW (self->grid), heading);
      }
}

static void
show_number (GtkListItem *item)
{
  g_autofree char *number = g_strdup_printf ("%u", gtk_list_item_get_position (item) + 1);

  if (gtk_list_item_get_child (item))
    gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)), number);
}

/* A row that is pushed along by another is not bound again, so its number follows its position. */
static void
set_up_number (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, ac_styled (g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL), "numeric dim-label"));
  g_signal_connect (item, "notify::position", G_CALLBACK (show_number), NULL);
  show_number (item);
}

static void
add_numbers (const Rows *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_number), NULL);

  g_autoptr (GtkColumnViewColumn) heading = gtk_column_view_column_new (_ ("Row"), factory);
  gtk_column_view_append_column (GTK_COLUMN_VIEW (self->grid), heading);
}

/* `removed` rows from `first` have made way for `added`. */
static void
show_rows (Rows *self, guint first, guint removed, guint added)
{
  g_autofree const char **blanks = g_new0 (const char *, added + 1);

  for (guint i = 0; i < added; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, first, removed, blanks);
  gtk_widget_set_sensitive (self->row_buttons, ac_length (*self->rows) > 0);
}

static void
changed (Rows *self, guint selected)
{
  gtk_single_selection_set_selected (self->selection, selected);
  if (self->editing.changed)
    self->editing.changed (self->editing.data);
}

static void
swap_rows (const Rows *self, guint one, guint other)
{
  g_autofree void *kept = g_memdup2 (row_at (self, one), self->record->size);

  memcpy (row_at (self, one), row_at (self, other), self->record->size);
  memcpy (row_at (self, other), kept, self->record->size);
}

static bool
keep_row (gpointer data, GError **error)
{
  const RowEdit *edit = data;
  Rows *self = edit->rows;

  if (!ac_record_check (self->record, edit->draft, error))
    return false;
  if (edit->added)
    {
      ac_records_add (self->rows, self->record);
      for (guint i = (*self->rows)->len - 1; i > edit->index; i--)
        swap_rows (self, i, i - 1);
    }
  ac_record_copy (self->record, row_at (self, edit->index), edit->draft);
  show_rows (self, edit->index, !edit->added, 1);
  changed (self, edit->index);
  return true;
}

static void
free_edit (gpointer data)
{
  ac_boxed_free (((RowEdit *) data)->draft);
  g_free (data);
}

/* A new row starts as a copy of the one that it follows. */
static void
edit_row (Rows *self, guint model, bool added)
{
  bool exists = model < ac_length (*self->rows);
  RowEdit *edit = g_new (RowEdit, 1);

  *edit = (RowEdit){ self, exists ? model + added : ac_length (*self->rows), added || !exists,
                     exists ? ac_boxed_dup (self->record, row_at (self, model)) : ac_boxed_new (self->record) };

  g_autofree char *title = edit->added ? g_strdup (_ ("New Row")) : g_strdup_printf (_ ("Row %u"), model + 1);
  AcDialog *dialog = ac_dialog_new (self->widget, title, _ ("Done"), keep_row, edit, free_edit);
  ac_append (
      ac_dialog_body (dialog),
      ac_styled (ac_record_editor_new (self->record, edit->draft, (AcEditing){ self->editing.world }), "compact"));
  ac_dialog_present (dialog);
}

static guint
selected (const Rows *self)
{
  return gtk_single_selection_get_selected (self->selection);
}

static void
on_activate (Rows *self, guint index)
{
  edit_row (self, index, false);
}

static void
on_edit (Rows *self)
{
  edit_row (self, selected (self), false);
}

static void
on_add (Rows *self)
{
  edit_row (self, selected (self), true);
}

static void
on_remove (Rows *self)
{
  guint index = selected (self);

  if (index >= ac_length (*self->rows))
    return;
  ac_records_remove (*self->rows, self->record, index);
  show_rows (self, index, 1, 0);
  changed (self, MIN (index, (*self->rows)->len - 1));
}

static void
move_row (Rows *self, guint from, guint to)
{
  if (MAX (from, to) >= ac_length (*self->rows))
    return;
  swap_rows (self, from, to);
  show_rows (self, MIN (from, to), 2, 2);
  changed (self, to);
}

static void
on_up (Rows *self)
{
  move_row (self, selected (self), selected (self) - 1);
}

static void
on_down (Rows *self)
{
  move_row (self, selected (self), selected (self) + 1);
}

static GtkWidget *
make_buttons (Rows *self)
{
  GtkWidget *bar = ac_row (6, NULL);

  ac_append (bar, ac_button (_ ("Add Row…"), NULL, G_CALLBACK (on_add), self));
  self->row_buttons = ac_append (bar, ac_row (6, NULL));
  ac_append (self->row_buttons, ac_button (_ ("Edit Row…"), NULL, G_CALLBACK (on_edit), self));
  ac_append (self->row_buttons, ac_icon_button ("go-up-symbolic", _ ("Move Up"), G_CALLBACK (on_up), self));
  ac_append (self->row_buttons, ac_icon_button ("go-down-symbolic", _ ("Move Down"), G_CALLBACK (on_down), self));
  ac_append (self->row_buttons, ac_icon_button ("user-trash-symbolic", _ ("Remove Row"), G_CALLBACK (on_remove), self));
  return bar;
}

static GtkWidget *
rows_editor_new (const AcField *list, GArray **rows, AcEditing editing)
{
  Rows *self = g_memdup2 (&(Rows){ list->item->record, rows, editing, ac_column (8, NULL) }, sizeof (Rows));

  g_object_set_data_full (G_OBJECT (self->widget), "rows", self, g_free);
  self->places = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->places));
  self->grid =
      ac_styled (ac_named (gtk_column_view_new (GTK_SELECTION_MODEL (self->selection)), _ (list->label)), "data-table");
  g_object_set (self->grid, "reorderable", FALSE, "show-row-separators", TRUE, NULL);
  g_signal_connect_swapped (self->grid, "activate", G_CALLBACK (on_activate), self);
  if (ac_length (*rows) > MOST_UNNUMBERED)
    add_numbers (self);
  add_columns (self, self->record, 0);
  ac_append (self->widget, ac_styled (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid, "vexpand", TRUE,
                                                    "min-content-height", LEAST_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN,
                                                    "overlay-scrolling", FALSE, NULL),
                                      "card rule-rows"));
  ac_append (self->widget, make_buttons (self));
  show_rows (self, 0, 0, ac_length (*rows));
  return self->widget;
}

GtkWidget *
ac_record_editor_new (const AcRecord *record, void *value, AcEditing editing)
{
  GtkWidget *box = ac_column (12, NULL);
  GtkWidget *form =
      ac_append (box, ac_form_new (record, value, (AcFormOptions){ .world = editing.world, .in_full = true }));

  if (editing.changed)
    g_signal_connect_swapped (form, "changed", G_CALLBACK (editing.changed), editing.data);
  AC_EACH_FIELD (field, record)
    if (field->type == AC_FIELD_LIST && field->item->record && !field->unlisted)
      {
        if (gtk_widget_get_visible (form))
          ac_append (box, ac_label (_ (field->label), "heading"));
        ac_append (box, rows_editor_new (field, ac_field_value (field, value), editing));
      }
  return box;
}
