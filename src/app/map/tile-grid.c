#include "app/map/tile-grid.h"

#include "base/array.h"
#include "render/map/brush.h"

#include <math.h>

static guint
hash_tile (gconstpointer data)
{
  const AcRect *tile = data;

  return (guint) (gint64) (tile->x / AC_SCREEN_TILE_SIZE) * 8191 + (guint) (gint64) (tile->y / AC_SCREEN_TILE_SIZE);
}

static gboolean
tiles_equal (gconstpointer first, gconstpointer second)
{
  const AcRect *a = first;
  const AcRect *b = second;

  return a->x == b->x && a->y == b->y;
}

AcTileGrid *
ac_tile_grid_new (double scale)
{
  AcTileGrid *grid = g_new (AcTileGrid, 1);

  grid->scale = scale;
  grid->images = g_hash_table_new_full (hash_tile, tiles_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  return grid;
}

void
ac_tile_grid_free (AcTileGrid *grid)
{
  g_hash_table_unref (grid->images);
  g_free (grid);
}

GArray *
ac_tiles_covering (AcRect window)
{
  const double size = AC_SCREEN_TILE_SIZE;
  GArray *tiles = ac_array_new (sizeof (AcRect), NULL);
  AcVec first = { floor (window.x / size) * size, floor (window.y / size) * size };

  if (window.width <= 0 || window.height <= 0)
    return tiles;
  for (int row = 0; first.y + row * size < window.y + window.height; row++)
    for (int column = 0; first.x + column * size < window.x + window.width; column++)
      *(AcRect *) ac_array_grow (tiles) = (AcRect){ first.x + column * size, first.y + row * size, size, size };
  return tiles;
}

cairo_surface_t *
ac_tile_grid_get (const AcTileGrid *grid, AcRect tile)
{
  return g_hash_table_lookup (grid->images, &tile);
}

void
ac_tile_grid_put (AcTileGrid *grid, AcRect tile, cairo_surface_t *image)
{
  g_hash_table_replace (grid->images, g_memdup2 (&tile, sizeof tile), image);
}

static gboolean
is_outside (gpointer tile, gpointer image, gpointer window)
{
  return !ac_rect_overlaps (*(AcRect *) tile, *(AcRect *) window);
}

void
ac_tile_grid_keep_only (AcTileGrid *grid, AcRect window)
{
  g_hash_table_foreach_remove (grid->images, is_outside, &window);
}

bool
ac_tile_grid_covers (const AcTileGrid *grid, double scale, AcRect window)
{
  AcRect own = ac_rect_scale (window, grid->scale / scale);

  if (own.width * own.height > (double) g_hash_table_size (grid->images) * AC_SCREEN_TILE_SIZE * AC_SCREEN_TILE_SIZE)
    return false;

  g_autoptr (GArray) tiles = ac_tiles_covering (own);
  AC_EACH (AcRect, tile, tiles)
    if (!ac_tile_grid_get (grid, *tile))
      return false;
  return true;
}

void
ac_paint_stretched (cairo_t *cr, cairo_surface_t *image, AcRect box, AcRect window)
{
  cairo_save (cr);
  ac_brush_rectangle (cr, ac_rect_intersection (box, window));
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / cairo_image_surface_get_width (image),
               box.height / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Both edges go to whole pixels, or seams would show between tiles. */
static AcRect
snap (AcRect box)
{
  AcVec corner = { round (box.x), round (box.y) };

  return (AcRect){ corner.x, corner.y, round (box.x + box.width) - corner.x, round (box.y + box.height) - corner.y };
}

void
ac_tile_grid_paint (const AcTileGrid *grid, cairo_t *cr, double scale, AcRect window)
{
  GHashTableIter iter;
  gpointer tile, image;

  g_hash_table_iter_init (&iter, grid->images);
  while (g_hash_table_iter_next (&iter, &tile, &image))
    {
      AcRect box = snap (ac_rect_scale (*(AcRect *) tile, scale / grid->scale));

      if (box.width > 0 && box.height > 0 && ac_rect_overlaps (box, window))
        ac_paint_stretched (cr, image, box, window);
    }
}
