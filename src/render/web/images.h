/* Pictures for a web page, each as a data URI. */
#pragma once

#include "render/map-painter.h"
#include "render/map/grid.h"

/* In pixels, with the counter's middle at its own. */
#define AC_SPRITE_WIDTH 140
#define AC_SPRITE_HEIGHT 60

/* The whole picture or backdrop with its grid, as large and sharp as fits in `most_bytes`. */
char *ac_web_base_map (AcTileCache *tiles, const AcScene *scene, gsize most_bytes);

/* Part of a scene, as on paper. */
char *ac_web_extract (AcTileCache *tiles, const AcScene *scene, AcRect area);

/* What lies under a drawing, over the whole of it. */
char *ac_web_underlay (AcTileCache *tiles, const AcDrawing *drawing);

/* A counter's emblem, or its block if it has a face. */
char *ac_web_sprite (const AcCounter *counter);

/* A block's zoom for each pixel to the metre, while it is neither at its least nor at its most. */
double ac_web_block_growth (const AcCounter *counter);

/* Of AcGridLine: those on the base map. May be NULL. */
GArray *ac_web_grid_lines (const AcScene *scene, bool east);
