/* Map pictures in the campaign file. They never change, and are named by their contents. Each user opens its own
 * connection, so that tiles can be written and read away from the main thread. */
#pragma once

#include "base/tile-stream.h"

typedef struct
{
  char name[17];
  int width, height;
} AcPicture;

/* Copies a whole tile stream into the file, or nothing. The stream is read twice, so it must be seekable. */
bool ac_pictures_add (const char *path, FILE *tiles, AcPicture *picture, GError **error);

/* Copies a picture into another file, leaving off its finest levels until its tiles take no more than `most_bytes`. */
bool ac_pictures_copy (const char *from, const char *to, const char *name, gint64 most_bytes, AcPicture *copy,
                       GError **error);

typedef struct AcPictures AcPictures;

AcPictures *ac_pictures_open (const char *path, GError **error);
void ac_pictures_close (AcPictures *pictures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPictures, ac_pictures_close)

/* An AcTileFunc. */
GBytes *ac_pictures_read_tile (gpointer pictures, const char *name, AcTileAddress address);

/* Checks that every tile of a picture is there. */
bool ac_pictures_check (AcPictures *pictures, const char *name, int width, int height, GError **error);
