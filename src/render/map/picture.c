/* Tiles painted one by one show seams once they are scaled or turned. So the result is made a block at a time, each
 * from a single mosaic of all the source pixels that it needs. */
#include "render/map/picture.h"

#include "render/drawing-painter.h"
#include "render/map/brush.h"
#include "render/map/tile-cache.h"

#include <math.h>
#include <string.h>

#define BLOCK_SIZE 256

typedef struct
{
  AcTileCache *tiles;
  const AcGround *ground;
  int level;
  AcRect bounds;           /* The level's pixels, of which the last row and column may be only partly picture. */
  AcVec size;              /* The picture's exact size in them. */
  cairo_matrix_t to_plane; /* From them. */
  cairo_matrix_t from_plane;
} Source;

AcRect
ac_picture_sheet (const AcGround *ground, double scale)
{
  AcVec extent = ac_ground_extent (ground);

  return (AcRect){ 0, 0, round (extent.x * scale), round (extent.y * scale) };
}

/* Bilinear filtering holds up to nearly a halving, and shrinking a finer level is sharper than enlarging a coarser. */
static int
choose_level (const AcGround *ground, double scale)
{
  double level = floor (0.1 - log2 (scale * ground->metres_per_pixel));
  int last = ac_tile_level_count (ground->width_px, ground->height_px) - 1;

  return (int) CLAMP (level, 0, last);
}

static bool
open_source (Source *source, AcTileCache *tiles, const AcGround *ground, double scale)
{
  int level = choose_level (ground, scale);
  AcVec size = { ldexp (ground->width_px, -level), ldexp (ground->height_px, -level) };
  AcVec corner = ac_ground_to_metres (ground, (AcVec){ 0, 0 });
  double zoom = ldexp (scale * ground->metres_per_pixel, level);

  *source = (Source){ tiles, ground, level, { 0, 0, ceil (size.x), ceil (size.y) }, size };
  cairo_matrix_init_translate (&source->to_plane, corner.x * scale, corner.y * scale);
  cairo_matrix_rotate (&source->to_plane, ground->rotation * G_PI / 180);
  cairo_matrix_scale (&source->to_plane, zoom, zoom * (1 + ground->stretch));
  source->from_plane = source->to_plane;
  return cairo_matrix_invert (&source->from_plane) == CAIRO_STATUS_SUCCESS;
}

static AcRect
source_pixel_at (const Source *source, double x, double y)
{
  cairo_matrix_transform_point (&source->from_plane, &x, &y);
  return (AcRect){ floor (x), floor (y), 1, 1 };
}

static AcRect
pixels_needed (const Source *source, AcRect block)
{
  AcRect box = source_pixel_at (source, block.x, block.y);

  box = ac_rect_union (box, source_pixel_at (source, block.x + block.width, block.y));
  box = ac_rect_union (box, source_pixel_at (source, block.x, block.y + block.height));
  box = ac_rect_union (box, source_pixel_at (source, block.x + block.width, block.y + block.height));
  return ac_rect_intersection (ac_rect_grow (box, 2), source->bounds);
}

static guchar *
pixel_address (cairo_surface_t *image, double x, double y)
{
  return cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image) + (gsize) x * 4;
}

/* Copies by hand, since cairo does not promise that two threads can paint from one surface. */
static void
copy_tile (cairo_surface_t *mosaic, AcRect box, const Source *source, AcTileAddress address)
{
  cairo_surface_t *tile = ac_tile_cache_get (source->tiles, source->ground->picture, address);

  if (!tile)
    return;

  AcRect place = { (double) address.column * AC_TILE_SIZE, (double) address.row * AC_TILE_SIZE,
                   cairo_image_surface_get_width (tile), cairo_image_surface_get_height (tile) };
  AcRect part = ac_rect_intersection (place, box);
  for (int row = 0; part.width > 0 && row < part.height; row++)
    memcpy (pixel_address (mosaic, part.x - box.x, part.y - box.y + row),
            pixel_address (tile, part.x - place.x, part.y - place.y + row), (gsize) part.width * 4);
  cairo_surface_destroy (tile);
}

static cairo_t *
begin_on_paper (AcRect box)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) box.width, (int) box.height);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  ac_brush_colour (cr, AC_MAP_PAPER, 1);
  cairo_paint (cr);
  cairo_translate (cr, -box.x, -box.y);
  return cr;
}

static cairo_surface_t *
make_mosaic (const Source *source, AcRect box)
{
  cairo_t *cr = begin_on_paper (box);
  cairo_surface_t *mosaic = cairo_get_target (cr);

  cairo_surface_flush (mosaic);
  for (int row = (int) (box.y / AC_TILE_SIZE); row < (box.y + box.height) / AC_TILE_SIZE; row++)
    for (int column = (int) (box.x / AC_TILE_SIZE); column < (box.x + box.width) / AC_TILE_SIZE; column++)
      copy_tile (mosaic, box, source, (AcTileAddress){ source->level, column, row });
  cairo_surface_mark_dirty (mosaic);
  ac_brush_colour (cr, AC_MAP_WHITE, AC_PICTURE_VEIL);
  cairo_paint (cr);
  return ac_sprite_end (cr);
}

static void
paint_block (cairo_t *cr, const Source *source, AcRect block)
{
  AcRect box = pixels_needed (source, block);

  if (box.width < 1 || box.height < 1)
    return;

  cairo_surface_t *mosaic = make_mosaic (source, box);
  cairo_save (cr);
  ac_brush_rectangle (cr, block);
  cairo_clip (cr);
  cairo_transform (cr, &source->to_plane);
  cairo_set_source_surface (cr, mosaic, box.x, box.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  ac_brush_rectangle (cr, ac_rect_intersection (box, (AcRect){ 0, 0, source->size.x, source->size.y }));
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (mosaic);
}

cairo_surface_t *
ac_picture_render (AcTileCache *tiles, const AcGround *ground, double scale, AcRect window)
{
  cairo_t *cr = begin_on_paper (window);
  Source source;

  if (tiles && ac_ground_has_picture (ground) && open_source (&source, tiles, ground, scale))
    for (int y = 0; y < window.height; y += BLOCK_SIZE)
      for (int x = 0; x < window.width; x += BLOCK_SIZE)
        paint_block (cr, &source,
                     ac_rect_intersection (window, (AcRect){ window.x + x, window.y + y, BLOCK_SIZE, BLOCK_SIZE }));
  return ac_sprite_end (cr);
}

cairo_surface_t *
ac_backdrop_render (const AcDrawing *backdrop, const AcGround *ground, double scale, AcRect window)
{
  cairo_t *cr = begin_on_paper (window);

  ac_paint_drawing (cr, backdrop, ac_picture_sheet (ground, scale));
  ac_brush_grain (cr, 0x8a7440, 0, 0.07, window);
  cairo_paint (cr);
  return ac_sprite_end (cr);
}
