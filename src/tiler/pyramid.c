#include "tiler/pyramid.h"

#include <string.h>

/* One level, which owns the smaller ones. Width, height, x and y are those of the rows as they arrive: only a finished
 * tile is transposed. */
struct AcPyramid
{
  int level, width, height;
  bool transposed;
  AcTileWriter *writer;
  guint8 *strip;
  int rows_in_strip;
  AcPyramid *smaller;
};

static AcPyramid *
level_new (int level, int width, int height, bool transposed, AcTileWriter *writer)
{
  AcPyramid *pyramid = g_new (AcPyramid, 1);

  *pyramid = (AcPyramid){ level, width, height, transposed, writer };
  pyramid->strip = g_malloc_n ((gsize) width * MIN (height, AC_TILE_SIZE), AC_PIXEL_BYTES);
  if (ac_tile_level_count (width, height) > 1)
    pyramid->smaller = level_new (level + 1, (width + 1) / 2, (height + 1) / 2, transposed, writer);
  return pyramid;
}

AcPyramid *
ac_pyramid_new (AcPictureShape shape, AcTileWriter *writer)
{
  return shape.transposed ? level_new (0, shape.height, shape.width, true, writer)
                          : level_new (0, shape.width, shape.height, false, writer);
}

void
ac_pyramid_free (AcPyramid *pyramid)
{
  g_clear_pointer (&pyramid->smaller, ac_pyramid_free);
  g_free (pyramid->strip);
  g_free (pyramid);
}

static guint8 *
pixel_at (const AcPyramid *pyramid, int x, int y)
{
  return pyramid->strip + ((gsize) (y % AC_TILE_SIZE) * pyramid->width + x) * AC_PIXEL_BYTES;
}

static bool
write_tile (const AcPyramid *pyramid, int left, int top, int rows)
{
  int columns = MIN (AC_TILE_SIZE, pyramid->width - left);
  gsize row_bytes = (gsize) columns * AC_PIXEL_BYTES;
  guint8 *tile = g_malloc_n (rows, row_bytes);

  if (!pyramid->transposed)
    {
      for (int y = 0; y < rows; y++)
        memcpy (tile + y * row_bytes, pixel_at (pyramid, left, top + y), row_bytes);
      return ac_tile_writer_add (pyramid->writer,
                                 (AcTileAddress){ pyramid->level, left / AC_TILE_SIZE, top / AC_TILE_SIZE }, tile,
                                 columns, rows);
    }

  for (int y = 0; y < rows; y++)
    {
      const guint8 *row = pixel_at (pyramid, left, top + y);

      for (gsize x = 0; x < (gsize) columns; x++)
        memcpy (tile + (x * rows + y) * AC_PIXEL_BYTES, row + x * AC_PIXEL_BYTES, AC_PIXEL_BYTES);
    }
  return ac_tile_writer_add (
      pyramid->writer, (AcTileAddress){ pyramid->level, top / AC_TILE_SIZE, left / AC_TILE_SIZE }, tile, rows, columns);
}

/* Averages each square of four pixels. An odd last row or column stands in for its missing neighbour. */
static void
halve_rows (const AcPyramid *pyramid, int y, guint8 *half)
{
  const guint8 *upper = pixel_at (pyramid, 0, y);
  const guint8 *lower = pixel_at (pyramid, 0, MIN (y + 1, pyramid->height - 1));
  gsize width = pyramid->width;

  for (gsize x = 0; x < width; x += 2)
    {
      gsize left = x * AC_PIXEL_BYTES;
      gsize right = MIN (x + 1, width - 1) * AC_PIXEL_BYTES;

      for (gsize band = 0; band < AC_PIXEL_BYTES; band++)
        *half++ = (upper[left + band] + upper[right + band] + lower[left + band] + lower[right + band] + 2) / 4;
    }
}

/* Counts row `y` as filled in. If that completes its strip, the strip is written and passed down. */
static bool
finish_row (AcPyramid *pyramid, int y)
{
  int top = y - y % AC_TILE_SIZE;
  int rows = MIN (AC_TILE_SIZE, pyramid->height - top);

  if (++pyramid->rows_in_strip < rows)
    return true;
  pyramid->rows_in_strip = 0;

  for (int left = 0; left < pyramid->width; left += AC_TILE_SIZE)
    if (!write_tile (pyramid, left, top, rows))
      return false;

  for (int upper = top; pyramid->smaller != NULL && upper < top + rows; upper += 2)
    {
      halve_rows (pyramid, upper, pixel_at (pyramid->smaller, 0, upper / 2));
      if (!finish_row (pyramid->smaller, upper / 2))
        return false;
    }
  return true;
}

bool
ac_pyramid_add_row (AcPyramid *pyramid, int y, const guint8 *pixels)
{
  memcpy (pixel_at (pyramid, 0, y), pixels, (gsize) pyramid->width * AC_PIXEL_BYTES);
  return finish_row (pyramid, y);
}
