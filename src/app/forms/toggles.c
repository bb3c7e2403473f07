#include "app/forms/toggles.h"

#include "app/forms/widgets.h"

typedef struct
{
  AcToggledFunc toggled;
  gpointer data;
  gboolean setting;
} Listener;

static gint64
value_of (gpointer button)
{
  return *(gint64 *) g_object_get_data (button, "value");
}

static void
on_toggled (GtkToggleButton *button, Listener *listener)
{
  if (gtk_toggle_button_get_active (button) && !listener->setting)
    listener->toggled (listener->data, value_of (button));
}

GtkWidget *
ac_toggles_new (AcToggledFunc toggled, gpointer data)
{
  GtkWidget *toggles = ac_row (0, "linked toggles");

  gtk_box_set_homogeneous (GTK_BOX (toggles), TRUE);
  g_object_set_data_full (G_OBJECT (toggles), "listener", g_memdup2 (&(Listener){ toggled, data }, sizeof (Listener)),
                          g_free);
  return toggles;
}

GtkWidget *
ac_toggles_add (GtkWidget *toggles, gint64 value, const char *label)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", gtk_widget_get_first_child (toggles), NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  g_object_set_data_full (G_OBJECT (button), "value", g_memdup2 (&value, sizeof value), g_free);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), g_object_get_data (G_OBJECT (toggles), "listener"));
  return ac_append (toggles, button);
}

GtkWidget *
ac_toggles_find (GtkWidget *toggles, gint64 value)
{
  GtkWidget *button = gtk_widget_get_first_child (toggles);

  while (button && value_of (button) != value)
    button = gtk_widget_get_next_sibling (button);
  return button;
}

void
ac_toggles_set (GtkWidget *toggles, gint64 value)
{
  Listener *listener = g_object_get_data (G_OBJECT (toggles), "listener");
  GtkWidget *button = ac_toggles_find (toggles, value);

  listener->setting = TRUE;
  if (button)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  listener->setting = FALSE;
}
