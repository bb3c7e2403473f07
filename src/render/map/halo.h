#pragma once

#include "render/map/brush.h"

/* Puts a halo under whatever is in an ARGB32 image, as stroking its outline would, but many times faster. `radius` is
 * in device pixels. */
void ac_halo_add (cairo_surface_t *image, double radius, AcRgb colour, double alpha);
