/* A counter that is a period block: solid in its side's colour, with words on its face and its name beneath. */
#pragma once

#include "render/map/brush.h"

/* In pixels, at a zoom of 1. */
#define AC_BLOCK_WIDTH 80
#define AC_BLOCK_HEIGHT 23

AcVec ac_block_size (const AcCounter *counter);

/* How large it must be painted to keep within its room, as far as it can while staying legible. */
double ac_block_zoom (const AcCounter *counter, double scale);

/* How far its label and note reach below it, at a zoom of 1. A steady block's name is a caption instead. */
double ac_block_label_height (const AcCounter *counter);

void ac_paint_block (cairo_t *cr, const AcCounter *counter, AcVec centre, double zoom, double alpha);
void ac_paint_block_label (cairo_t *cr, const AcCounter *counter, AcVec centre, double scale, double alpha);
