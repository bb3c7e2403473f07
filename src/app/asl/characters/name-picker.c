/* A list to pick a skill or an advantage from, which takes any other name too. */
#include "app/asl/characters/builder.h"
#include "app/forms/widgets.h"

#define LIST_WIDTH 340
#define LIST_HEIGHT 220

typedef struct
{
  AcBuilder *builder;
  AcPickedFunc picked;
  int tag;
  GtkWidget *button, *search, *list, *typed;
} Picker;

static const char *
name_of (const Picker *self, GtkWidget *row)
{
  return row == self->typed ? gtk_editable_get_text (GTK_EDITABLE (self->search))
                            : g_object_get_data (G_OBJECT (row), "name");
}

static void
pick (Picker *self, GtkWidget *row)
{
  /* The page is made afresh, and the picker goes with it. */
  G_GNUC_UNUSED g_autoptr (GtkWidget) keep = g_object_ref (self->button);
  g_autofree char *name = g_strstrip (g_strdup (name_of (self, row)));

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
  self->picked (self->builder, name, self->tag);
}

static void
pick_best (Picker *self)
{
  GtkWidget *best = NULL;

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row; row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_visible (row)
        && (!best
            || (row != self->typed && g_ascii_strcasecmp (name_of (self, row), name_of (self, self->typed)) == 0)))
      best = row;
  if (best && ac_has_text (name_of (self, self->typed)))
    pick (self, best);
}

static void
narrow (Picker *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (name_of (self, self->typed)));
  g_autofree char *offer = g_strdup_printf (_ ("Add “%s”"), typed);

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, row == self->typed ? *typed != '\0'
                                                    : !*typed || g_str_match_string (typed, name_of (self, row), TRUE));
  gtk_label_set_label (GTK_LABEL (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self->typed))), offer);
}

GtkWidget *
ac_name_picker_new (AcBuilder *builder, const char *label, AcPickedFunc picked, int tag)
{
  Picker *self = g_memdup2 (&(Picker){ builder, picked, tag }, sizeof (Picker));
  GtkWidget *box = ac_column (6, "name-picker");

  self->search = ac_append (box, g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Search, or type any name"),
                                               "max-length", AC_MAX_NAME / 4, NULL));
  ac_named (self->search, _ ("Search, or type any name"));
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->typed = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", ac_short_label ("", "accent"), "visible", FALSE, NULL);
  gtk_list_box_append (GTK_LIST_BOX (self->list), self->typed);
  ac_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "width-request", LIST_WIDTH, "height-request", LIST_HEIGHT, NULL));
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "halign", GTK_ALIGN_START, "popover",
                               g_object_new (GTK_TYPE_POPOVER, "child", box, NULL), NULL);
  g_object_set_data_full (G_OBJECT (self->button), "picker", self, g_free);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (narrow), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (pick_best), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (pick), self);
  return ac_named (self->button, label);
}

void
ac_name_picker_add (GtkWidget *picker, const char *name, const char *note)
{
  Picker *self = g_object_get_data (G_OBJECT (picker), "picker");
  GtkWidget *line = ac_row (8, NULL);
  GtkWidget *row = ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), name);

  ac_append (line, ac_short_label (name, NULL));
  ac_append (line, ac_styled (gtk_label_new (note), "caption dim-label"));
  g_object_set_data_full (G_OBJECT (row), "name", g_strdup (name), g_free);
  gtk_list_box_insert (GTK_LIST_BOX (self->list), row, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self->typed)));
}
