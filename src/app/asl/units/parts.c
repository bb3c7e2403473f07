#include "app/asl/units/parts.h"

GtkWidget *
ac_row_take_button (AdwActionRow *row, const char *icon, char *name, GCallback clicked, gpointer data)
{
  GtkWidget *button = ac_icon_button (icon, name, clicked, data);

  adw_action_row_add_suffix (row, button);
  g_free (name);
  return button;
}

guint
ac_row_index (gpointer widget)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)));
}

GtkWidget *
ac_pane_new (GtkWidget *child, int height)
{
  gtk_widget_set_valign (ac_styled (child, "paned"), GTK_ALIGN_START);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", height,
                       "max-content-height", height, "hexpand", TRUE, "child", child, NULL);
}

GtkStringList *
ac_counter_names (const AcWorld *world, const char *nation, AcPieceType type)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  AC_EACH_PIECE_OF (row, world, nation)
  if (row->piece.type == type)
    gtk_string_list_append (names, row->piece.name);
  return names;
}

GtkStringList *
ac_nation_names (const AcWorld *world)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  AC_EACH (AcNationRow, row, ac_table_rows (world, &ac_nation_table))
    gtk_string_list_append (names, row->name);
  return names;
}

static void
on_name_chosen (GObject *chooser, GParamSpec *property, char **value)
{
  g_autoptr (GtkStringObject) item = NULL;
  guint selected = 0;

  g_object_get (chooser, "selected-item", &item, "selected", &selected, NULL);
  if (item)
    ac_set_text (value,
                 selected == 0 && g_object_get_data (chooser, "optional") ? "" : gtk_string_object_get_string (item));
}

GtkWidget *
ac_bind_names (GtkWidget *chooser, GtkStringList *names, const char *none, char **value)
{
  guint selected = 0;

  if (none)
    gtk_string_list_splice (names, 0, 0, AC_FIELDS (none));
  for (guint i = none ? 1 : 0; gtk_string_list_get_string (names, i); i++)
    if (ac_same_name (gtk_string_list_get_string (names, i), *value))
      selected = i;
  g_object_set_data (G_OBJECT (chooser), "optional", GINT_TO_POINTER (none != NULL));
  g_object_set (chooser, "model", names, "selected", selected, NULL);
  g_object_unref (names);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_name_chosen), value);
  on_name_chosen (G_OBJECT (chooser), NULL, value);
  return chooser;
}

GtkWidget *
ac_name_row_new (const char *title, GtkStringList *names, const char *none, char **value)
{
  return ac_bind_names (g_object_new (ADW_TYPE_COMBO_ROW, "title", title, NULL), names, none, value);
}
