#pragma once

#include "render/map/figure.h"

#include <cairo.h>

/* Paints an overlay's line, loop or arrow as its look says. For ac_figure_paint. */
void ac_mark_paint (const AcFigure *figure, cairo_t *cr, AcRect window, bool textured, double alpha);
