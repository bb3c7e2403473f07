#include "app/syw/effort-row.h"

#include "app/forms/widgets.h"
#include "engine/odds.h"

#define SQUARES_IN_A_LINE 9

static void
on_kind (GtkDropDown *kinds, GParamSpec *property, AcEffortRow *self)
{
  guint selected = gtk_drop_down_get_selected (kinds);

  if (!self->showing)
    self->listener.chosen (self->listener.data, self->index, selected == 0 ? AC_SYW_NO_EFFORT : selected - 1);
}

static void
on_again (AcEffortRow *self)
{
  self->listener.reopened (self->listener.data, self->index);
}

static void
on_square (AcEffortRow *self, GObject *button)
{
  self->listener.picked (self->listener.data, GPOINTER_TO_INT (g_object_get_data (button, "square")));
}

static GtkWidget *
make_kinds (AcEffortRow *self, const char *name)
{
  GtkStringList *labels = gtk_string_list_new ((const char *const[]){ _ ("No effort"), NULL });

  for (AcSywEffortKind kind = 0; kind < AC_SYW_NO_EFFORT; kind++)
    gtk_string_list_append (labels, _ (ac_syw_effort_choices[kind].label));

  GtkWidget *kinds = ac_named (gtk_drop_down_new (G_LIST_MODEL (labels), NULL), name);
  gtk_widget_set_halign (kinds, GTK_ALIGN_START);
  g_signal_connect (kinds, "notify::selected", G_CALLBACK (on_kind), self);
  return kinds;
}

void
ac_effort_row_init (AcEffortRow *self, int index, AcEffortListener listener)
{
  const char *names[] = { _ ("Primary"), _ ("Secondary"), _ ("Tertiary") };

  *self = (AcEffortRow){ ac_column (2, "effort"), .index = index, .listener = listener };

  GtkWidget *top = ac_append (self->widget, ac_row (4, NULL));
  GtkWidget *words = ac_append (top, ac_column (0, NULL));
  gtk_widget_set_hexpand (words, TRUE);
  ac_append (words, ac_label (names[index], "caption dim-label"));

  GtkWidget *choice = ac_append (words, ac_row (0, NULL));
  self->kinds = ac_append (choice, make_kinds (self, names[index]));
  self->again = ac_append (
      choice, ac_icon_button ("document-edit-symbolic", _ ("Pick its squares again"), G_CALLBACK (on_again), self));

  GtkWidget *odds = ac_append (top, ac_column (0, NULL));
  gtk_widget_set_valign (odds, GTK_ALIGN_CENTER);
  self->chance = ac_append (odds, g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL));
  self->caption =
      ac_append (odds, ac_styled (g_object_new (GTK_TYPE_LABEL, "label", _ ("carried out"), "xalign", 1.0, NULL),
                                  "caption dim-label"));
  self->detail = ac_append (self->widget, ac_label ("", NULL));
  self->squares = ac_append (
      self->widget, ac_styled (g_object_new (GTK_TYPE_GRID, "column-spacing", 3, "row-spacing", 3, NULL), "squares"));
}

static void
show_squares (AcEffortRow *self, const GArray *choices)
{
  int count = 0;

  for (GtkWidget *old = gtk_widget_get_first_child (self->squares); old;
       old = gtk_widget_get_first_child (self->squares))
    gtk_grid_remove (GTK_GRID (self->squares), old);
  AC_EACH (int, square, choices)
    {
      g_autofree char *number = g_strdup_printf ("%d", *square);
      g_autofree char *name = g_strdup_printf (_ ("Square %d"), *square);
      GtkWidget *button = ac_named (ac_button ("", NULL, G_CALLBACK (on_square), self), name);

      gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (number));
      g_object_set_data (G_OBJECT (button), "square", GINT_TO_POINTER (*square));
      gtk_grid_attach (GTK_GRID (self->squares), button, count % SQUARES_IN_A_LINE, count / SQUARES_IN_A_LINE, 1, 1);
      count++;
    }
  gtk_widget_set_visible (self->squares, count > 0);
}

void
ac_effort_row_show (AcEffortRow *self, AcEffortState state)
{
  g_autofree char *percent = state.chance < 0 ? NULL : ac_probability_text (state.chance);
  const char *tone = state.chance >= 0.7 ? "success" : state.chance >= 0.35 ? "warning" : "error";

  self->showing = true;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->kinds), state.kind == AC_SYW_NO_EFFORT ? 0 : state.kind + 1);
  self->showing = false;
  gtk_widget_set_sensitive (self->widget, state.open);
  gtk_widget_set_visible (self->again, state.has_squares);
  gtk_label_set_label (GTK_LABEL (self->detail), state.detail);
  gtk_widget_set_visible (self->detail, state.detail != NULL);
  gtk_widget_set_css_classes (self->detail, (const char *[]){ "caption", state.faulty ? "error" : "dim-label", NULL });
  gtk_label_set_label (GTK_LABEL (self->chance), percent);
  gtk_widget_set_css_classes (self->chance, (const char *[]){ "chance", "numeric", tone, NULL });
  gtk_widget_set_visible (self->caption, percent != NULL);
  show_squares (self, state.choices);
}
