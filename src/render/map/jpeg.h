#pragma once

#include <cairo.h>
#include <glib.h>

/* An RGB24 image, or NULL if the bytes are not a whole JPEG of at most `max_side` pixels each way. */
cairo_surface_t *ac_jpeg_decode (GBytes *jpeg, int max_side);

/* From an RGB24 image. `quality` is out of 100. */
GBytes *ac_jpeg_encode (cairo_surface_t *image, int quality);

/* Gives a finished RGB24 image a JPEG form, which a PDF will hold in place of pixels ten times its size. */
void ac_jpeg_attach (cairo_surface_t *image);

/* The same with a form that is already made, which it takes. */
void ac_jpeg_attach_bytes (cairo_surface_t *image, GBytes *jpeg);
