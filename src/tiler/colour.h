#pragma once

#include "tiler/image.h"

/* Gives `image` as it would look on white paper, in three bytes of sRGB a pixel, or NULL if libvips cannot. */
VipsImage *ac_colour_to_opaque_srgb (VipsImage *image);
