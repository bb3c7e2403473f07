/* Documents laid out on pages, once and in points, so that the preview, the printer and a PDF all agree. Each document
 * starts a new page, so no page mixes two sides' secrets. */
#pragma once

#include "render/poster.h"
#include "view/document.h"

#define AC_PAPER_A4 ((AcPaper){ 595.276, 841.89 })
#define AC_PAPER_LETTER ((AcPaper){ 612, 792 })

typedef struct AcPageSet AcPageSet;

/* Keeps a reference to `documents` (of AcDocument) and to `tiles`. */
AcPageSet *ac_page_set_new (GPtrArray *documents, AcPaper paper, AcTileCache *tiles);

/* The sheets of a map. Unlike a set of documents, which belongs to the thread that made it, any thread may paint it. */
AcPageSet *ac_page_set_new_poster (AcExcerpt *excerpt, AcPosterSize size, AcPaper paper, AcTileCache *tiles,
                                   GError **error);

/* Each reference is given up with ac_page_set_free. */
AcPageSet *ac_page_set_ref (const AcPageSet *pages);
void ac_page_set_free (AcPageSet *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPageSet, ac_page_set_free)

int ac_page_set_count (const AcPageSet *pages);
AcPaper ac_page_set_paper (const AcPageSet *pages);

/* NULL for a set of documents. */
const AcPoster *ac_page_set_poster (const AcPageSet *pages);

/* Paints one whole page, white background included, with its top-left corner at the origin. */
void ac_page_set_paint (const AcPageSet *pages, int page, cairo_t *cr);

/* The same documents always give the same bytes. */
GBytes *ac_page_set_to_pdf (const AcPageSet *pages, GError **error);
bool ac_page_set_write_pdf (const AcPageSet *pages, AcSink *sink, GError **error);
