#pragma once

#include "render/map/figure.h"

#include <cairo.h>

/* Pencil gets its waxy grain only if `textured`, since a PDF would hold the grain as a coarse picture. */
void ac_figure_paint (const AcFigure *figure, cairo_t *cr, AcRect window, bool textured);

/* A plain band along it in the current source. */
void ac_figure_trace_over (const AcFigure *figure, cairo_t *cr, AcRect window, double width);
