/* A drop-down that cuts a long choice short. */
#pragma once

#include <gtk/gtk.h>

/* It takes `labels`. */
GtkWidget *ac_choice_list_new (GtkStringList *labels, const char *name, guint selected);
