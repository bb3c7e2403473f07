#pragma once

#include "base/geometry.h"

/* Appends a point, unless it repeats the last. */
void ac_stroke_extend (GArray *points, AcPoint point);

/* The fewest AcPoint that keep within `tolerance` of a hand's path, given as AcVec in metres. */
GArray *ac_stroke_thin (const GArray *path, double tolerance);
