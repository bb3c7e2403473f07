#pragma once

#include <vips/vips.h>

/* libvips takes 72 user units to the inch where SVG has 96, and so crops a drawing that is sized in physical units
 * and has no viewBox. Gives a copy of such a drawing with a viewBox added, and NULL for any other. */
VipsSource *ac_svg_with_view_box (const char *svg, gsize length);
