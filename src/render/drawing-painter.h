#pragma once

#include "view/drawing.h"

#include <cairo.h>

/* Stretches the drawing over `frame`. Any thread may call it. */
void ac_paint_drawing (cairo_t *cr, const AcDrawing *drawing, AcRect frame);
