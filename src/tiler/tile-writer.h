/* Writes a tile stream. Tiles are compressed on several cores, yet written in the order in which they were added. */
#pragma once

#include "base/tile-stream.h"

#define AC_PIXEL_BYTES 3

typedef struct AcTileWriter AcTileWriter;

/* Sends the header at once, so that the reader can show progress. */
AcTileWriter *ac_tile_writer_new (FILE *stream, int width, int height);
void ac_tile_writer_free (AcTileWriter *writer);

/* Takes ownership of `pixels`. Gives false once writing has failed; ac_tile_writer_finish then says why. */
bool ac_tile_writer_add (AcTileWriter *writer, AcTileAddress address, guint8 *pixels, int width, int height);

/* Writes the waiting tiles and the end mark. */
bool ac_tile_writer_finish (AcTileWriter *writer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcTileWriter, ac_tile_writer_free)
