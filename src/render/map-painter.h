/* Paints a scene on any cairo surface: the one painter behind the screen, the printer and exports. */
#pragma once

#include "base/tile-stream.h"
#include "view/scene.h"

#include <cairo.h>

/* Decodes a campaign's map tiles on demand, and keeps a bounded number of them. Any thread may use it. */
typedef struct AcTileCache AcTileCache;

/* `destroy` is called on `data` when the last reference goes. */
AcTileCache *ac_tile_cache_new (AcTileFunc read_tile, gpointer data, GDestroyNotify destroy);
AcTileCache *ac_tile_cache_ref (AcTileCache *cache);
void ac_tile_cache_unref (AcTileCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcTileCache, ac_tile_cache_unref)

/* Fills `frame`, in points, with at least `area` of the scene, in metres, and adds a true scale bar. */
void ac_paint_map_extract (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, AcRect area, AcRect frame);
