/* A galley is a column of strips, set to one width but not yet divided into pages. */
#pragma once

#include "render/page/strip.h"
#include "view/document.h"

/* The usual space above a block. */
#define AC_BLOCK_GAP 5.0

typedef struct
{
  PangoContext *context;
  double width;
  AcRgb accent;
  GPtrArray *strips; /* AcStrip */
  double map_scale;  /* Of the usual width of a map with text beside it. */
} AcGalley;

AcGalley *ac_galley_new (PangoContext *context, double width, AcRgb accent);
void ac_galley_free (AcGalley *galley);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcGalley, ac_galley_free)

AcStrip *ac_galley_add_strip (AcGalley *galley, double gap, double height);

/* Adds a strip for each of the first `n_lines` lines, so that a page may end between them, though never so as to leave
 * one line alone. */
void ac_galley_add_lines (AcGalley *galley, const AcPassage *passage, guint n_lines, double indent, double gap);
double ac_galley_height (const AcGalley *galley);

void ac_galley_add_block (AcGalley *galley, const AcBlock *block);

/* One for each kind of block. */
void ac_galley_add_heading (AcGalley *galley, const AcBlock *block);
void ac_galley_add_paragraph (AcGalley *galley, const AcBlock *block);
void ac_galley_add_banner (AcGalley *galley, const AcBlock *block);
void ac_galley_add_list (AcGalley *galley, const AcBlock *block);
void ac_galley_add_fields (AcGalley *galley, const AcBlock *block);
void ac_galley_add_counters (AcGalley *galley, const AcBlock *block);
void ac_galley_add_track (AcGalley *galley, const AcBlock *block);
void ac_galley_add_ticks (AcGalley *galley, const AcBlock *block);
void ac_galley_add_blanks (AcGalley *galley, const AcBlock *block);
void ac_galley_add_boards (AcGalley *galley, const AcBlock *block);
void ac_galley_add_map (AcGalley *galley, const AcBlock *block);
void ac_galley_add_table (AcGalley *galley, const AcBlock *block);
void ac_galley_add_figures (AcGalley *galley, const AcBlock *block);

/* Adds a strip, at least `height` tall, that leaves `width` free on the left and has a block's `beside` on the right.
 * What does not fit there follows underneath. */
AcStrip *ac_galley_add_beside (AcGalley *galley, const AcBlock *block, double width, double height);

/* Adds as much of a paragraph as keeps the galley within `height`, and gives the text that is left. If hardly any
 * would fit, it adds nothing and gives NULL. */
char *ac_galley_start_paragraph (AcGalley *galley, const AcBlock *block, double height);

/* How many to put in a row, so that `count` things take the fewest rows of at most `most`, evenly filled. */
int ac_even_row_length (int count, int most);
