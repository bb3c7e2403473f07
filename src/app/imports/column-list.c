/* Each column of the file, with its first few cells and what it is used for. */
#include "app/forms/choice-list.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

#define SAMPLES 4
#define SEARCHED_ROWS 200
#define USE_WIDTH 172

typedef struct
{
  AcOrbatPlan *plan;
  AcChangedFunc changed;
  gpointer data;
  bool quiet;
  GtkWidget *rows[AC_CELLS_MAX_COLUMNS], *uses[AC_CELLS_MAX_COLUMNS];
} Columns;

static char *
samples (const AcOrbatPlan *plan, guint column)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);
  guint first = plan->headings + 1;

  for (guint row = first; row < MIN (plan->cells->rows->len, first + SEARCHED_ROWS) && seen->len < SAMPLES; row++)
    {
      g_autofree char *start = ac_quotable (ac_cell (plan->cells, row, column));

      if (*start && !g_ptr_array_find_with_equal_func (seen, start, g_str_equal, NULL))
        g_ptr_array_add (seen, g_steal_pointer (&start));
    }
  if (seen->len == 0)
    return g_strdup (_ ("Empty"));
  g_ptr_array_add (seen, NULL);
  return g_strjoinv (" · ", (char **) seen->pdata);
}

/* Giving a use to one column may have taken it from another. */
static void
show_uses (Columns *self)
{
  self->quiet = true;
  for (guint column = 0; column < self->plan->cells->width; column++)
    {
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->uses[column]), self->plan->uses[column]);
      ac_set_class (self->rows[column], "used", self->plan->uses[column]);
    }
  self->quiet = false;
}

static void
on_use_chosen (GtkWidget *uses, GParamSpec *property, Columns *self)
{
  guint column = 0;

  if (self->quiet)
    return;
  while (self->uses[column] != uses)
    column++;
  ac_orbat_plan_set (self->plan, column, gtk_drop_down_get_selected (GTK_DROP_DOWN (uses)));
  show_uses (self);
  self->changed (self->data);
}

static GtkWidget *
column_row (Columns *self, guint column, GtkStringList *labels)
{
  g_autofree char *title = ac_orbat_column_title (self->plan, column);
  g_autofree char *cells = samples (self->plan, column);
  g_autofree char *name = g_strdup_printf (_ ("Use of %s"), title);
  GtkWidget *line = ac_row (10, NULL);
  GtkWidget *words = ac_append (line, ac_column (1, "words"));

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  ac_append (words, ac_short_label (title, "column-title"));
  ac_append (words, ac_short_label (cells, "caption dim-label"));
  self->uses[column] = ac_append (line, ac_choice_list_new (g_object_ref (labels), name, self->plan->uses[column]));
  gtk_widget_set_size_request (self->uses[column], USE_WIDTH, -1);
  g_signal_connect (self->uses[column], "notify::selected", G_CALLBACK (on_use_chosen), self);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, "focusable", FALSE, NULL);
}

void
ac_column_list_fill (GtkWidget *list, AcOrbatPlan *plan, AcChangedFunc changed, gpointer data)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  Columns *self = g_new0 (Columns, 1);

  ac_clear_children (list);
  g_object_set_data_full (G_OBJECT (list), "columns", self, g_free);
  self->plan = plan;
  self->changed = changed;
  self->data = data;
  for (AcColumnUse use = 0; ac_orbat_use (plan->scheme, use).name; use++)
    gtk_string_list_append (labels, _ (ac_orbat_use (plan->scheme, use).label));
  for (guint column = 0; column < plan->cells->width; column++)
    {
      self->rows[column] = column_row (self, column, labels);
      gtk_list_box_append (GTK_LIST_BOX (list), self->rows[column]);
    }
  show_uses (self);
}
