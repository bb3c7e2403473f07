/* Showing what cairo has painted. */
#pragma once

#include <gtk/gtk.h>

/* Takes `image`, which is ARGB32 and finished with. Any thread may call it. */
GdkTexture *ac_texture_take_image (cairo_surface_t *image);
