/* The small markers that lie in rows under a counter. */
#pragma once

#include "render/map/paintbox.h"

/* The box that they fill, under a counter whose frame is about `centre`. It is empty if there are none. */
AcRect ac_chits_box (const AcCounter *counter, AcVec centre);
void ac_paint_chits (cairo_t *cr, const AcPaintbox *paintbox, const AcCounter *counter, AcVec centre);
