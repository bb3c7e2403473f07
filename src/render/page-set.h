/* Documents laid out on pages, once and in points, so that the preview, the printer and a PDF all agree. Each document
 * starts a new page, so no page mixes two sides' secrets. */
#pragma once

#include "render/map-painter.h"
#include "view/document.h"

typedef struct
{
  double width, height;
} AcPaper;

#define AC_PAPER_A4 ((AcPaper){ 595.276, 841.89 })
#define AC_PAPER_LETTER ((AcPaper){ 612, 792 })

typedef struct AcPageSet AcPageSet;

/* Keeps a reference to `documents` (of AcDocument) and to `tiles`. */
AcPageSet *ac_page_set_new (GPtrArray *documents, AcPaper paper, AcTileCache *tiles);
void ac_page_set_free (AcPageSet *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPageSet, ac_page_set_free)

int ac_page_set_count (const AcPageSet *pages);

/* Paints one whole page, white background included, with its top-left corner at the origin. */
void ac_page_set_paint (const AcPageSet *pages, int page, cairo_t *cr);

/* The same documents always give the same bytes. */
GBytes *ac_page_set_to_pdf (const AcPageSet *pages, GError **error);
