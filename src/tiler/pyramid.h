/* Cuts a picture's rows into the tiles of every level, holding only one strip of tiles for each. */
#pragma once

#include "tiler/picture.h"
#include "tiler/tile-writer.h"

typedef struct AcPyramid AcPyramid;

/* `writer` must outlive the pyramid. */
AcPyramid *ac_pyramid_new (AcPictureShape shape, AcTileWriter *writer);
void ac_pyramid_free (AcPyramid *pyramid);

/* Takes rows as an AcRowFunc does; the last of them completes every level. Gives false once writing has failed. */
bool ac_pyramid_add_row (AcPyramid *pyramid, int y, const guint8 *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPyramid, ac_pyramid_free)
