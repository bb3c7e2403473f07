#pragma once

#include "render/map-painter.h"

/* Paints the picture that lies under a drawing, if it has one. `frame` is the whole drawing's. */
void ac_paint_underlay (cairo_t *cr, AcTileCache *tiles, const AcDrawing *drawing, AcRect frame);
