#pragma once

#include "render/page-set.h"

#include <gtk/gtk.h>

/* An operation, ready to run, that keeps a reference to `pages`. They come out at true size, or are fitted if the
 * printer's paper differs. */
GtkPrintOperation *ac_print_job_new (const AcPageSet *pages, const char *name, const char *paper_name, bool one_sided);

/* The locale's. */
AcPaper ac_default_paper (void);
