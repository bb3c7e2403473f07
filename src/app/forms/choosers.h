/* Asking for a file. Each calls `chosen` with the path, unless the user cancels or `parent` has gone. */
#pragma once

#include <gtk/gtk.h>

typedef void (*AcChosenFunc) (GtkWidget *parent, const char *path);

/* `kind` names the files that have one of the `suffixes`, which have dots and are separated by spaces. */
void ac_choose_file (GtkWidget *parent, const char *title, const char *kind, const char *suffixes, AcChosenFunc chosen);
void ac_choose_folder (GtkWidget *parent, const char *title, AcChosenFunc chosen);

/* Any that the tiler can read. */
void ac_choose_picture (GtkWidget *parent, const char *title, AcChosenFunc chosen);

/* A file to be written, starting from the path `suggested`. */
void ac_choose_new_file (GtkWidget *parent, const char *title, const char *suggested, AcChosenFunc chosen);

/* The same, starting from a name that is free in the folder of the file `neighbour`. */
void ac_choose_file_beside (GtkWidget *parent, const char *title, const char *neighbour, const char *name,
                            const char *suffix, AcChosenFunc chosen);
