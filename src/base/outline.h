/* Cutting and thinning lines, each of which is a GArray of AcVec. A ring does not repeat its first point. */
#pragma once

#include "base/geometry.h"

/* The stretches of a line that lie within `box`. */
GPtrArray *ac_clip_line (const GArray *line, AcRect box);

/* It is empty if none of the ring's inside is within `box`. */
GArray *ac_clip_ring (const GArray *ring, AcRect box);

/* As AcPoint, without those that move it by no more than `tolerance`; but never fewer than `least`, if it had them. */
GArray *ac_thin_line (const GArray *line, double tolerance, guint least);
