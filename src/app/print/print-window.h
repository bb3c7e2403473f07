/* The print preview: choose copies and paper, then print them or save a PDF. */
#pragma once

#include "render/page-set.h"

#include <adwaita.h>

#define AC_TYPE_PRINT_WINDOW (ac_print_window_get_type ())
G_DECLARE_FINAL_TYPE (AcPrintWindow, ac_print_window, AC, PRINT_WINDOW, AdwWindow)

/* A modal window, for the caller to present. It keeps references to `documents` (of AcDocument) and `tiles`, and is
 * destroyed with `parent`. */
GtkWindow *ac_print_window_new (GtkWindow *parent, GPtrArray *documents, AcTileCache *tiles);
