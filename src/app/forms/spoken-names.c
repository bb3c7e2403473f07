#include "app/forms/spoken-names.h"

#include "app/forms/widgets.h"
#include "base/language.h"
#include "base/list-text.h"

#define BORROWED "borrowed-name"
#define LENDS "lends-name"

GtkWidget *
ac_named (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data (G_OBJECT (widget), BORROWED, NULL);
  return widget;
}

static bool
is_control (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return role == GTK_ACCESSIBLE_ROLE_LIST_ITEM || role == GTK_ACCESSIBLE_ROLE_ROW
         || role == GTK_ACCESSIBLE_ROLE_GRID_CELL || GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget);
}

/* Only GTK's functions for tests can tell. A menu button lends its name to the button inside it. */
static bool
has_own_name (GtkWidget *control)
{
  GtkWidget *parent = gtk_widget_get_parent (control);
  GtkAccessible *named = GTK_ACCESSIBLE (GTK_IS_MENU_BUTTON (parent) ? parent : control);

  return !g_object_get_data (G_OBJECT (control), BORROWED)
         && (gtk_test_accessible_has_property (named, GTK_ACCESSIBLE_PROPERTY_LABEL)
             || gtk_test_accessible_has_relation (named, GTK_ACCESSIBLE_RELATION_LABELLED_BY));
}

static void
gather_words (GtkWidget *widget, GString *words)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

  if (*text)
    ac_list_add (words, ", ", "%s", text);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && !GTK_IS_POPOVER (child) && !GTK_IS_BUTTON (child))
      gather_words (child, words);
}

/* Gives whether any control borrows from the label. */
static bool
lend_words (GtkWidget *label)
{
  bool lent = false;

  for (GtkWidget *above = label; above && !GTK_IS_NATIVE (above); above = gtk_widget_get_parent (above))
    {
      if (!is_control (above))
        continue;
      if (has_own_name (above))
        break;

      g_autoptr (GString) words = g_string_new (NULL);
      GtkWidget *parent = gtk_widget_get_parent (above);
      gather_words (above, words);
      g_object_set_data (G_OBJECT (ac_named (above, words->str)), BORROWED, above);
      if (GTK_IS_MENU_BUTTON (parent))
        ac_named (parent, words->str);
      lent = true;
    }
  return lent;
}

/* These are made inside GTK's and libadwaita's own widgets. */
static void
name_toolkit_part (GtkWidget *widget, GtkWidget *parent)
{
  if (GTK_IS_MENU_BUTTON (widget) && ADW_IS_SPLIT_BUTTON (parent))
    ac_named (widget, adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (parent)));
  if (GTK_IS_TOGGLE_BUTTON (widget) && GTK_IS_DROP_DOWN (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY, parent, NULL, -1);
  if (GTK_IS_EXPANDER (widget) && gtk_expander_get_label (GTK_EXPANDER (widget)))
    ac_named (widget, gtk_expander_get_label (GTK_EXPANDER (widget)));
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget))
      && g_str_equal (gtk_widget_get_css_name (parent), "toast"))
    ac_named (widget, _ ("Dismiss"));
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (parent)
    name_toolkit_part (widget, parent);

  /* A list uses the same label again for another item. */
  if (GTK_IS_LABEL (widget) && lend_words (widget) && !g_object_get_data (G_OBJECT (widget), LENDS))
    {
      g_object_set_data (G_OBJECT (widget), LENDS, widget);
      g_signal_connect (widget, "notify::label", G_CALLBACK (lend_words), NULL);
    }
  return TRUE;
}

void
ac_name_controls_by_their_words (void)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) widgets = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
}
