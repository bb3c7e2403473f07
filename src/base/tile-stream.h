/* The stream in which the tiler hands a picture over: a header, every tile of every level in any order, and an end
 * mark. Level 0 is the full size; each further level halves it, rounding up, and the last fits in one tile. Tiles are
 * JPEG, AC_TILE_SIZE square except along the right and bottom edges. */
#pragma once

#include "base/error.h"

#include <stdio.h>

#define AC_TILE_SIZE 256

typedef struct
{
  int level, column, row;
} AcTileAddress;

/* Gives a tile's JPEG bytes, or NULL if there is no such tile. Any thread may call it. */
typedef GBytes *(*AcTileFunc) (gpointer data, const char *picture, AcTileAddress address);

int ac_tile_level_count (int width, int height);
int ac_tile_count (int width, int height);

bool ac_tile_stream_write_header (FILE *stream, int width, int height);
bool ac_tile_stream_write_tile (FILE *stream, AcTileAddress address, const void *jpeg, gsize length);
bool ac_tile_stream_write_end (FILE *stream);

bool ac_tile_stream_read_header (FILE *stream, int *width, int *height, GError **error);

/* At the end mark this succeeds with `*jpeg` NULL. A stream that stops without one is an error. */
bool ac_tile_stream_read_tile (FILE *stream, AcTileAddress *address, GBytes **jpeg, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)
