#pragma once

#include <gtk/gtk.h>

/* A place to type several lines, which keeps `*text` up to date. `name` is for screen readers. */
GtkWidget *ac_prose_box_new (char **text, const char *name);
