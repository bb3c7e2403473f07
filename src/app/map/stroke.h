#pragma once

#include "base/geometry.h"

/* The fewest AcPoint that keep within `tolerance` of a hand's path, given as AcVec in metres. */
GArray *ac_stroke_thin (const GArray *path, double tolerance);
