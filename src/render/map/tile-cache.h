#pragma once

#include "render/map-painter.h"

/* The most decoded tiles that a cache keeps: 24 MB. */
#define AC_TILE_CACHE_CAPACITY 96

/* A new reference to a tile's RGB24 pixels, which other threads may be reading; NULL if it is missing or damaged. */
cairo_surface_t *ac_tile_cache_get (AcTileCache *cache, const char *picture, AcTileAddress address);
