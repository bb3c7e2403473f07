/* A campaign file's map pictures. These take a path and not an engine, so that any thread may call them. */
#pragma once

#include "base/tile-stream.h"
#include "engine/request.h"

/* Stores a seekable tile stream, and gives the request that makes it the map. */
AcRequest *ac_campaign_add_picture (const char *path, FILE *tiles, GError **error);

typedef struct
{
  AcTileFunc read;
  gpointer data;
  GDestroyNotify destroy;
} AcTileSource;

bool ac_campaign_open_tiles (const char *path, AcTileSource *source, GError **error);

/* Where an entity names a picture: any record with a `picture` has its `width_px` and `height_px`, and a map its scale
 * too. They may be written through only if the entity is being edited. */
typedef struct
{
  char **name; /* NULL if it has no picture. */
  int *width, *height;
  double *metres_per_pixel;
} AcPictureUse;

AcPictureUse ac_picture_use (const AcEntity *entity);
