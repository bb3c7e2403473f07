#include "fixtures.h"

#include "render/map/brush.h"
#include "render/map/jpeg.h"
#include "render/map/picture.h"

#include <math.h>
#include <stdlib.h>

static void
paint_quarters (cairo_t *cr, const FixturePicture *picture, AcTileAddress address)
{
  static const AcRgb quarters[] = { QUARTER_RED, QUARTER_GREEN, QUARTER_BLUE, QUARTER_YELLOW };
  double x = ldexp (picture->width, -address.level - 1) - address.column * AC_TILE_SIZE;
  double y = ldexp (picture->height, -address.level - 1) - address.row * AC_TILE_SIZE;

  x = CLAMP (x, 0, AC_TILE_SIZE);
  y = CLAMP (y, 0, AC_TILE_SIZE);
  for (int i = 0; i < 4; i++)
    {
      cairo_rectangle (cr, i & 1 ? x : 0, i & 2 ? y : 0, AC_TILE_SIZE, AC_TILE_SIZE);
      ac_brush_colour (cr, quarters[picture->plain ? 0 : i], 1);
      cairo_fill (cr);
    }
}

GBytes *
fixture_read_tile (gpointer data, const char *name, AcTileAddress address)
{
  FixturePicture *picture = data;
  int width = (int) ceil (ldexp (picture->width, -address.level)) - address.column * AC_TILE_SIZE;
  int height = (int) ceil (ldexp (picture->height, -address.level)) - address.row * AC_TILE_SIZE;
  const unsigned char *jpeg;
  unsigned long length;

  g_assert_cmpint (address.level, <, ac_tile_level_count (picture->width, picture->height));
  g_assert_true (width > 0 && height > 0 && address.column >= 0 && address.row >= 0);
  if (g_atomic_int_add (&picture->reads, 1) == 0 || address.level < g_atomic_int_get (&picture->finest_level_read))
    g_atomic_int_set (&picture->finest_level_read, address.level);

  cairo_t *cr = fixture_canvas (MIN (width, AC_TILE_SIZE), MIN (height, AC_TILE_SIZE));
  paint_quarters (cr, picture, address);
  ac_jpeg_attach (cairo_get_target (cr));
  cairo_surface_get_mime_data (cairo_get_target (cr), CAIRO_MIME_TYPE_JPEG, &jpeg, &length);
  GBytes *bytes = g_bytes_new (jpeg, length);
  cairo_destroy (cr);
  return bytes;
}

AcGround
fixture_ground (const FixturePicture *picture)
{
  static char name[] = "quarters";

  return (AcGround){ name, picture->width, picture->height, .metres_per_pixel = 1, .calibrated = true };
}

AcScene *
fixture_scene (void)
{
  return ac_scene_new (&(AcGround){ .width_px = 1000, .height_px = 500, .metres_per_pixel = 10, .calibrated = true });
}

AcCounter *
fixture_counter (AcScene *scene, int x, int y, const char *label)
{
  AcEmblem emblem = { "infantry", "battalion", AC_FRAME_RECTANGLE, FIXTURE_BLUE };
  AcCounter *counter = ac_scene_add_counter (scene, (AcPoint){ x, y }, emblem, label);

  counter->id = scene->counters->len;
  return counter;
}

cairo_t *
fixture_canvas (int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  return cr;
}

AcRgb
fixture_pixel (cairo_surface_t *image, int x, int y)
{
  const guchar *row = cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[x] & 0xffffff;
}

int
fixture_difference (AcRgb a, AcRgb b)
{
  int most = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    most = MAX (most, abs ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return most;
}

int
fixture_count_pixels (cairo_surface_t *image, AcRect box, AcRgb colour, int tolerance)
{
  int count = 0;

  for (int y = (int) box.y; y < box.y + box.height; y++)
    for (int x = (int) box.x; x < box.x + box.width; x++)
      count += fixture_difference (fixture_pixel (image, x, y), colour) <= tolerance;
  return count;
}

AcRgb
fixture_veiled (AcRgb colour)
{
  return ac_rgb_mix (colour, AC_MAP_WHITE, AC_PICTURE_VEIL);
}
