#pragma once

#include "render/page-set.h"

#include <gtk/gtk.h>

/* An operation, ready to run, that prints `documents` (at least one AcDocument) laid out for `paper`. Pages come out at
 * true size, or are fitted if the printer's paper differs. It keeps references to `documents` and `tiles`. */
GtkPrintOperation *ac_print_job_new (GPtrArray *documents, AcPaper paper, const char *paper_name, AcTileCache *tiles);

/* The locale's. */
AcPaper ac_default_paper (void);
