#include "tiler/pyramid.h"

#include <string.h>

/* One level, which owns the smaller ones. Width, height, x and y are those of the rows as they arrive: only a finished
 * tile is transposed. A row is dealt out to its tiles and halved at once, while it is still in the processor's cache.
 */
struct AcPyramid
{
  int level, width, height;
  bool transposed;
  AcTileWriter *writer;
  guint8 **strip; /* The row of tiles that is being filled. */
  int rows_in_strip;
  guint8 *held; /* The first to arrive of a pair of rows. */
  bool holding;
  guint8 *half;
  AcPyramid *smaller;
};

static int
tiles_across (const AcPyramid *pyramid)
{
  return (pyramid->width + AC_TILE_SIZE - 1) / AC_TILE_SIZE;
}

static AcPyramid *
level_new (int level, int width, int height, bool transposed, AcTileWriter *writer)
{
  AcPyramid *pyramid = g_new (AcPyramid, 1);

  *pyramid = (AcPyramid){ level, width, height, transposed, writer };
  pyramid->strip = g_new0 (guint8 *, tiles_across (pyramid));
  pyramid->held = g_malloc_n (width, AC_PIXEL_BYTES);
  pyramid->half = g_malloc_n ((width + 1) / 2, AC_PIXEL_BYTES);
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
  for (int i = 0; i < tiles_across (pyramid); i++)
    g_free (pyramid->strip[i]);
  g_free (pyramid->strip);
  g_free (pyramid->held);
  g_free (pyramid->half);
  g_free (pyramid);
}

static int
tile_length (int whole, int index)
{
  return MIN (AC_TILE_SIZE, whole - index * AC_TILE_SIZE);
}

static bool
write_tile (AcPyramid *pyramid, int across, int down)
{
  int columns = tile_length (pyramid->width, across);
  int rows = tile_length (pyramid->height, down);
  g_autofree guint8 *tile = g_steal_pointer (&pyramid->strip[across]);

  if (!pyramid->transposed)
    return ac_tile_writer_add (pyramid->writer, (AcTileAddress){ pyramid->level, across, down },
                               g_steal_pointer (&tile), columns, rows);

  guint8 *turned = g_malloc_n ((gsize) rows * columns, AC_PIXEL_BYTES);
  for (gsize y = 0; y < (gsize) rows; y++)
    for (gsize x = 0; x < (gsize) columns; x++)
      memcpy (turned + (x * rows + y) * AC_PIXEL_BYTES, tile + (y * columns + x) * AC_PIXEL_BYTES, AC_PIXEL_BYTES);
  return ac_tile_writer_add (pyramid->writer, (AcTileAddress){ pyramid->level, down, across }, turned, rows, columns);
}

/* If the row completes its strip, that is written. */
static bool
deal_to_tiles (AcPyramid *pyramid, int y, const guint8 *pixels)
{
  int rows = tile_length (pyramid->height, y / AC_TILE_SIZE);

  for (int i = 0; i < tiles_across (pyramid); i++)
    {
      gsize row_bytes = (gsize) tile_length (pyramid->width, i) * AC_PIXEL_BYTES;

      if (!pyramid->strip[i])
        pyramid->strip[i] = g_malloc_n (rows, row_bytes);
      memcpy (pyramid->strip[i] + y % AC_TILE_SIZE * row_bytes, pixels, row_bytes);
      pixels += row_bytes;
    }
  if (++pyramid->rows_in_strip < rows)
    return true;
  pyramid->rows_in_strip = 0;
  for (int i = 0; i < tiles_across (pyramid); i++)
    if (!write_tile (pyramid, i, y / AC_TILE_SIZE))
      return false;
  return true;
}

/* Averages each square of four pixels. An odd last column stands in for its missing neighbour. */
static void
halve_rows (const guint8 *restrict one, const guint8 *restrict other, int width, guint8 *restrict half)
{
  for (int pair = 0; pair < width / 2; pair++, one += 6, other += 6, half += 3)
    {
      half[0] = (one[0] + one[3] + other[0] + other[3] + 2U) / 4;
      half[1] = (one[1] + one[4] + other[1] + other[4] + 2U) / 4;
      half[2] = (one[2] + one[5] + other[2] + other[5] + 2U) / 4;
    }
  for (int band = 0; width % 2 && band < AC_PIXEL_BYTES; band++)
    half[band] = (one[band] + other[band] + 1U) / 2;
}

G_STATIC_ASSERT (AC_PIXEL_BYTES == 3);

bool
ac_pyramid_add_row (AcPyramid *pyramid, int y, const guint8 *pixels)
{
  bool unpaired = (y ^ 1) >= pyramid->height;

  if (!deal_to_tiles (pyramid, y, pixels))
    return false;
  if (!pyramid->smaller)
    return true;
  pyramid->holding = !pyramid->holding && !unpaired;
  if (pyramid->holding)
    {
      memcpy (pyramid->held, pixels, (gsize) pyramid->width * AC_PIXEL_BYTES);
      return true;
    }
  halve_rows (unpaired ? pixels : pyramid->held, pixels, pyramid->width, pyramid->half);
  return ac_pyramid_add_row (pyramid->smaller, y / 2, pyramid->half);
}
