/* The base map. */
#pragma once

#include "render/map-painter.h"

/* How much of the plastic sheet's white lies over the picture. */
#define AC_PICTURE_VEIL 0.1

/* The box around the picture, in whole pixels of the plane. */
AcRect ac_picture_sheet (const AcGround *ground, double scale);

/* A new RGB24 image of the plane within `window`, whose corners are whole pixels. Paper shows wherever the picture does
 * not. It needs little memory beyond the result, and any thread may call it. */
cairo_surface_t *ac_picture_render (AcTileCache *tiles, const AcGround *ground, double scale, AcRect window);

/* The same for a drawing that stands in for the picture. */
cairo_surface_t *ac_backdrop_render (const AcDrawing *backdrop, const AcGround *ground, double scale, AcRect window);
