/* Square images of the plane at one scale. */
#pragma once

#include "render/map/rect.h"

#include <cairo.h>

#define AC_SCREEN_TILE_SIZE 256

typedef struct
{
  double scale;
  GHashTable *images;
} AcTileGrid;

AcTileGrid *ac_tile_grid_new (double scale);
void ac_tile_grid_free (AcTileGrid *grid);

/* The AcRect of each tile that `window` touches. */
GArray *ac_tiles_covering (AcRect window);

/* NULL if that tile has no image yet. */
cairo_surface_t *ac_tile_grid_get (const AcTileGrid *grid, AcRect tile);

/* Takes the image, which may have any number of device pixels. */
void ac_tile_grid_put (AcTileGrid *grid, AcRect tile, cairo_surface_t *image);
void ac_tile_grid_keep_only (AcTileGrid *grid, AcRect window);

/* For these two, `window` is in the plane at `scale`, which need not be the grid's own. */
bool ac_tile_grid_covers (const AcTileGrid *grid, double scale, AcRect window);
void ac_tile_grid_paint (const AcTileGrid *grid, cairo_t *cr, double scale, AcRect window);

/* Fills `box` with an image. */
void ac_paint_stretched (cairo_t *cr, cairo_surface_t *image, AcRect box, AcRect window);
