/* The base map, for paper and for files. */
#pragma once

#include "render/map-painter.h"

/* Makes a counter 11 mm wide and its name 8 points high. */
#define AC_POINTS_PER_PIXEL (2.0 / 3)
#define AC_PRINTED_DOTS (300 * AC_POINTS_PER_PIXEL / 72)

/* Paints white, and over it what `window` holds of the picture, at up to `dots` to a pixel of the plane. Its memory is
 * bounded: a very large window gets fewer. */
void ac_paint_ground (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, double scale, AcRect window, double dots);
