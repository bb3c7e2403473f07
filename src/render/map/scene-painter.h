#pragma once

#include "render/map/layout.h"
#include "render/map/paintbox.h"

/* Paints everything that lies over the picture and within `window`: grid lines, shapes, counters and captions. `cr` is
 * in the coordinates of the plane. Windows that adjoin match along their edge. */
void ac_paint_layout (cairo_t *cr, const AcPaintbox *paintbox, const AcLayout *layout, AcRect window);
