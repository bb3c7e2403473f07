#include "render/map/brush.h"

#include <math.h>

#define GRAIN_SIZE 64

static double
channel (AcRgb colour, int shift)
{
  return (colour >> shift) & 0xff;
}

AcRgb
ac_brush_tint (AcRgb colour, double strength)
{
  double brightest = fmax (channel (colour, 16), fmax (channel (colour, 8), channel (colour, 0)));
  AcRgb vivid = ac_rgb_mix (0, colour, 220 / fmax (brightest, 130));

  return ac_rgb_mix (AC_MAP_WHITE, vivid, strength);
}

AcRgb
ac_brush_legible (AcRgb colour)
{
  const double palest = 120;
  double luma = ac_rgb_luma (colour);

  return luma > palest ? ac_rgb_mix (0, colour, palest / luma) : colour;
}

void
ac_brush_colour (cairo_t *cr, AcRgb colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 16) / 255, channel (colour, 8) / 255, channel (colour, 0) / 255, alpha);
}

/* From 0 to 15, and the same every time. */
static guint32
speckle (int x, int y)
{
  guint32 hash = (guint32) (x % GRAIN_SIZE) * 0x9e3779b1U + (guint32) (y % GRAIN_SIZE) * 0x85ebca77U;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  return ((hash ^ hash >> 13) * 0x297a2d39U) >> 28;
}

/* From 0 to 30 for each pixel. Every mark on every tile needs them. */
static const guint8 *
grain_shades (void)
{
  static guint8 shades[GRAIN_SIZE * GRAIN_SIZE];
  static gsize made;

  if (g_once_init_enter (&made))
    {
      for (int y = 0; y < GRAIN_SIZE; y++)
        for (int x = 0; x < GRAIN_SIZE; x++)
          shades[y * GRAIN_SIZE + x] = speckle (x, y) + speckle (x + 1, y + 1);
      g_once_init_leave (&made, 1);
    }
  return shades;
}

static cairo_surface_t *
make_grain (AcRgb colour, double least_alpha, double most_alpha)
{
  cairo_surface_t *grain = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, GRAIN_SIZE, GRAIN_SIZE);
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (grain);
  const guint8 *pattern = grain_shades ();
  guint32 shades[31];

  for (guint i = 0; i < G_N_ELEMENTS (shades); i++)
    {
      double alpha = least_alpha + (most_alpha - least_alpha) * i / 30;

      shades[i] = (guint32) lround (alpha * 255) << 24 | ac_rgb_mix (0, colour, alpha);
    }
  for (int i = 0; i < GRAIN_SIZE * GRAIN_SIZE; i++)
    pixel[i] = shades[pattern[i]];
  cairo_surface_mark_dirty (grain);
  return grain;
}

void
ac_brush_grain (cairo_t *cr, AcRgb colour, double least_alpha, double most_alpha, AcRect window)
{
  cairo_surface_t *grain = make_grain (colour, least_alpha, most_alpha);

  cairo_set_source_surface (cr, grain, floor (window.x / GRAIN_SIZE) * GRAIN_SIZE,
                            floor (window.y / GRAIN_SIZE) * GRAIN_SIZE);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_surface_destroy (grain);
}

void
ac_brush_rectangle (cairo_t *cr, AcRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

void
ac_brush_rounded (cairo_t *cr, AcRect rect, double radius)
{
  AcRect inner = ac_rect_grow (rect, -radius);

  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ac_brush_circle (cairo_t *cr, AcVec centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
ac_brush_shadow (cairo_t *cr, AcRect rect, double radius, int blur, double alpha)
{
  /* Rings, since filling the whole box again for every step would be slow for a large one. */
  cairo_set_line_width (cr, 1);
  for (int step = 0; step < blur; step++)
    {
      double nearness = 1 - (step + 0.5) / blur;

      cairo_set_source_rgba (cr, 0, 0, 0, alpha * nearness * nearness);
      ac_brush_rounded (cr, ac_rect_grow (rect, step + 0.5), radius + step + 0.5);
      cairo_stroke (cr);
    }
  cairo_set_source_rgba (cr, 0, 0, 0, alpha);
  ac_brush_rounded (cr, rect, radius);
  cairo_fill (cr);
}

void
ac_brush_plate (cairo_t *cr, AcRect rect)
{
  ac_brush_rounded (cr, rect, 8);
  ac_brush_colour (cr, AC_MAP_WHITE, 0.92);
  cairo_fill (cr);
  ac_brush_rounded (cr, ac_rect_grow (rect, 0.5), 8.5);
  ac_brush_colour (cr, AC_RGB_INK, 0.16);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

cairo_t *
ac_sprite_begin (AcRect box, int pixel_ratio)
{
  cairo_surface_t *sprite = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (box.width) * pixel_ratio,
                                                        (int) ceil (box.height) * pixel_ratio);

  cairo_surface_set_device_scale (sprite, pixel_ratio, pixel_ratio);
  cairo_t *cr = cairo_create (sprite);
  cairo_surface_destroy (sprite);
  cairo_translate (cr, -box.x, -box.y);
  return cr;
}

cairo_surface_t *
ac_sprite_end (cairo_t *cr)
{
  cairo_surface_t *sprite = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  return sprite;
}

void
ac_sprite_paint (cairo_t *cr, cairo_surface_t *sprite, AcVec corner, double alpha)
{
  cairo_set_source_surface (cr, sprite, floor (corner.x + 0.5), floor (corner.y + 0.5));
  cairo_paint_with_alpha (cr, alpha);
}
