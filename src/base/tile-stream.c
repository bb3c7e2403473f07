#include "base/tile-stream.h"

#include "base/language.h"

#define MAGIC 0x31544341U /* "ACT1" */
#define MAX_SIDE 1000000
#define MAX_TILE_BYTES (1024 * 1024)

/* The header and each tile's preamble are both four little-endian words. */
typedef struct
{
  guint32 word[4];
} Preamble;

static int
tiles_along (int pixels)
{
  return (pixels + AC_TILE_SIZE - 1) / AC_TILE_SIZE;
}

int
ac_tile_level_count (int width, int height)
{
  int levels = 1;

  for (int side = MAX (width, height); side > AC_TILE_SIZE; side = (side + 1) / 2)
    levels++;
  return levels;
}

int
ac_tile_count (int width, int height)
{
  int count = 0;

  for (int level = ac_tile_level_count (width, height); level > 0; level--)
    {
      count += tiles_along (width) * tiles_along (height);
      width = (width + 1) / 2;
      height = (height + 1) / 2;
    }
  return count;
}

static bool
write_preamble (FILE *stream, Preamble preamble)
{
  for (gsize i = 0; i < G_N_ELEMENTS (preamble.word); i++)
    preamble.word[i] = GUINT32_TO_LE (preamble.word[i]);
  return fwrite (&preamble, sizeof preamble, 1, stream) == 1;
}

static bool
read_preamble (FILE *stream, Preamble *preamble)
{
  if (fread (preamble, sizeof *preamble, 1, stream) != 1)
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS (preamble->word); i++)
    preamble->word[i] = GUINT32_FROM_LE (preamble->word[i]);
  return true;
}

static bool
broken (GError **error)
{
  return ac_fail_file (error, _ ("The map’s tiles are incomplete."));
}

bool
ac_tile_stream_write_header (FILE *stream, int width, int height)
{
  return write_preamble (stream, (Preamble){ { MAGIC, width, height, AC_TILE_SIZE } });
}

bool
ac_tile_stream_write_tile (FILE *stream, AcTileAddress address, const void *jpeg, gsize length)
{
  return write_preamble (stream, (Preamble){ { address.level, address.column, address.row, length } })
         && fwrite (jpeg, length, 1, stream) == 1;
}

bool
ac_tile_stream_write_end (FILE *stream)
{
  return write_preamble (stream, (Preamble){ { 0 } }) && fflush (stream) == 0;
}

bool
ac_tile_stream_read_header (FILE *stream, int *width, int *height, GError **error)
{
  Preamble header;

  if (!read_preamble (stream, &header) || header.word[0] != MAGIC || header.word[1] < 1 || header.word[1] > MAX_SIDE
      || header.word[2] < 1 || header.word[2] > MAX_SIDE || header.word[3] != AC_TILE_SIZE)
    return broken (error);
  *width = (int) header.word[1];
  *height = (int) header.word[2];
  return true;
}

bool
ac_tile_stream_read_tile (FILE *stream, AcTileAddress *address, GBytes **jpeg, GError **error)
{
  Preamble tile;

  *jpeg = NULL;
  if (!read_preamble (stream, &tile) || tile.word[3] > MAX_TILE_BYTES)
    return broken (error);
  if (tile.word[3] == 0)
    return true;

  g_autofree char *data = g_malloc (tile.word[3]);
  if (fread (data, tile.word[3], 1, stream) != 1)
    return broken (error);
  *address = (AcTileAddress){ (int) tile.word[0], (int) tile.word[1], (int) tile.word[2] };
  *jpeg = g_bytes_new_take (g_steal_pointer (&data), tile.word[3]);
  return true;
}
