#include "render/map/halo.h"

#include <math.h>

/* Fainter ink is only the fringe of a pixel that casts its own halo. */
#define FAINTEST 24

/* An inked pixel's edge lies further out the more of it is covered, so its halo is this plus its coverage. */
static int *
make_falloff (double radius, int reach)
{
  int side = 2 * reach + 1;
  int *falloff = g_new (int, (gsize) side *side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      falloff[y * side + x] = (int) lround ((radius - hypot (x - reach, y - reach)) * 255);
  return falloff;
}

/* Gives how much of each pixel the halo covers, with a border of `reach` all round. It may be over 255. */
static int *
spread (cairo_surface_t *image, double radius, int reach)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (image);
  int side = 2 * reach + 1;
  gsize stride = (gsize) width + side - 1;
  g_autofree int *falloff = make_falloff (radius, reach);
  int *cover = g_new0 (int, stride *(height + side - 1));

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int ink = (int) (*pixel++ >> 24);

        for (int row = 0; ink >= FAINTEST && row < side; row++)
          {
            int *out = cover + (y + row) * stride + x;

            for (int column = 0; column < side; column++)
              out[column] = MAX (out[column], falloff[row * side + column] + ink);
          }
      }
  return cover;
}

void
ac_halo_add (cairo_surface_t *image, double radius, AcRgb colour, double alpha)
{
  int reach = (int) ceil (radius);
  int width = cairo_image_surface_get_width (image);
  guint32 strength = (guint32) lround (alpha * 255);

  cairo_surface_flush (image);

  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (image);
  g_autofree int *cover = spread (image, radius, reach);
  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < width; x++, pixel++)
      {
        guint32 covered = MIN (cover[(y + reach) * (width + 2 * reach) + x + reach], 255);
        guint32 shown = covered * strength * (255 - (*pixel >> 24)) / (255 * 255);

        for (int shift = 0; shift < 32 && shown; shift += 8)
          *pixel += ((colour | 0xff000000U) >> shift & 0xff) * shown / 255 << shift;
      }
  cairo_surface_mark_dirty (image);
}
