#pragma once

#include "view/drawing.h"

#include <cairo.h>

/* Stretches the drawing over `frame`. Any thread may call it. */
void ac_paint_drawing (cairo_t *cr, const AcDrawing *drawing, AcRect frame);

/* One stretch of a path, with the control points that it has if the path is smooth. */
typedef struct
{
  AcVec leaving, arriving, to;
} AcLeg;

int ac_trace_leg_count (const AcTrace *trace);
AcLeg ac_trace_leg (const AcTrace *trace, int index);
