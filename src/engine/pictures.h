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
