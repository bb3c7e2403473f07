/* A picture file, opened to be read once, row by row, as 8-bit sRGB. */
#pragma once

#include "base/error.h"

#define AC_PICTURE_MAX_SIDE 100000
#define AC_PICTURE_MAX_MEGAPIXELS 1000

typedef struct AcPicture AcPicture;

/* The size is that of the upright picture. One that is stored on its side is `transposed`: turning it here would mean
 * holding all of it, so it gives its columns as rows. */
typedef struct
{
  int width, height;
  bool transposed;
} AcPictureShape;

/* Rows come one at a time, from the first to the last or from the last to the first. Give false to stop. */
typedef bool (*AcRowFunc) (gpointer data, int y, const guint8 *pixels);

/* Reads no pixels, so damage further into the file is found only by ac_picture_read. */
AcPicture *ac_picture_open (const char *path, GError **error);
void ac_picture_free (AcPicture *picture);

AcPictureShape ac_picture_shape (const AcPicture *picture);

/* Being stopped by `func` is not an error. */
bool ac_picture_read (AcPicture *picture, AcRowFunc func, gpointer data, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPicture, ac_picture_free)
