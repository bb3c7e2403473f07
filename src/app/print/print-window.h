/* The print preview: choose copies and paper, then print them or save a PDF. */
#pragma once

#include "render/page-set.h"

#include <adwaita.h>

#define AC_TYPE_PRINT_WINDOW (ac_print_window_get_type ())
G_DECLARE_FINAL_TYPE (AcPrintWindow, ac_print_window, AC, PRINT_WINDOW, AdwWindow)

/* A modal window, for the caller to present. It keeps references to `documents` (of AcDocument) and `tiles`, and is
 * destroyed with `parent`. */
GtkWindow *ac_print_window_new (GtkWindow *parent, GPtrArray *documents, AcTileCache *tiles);

/* Gives the pages that `controls` call for, and a file name with no ending; or says why there are none. */
typedef AcPageSet *(*AcLayOutFunc) (GtkWidget *controls, AcPaper paper, char **name, GError **error);

/* The same window for a map's sheets, with `controls` in place of the list of copies. They call
 * ac_print_window_lay_out when they change. */
GtkWindow *ac_print_window_new_with (GtkWindow *parent, GtkWidget *controls, AcLayOutFunc make_pages);
void ac_print_window_lay_out (AcPrintWindow *self);
