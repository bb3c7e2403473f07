#pragma once

#include "view/drawing.h"

#include <cairo.h>

/* Paints the `part` of a backdrop that is stretched over `sheet`, for a PDF: its lettering as text, over a picture of
 * the rest with `density` dots to a unit. */
void ac_print_backdrop (cairo_t *cr, AcDrawing *backdrop, AcRect sheet, AcRect part, double density);
