#pragma once

#include "render/map/layout.h"
#include "render/map/paintbox.h"

/* Its emblem and strength bar, with the frame about `centre`. */
void ac_paint_counter (cairo_t *cr, const AcPaintbox *paintbox, const AcCounter *counter, AcVec centre);

/* The top counter, the edges of those under it, and how many there are. */
void ac_paint_stack (cairo_t *cr, const AcPaintbox *paintbox, const AcStack *stack, double scale);

/* The highlight that goes behind whatever is selected. */
void ac_paint_selection (cairo_t *cr, AcRect box);
