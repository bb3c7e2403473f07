/* A row of linked buttons of which one is down. Each stands for a number or an id. */
#pragma once

#include <gtk/gtk.h>

typedef void (*AcToggledFunc) (gpointer data, gint64 value);

/* `toggled` is called when the user picks one. */
GtkWidget *ac_toggles_new (AcToggledFunc toggled, gpointer data);
GtkWidget *ac_toggles_add (GtkWidget *toggles, gint64 value, const char *label);

/* NULL if none stands for it. */
GtkWidget *ac_toggles_find (GtkWidget *toggles, gint64 value);
void ac_toggles_set (GtkWidget *toggles, gint64 value);
