/* The colours and small strokes that the map's painters share. */
#pragma once

#include "render/map/rect.h"
#include "view/scene.h"

#include <cairo.h>

#define AC_MAP_WHITE 0xffffffU
#define AC_MAP_PAPER 0xf7f3e6U
#define AC_MAP_HALO 0xfffdf6U
#define AC_MAP_IVORY 0xfffaeaU
#define AC_MAP_GILT 0xf0dca0U
#define AC_MAP_ACCENT 0x3584e4U

/* Asks a painter for outlines where it would otherwise keep sprites at so many device pixels to the pixel. */
#define AC_VECTORS 0

/* White with some of the colour's hue. It is cleaner than a plain mix, which turns a dark colour grey. */
AcRgb ac_brush_tint (AcRgb colour, double strength);

/* The colour, darkened if it is too pale to read on paper. */
AcRgb ac_brush_legible (AcRgb colour);
void ac_brush_colour (cairo_t *cr, AcRgb colour, double alpha);

/* The colour with the uneven cover of wax on plastic. The texture is fixed to the plane, and exact near `window`. */
void ac_brush_grain (cairo_t *cr, AcRgb colour, double least_alpha, double most_alpha, AcRect window);

void ac_brush_rectangle (cairo_t *cr, AcRect rect);
void ac_brush_rounded (cairo_t *cr, AcRect rect, double radius);
void ac_brush_circle (cairo_t *cr, AcVec centre, double radius);

/* A soft shadow that reaches `blur` beyond a rounded box, and is `alpha` dark under it. */
void ac_brush_shadow (cairo_t *cr, AcRect rect, double radius, int blur, double alpha);

/* The pale card behind the scale bar and its like. */
void ac_brush_plate (cairo_t *cr, AcRect rect);

/* A context on a new transparent image that covers `box`. */
cairo_t *ac_sprite_begin (AcRect box, int pixel_ratio);

/* Destroys the context and gives its image. */
cairo_surface_t *ac_sprite_end (cairo_t *cr);

/* Puts the sprite's top-left corner at the whole pixel nearest to `corner`. */
void ac_sprite_paint (cairo_t *cr, cairo_surface_t *sprite, AcVec corner, double alpha);
