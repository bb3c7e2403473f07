#pragma once

#include "render/map/lettering.h"

/* A scene's squares or hexes, if it has any, in the plane. Small cells lose their numbers, and then fade away. */
void ac_paint_lattice (cairo_t *cr, AcLettering *lettering, const AcScene *scene, double scale, AcRect window);
