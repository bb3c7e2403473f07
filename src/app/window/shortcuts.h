/* The window that lists every key. */
#pragma once

#include <gtk/gtk.h>

void ac_show_shortcuts (GtkWidget *parent);
