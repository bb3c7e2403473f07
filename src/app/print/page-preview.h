/* Pages one above another, for a GtkScrolledWindow. Only those in sight are drawn and kept. */
#pragma once

#include "render/page-set.h"

#include <gtk/gtk.h>

#define AC_TYPE_PAGE_PREVIEW (ac_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (AcPagePreview, ac_page_preview, AC, PAGE_PREVIEW, GtkWidget)

/* Borrows `pages` until the next call. NULL shows nothing. */
void ac_page_preview_set_pages (AcPagePreview *self, const AcPageSet *pages, AcPaper paper);
