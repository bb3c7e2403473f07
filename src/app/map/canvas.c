#include "app/map/canvas.h"

#include "app/map/picture-layer.h"
#include "app/map/tile-grid.h"
#include "base/array.h"
#include "render/map/fingerprint.h"
#include "render/map/picture.h"
#include "render/map/scene-painter.h"

#define LIGHT_SURROUND 0xdcdad5U
#define DARK_SURROUND 0x1f2023U
#define SHEET_SHADOW 12
#define CURVE_TOLERANCE 0.25

/* A scene that bakes within this is baked afresh at every step of a zoom, so that its counters never change size. A
 * slower one is stretched until the zoom has rested. */
#define QUICK_BAKE_MICROSECONDS 25000
#define ZOOM_REST_MILLISECONDS 40

/* Whatever is not baked within this waits for the next frame, so that the window always answers. */
#define SLICE_MICROSECONDS 40000

struct AcCanvas
{
  AcCanvasFunc improved;
  gpointer data;
  AcTileCache *tiles;
  AcScene *scene;
  AcPaintbox paintbox;
  double text_scale;
  bool dark;

  /* Each is made when it is first needed. */
  AcPictureLayer *picture;
  AcLayout *layout;
  AcTileGrid *baked;

  AcTileGrid *stand_in; /* From an earlier scale, until `baked` covers the window. */
  bool moving_on;

  gint64 spent;     /* On `baked`; negative once it has covered the window. */
  gint64 bake_time; /* Of the last whole window. */
  guint zoom_rest, next_slice;
};

/* Set on a baked tile that is shown only until it can be baked again. */
static const cairo_user_data_key_t outdated_key;

/* Of what a baked tile shows over its picture. */
static const cairo_user_data_key_t fingerprint_key;

static void
outdate (gpointer tile, gpointer image, gpointer canvas)
{
  cairo_surface_set_user_data (image, &outdated_key, canvas, NULL);
}

static void
discard_baked (AcCanvas *canvas)
{
  g_clear_pointer (&canvas->baked, ac_tile_grid_free);
  g_clear_pointer (&canvas->stand_in, ac_tile_grid_free);
  g_clear_handle_id (&canvas->zoom_rest, g_source_remove);
  g_clear_handle_id (&canvas->next_slice, g_source_remove);
}

static void
discard_picture (AcCanvas *canvas)
{
  g_clear_pointer (&canvas->picture, ac_picture_layer_free);
  discard_baked (canvas);
}

AcCanvas *
ac_canvas_new (AcCanvasFunc improved, gpointer data)
{
  AcCanvas *canvas = g_new (AcCanvas, 1);

  *canvas = (AcCanvas){ .improved = improved, .data = data, .paintbox = ac_paintbox_make (1), .text_scale = 1 };
  return canvas;
}

void
ac_canvas_free (AcCanvas *canvas)
{
  discard_picture (canvas);
  g_clear_pointer (&canvas->layout, ac_layout_free);
  g_clear_pointer (&canvas->scene, ac_scene_unref);
  g_clear_pointer (&canvas->tiles, ac_tile_cache_unref);
  ac_paintbox_clear (&canvas->paintbox);
  g_free (canvas);
}

void
ac_canvas_set_tiles (AcCanvas *canvas, AcTileCache *tiles)
{
  if (tiles == canvas->tiles)
    return;
  discard_picture (canvas);
  g_clear_pointer (&canvas->tiles, ac_tile_cache_unref);
  canvas->tiles = tiles ? ac_tile_cache_ref (tiles) : NULL;
}

bool
ac_grounds_lie_alike (const AcGround *a, const AcGround *b)
{
  return g_strcmp0 (a->picture, b->picture) == 0 && a->width_px == b->width_px && a->height_px == b->height_px
         && a->metres_per_pixel == b->metres_per_pixel && a->rotation == b->rotation && a->stretch == b->stretch;
}

bool
ac_canvas_set_scene (AcCanvas *canvas, AcScene *scene)
{
  g_autoptr (AcScene) old = canvas->scene;
  bool new_ground = !old || !scene || !ac_grounds_lie_alike (&old->ground, &scene->ground);

  canvas->scene = scene ? ac_scene_ref (scene) : NULL;
  g_clear_pointer (&canvas->layout, ac_layout_free);
  if (canvas->moving_on && canvas->baked)
    g_hash_table_foreach (canvas->baked->images, outdate, canvas);
  else
    discard_baked (canvas);
  canvas->moving_on = false;
  if (new_ground || old->backdrop != scene->backdrop)
    discard_picture (canvas);
  return new_ground;
}

void
ac_canvas_move_on (AcCanvas *canvas)
{
  canvas->moving_on = true;
}

bool
ac_canvas_is_stretching (const AcCanvas *canvas)
{
  return canvas->zoom_rest != 0;
}

bool
ac_canvas_set_style (AcCanvas *canvas, int pixel_ratio, double text_scale, bool dark)
{
  bool same_paints = pixel_ratio == canvas->paintbox.pixel_ratio && text_scale == canvas->text_scale;

  if (same_paints && dark == canvas->dark)
    return false;
  if (!same_paints)
    {
      discard_picture (canvas);
      g_clear_pointer (&canvas->layout, ac_layout_free);
      ac_paintbox_clear (&canvas->paintbox);
      canvas->paintbox =
          (AcPaintbox){ pixel_ratio, ac_lettering_new_scaled (pixel_ratio, text_scale), ac_emblems_new (pixel_ratio) };
    }
  canvas->text_scale = text_scale;
  canvas->dark = dark;
  discard_baked (canvas);
  return true;
}

const AcPaintbox *
ac_canvas_paintbox (const AcCanvas *canvas)
{
  return &canvas->paintbox;
}

const AcLayout *
ac_canvas_layout (AcCanvas *canvas, double scale)
{
  if (canvas->layout && canvas->layout->scale != scale)
    g_clear_pointer (&canvas->layout, ac_layout_free);
  if (!canvas->layout)
    canvas->layout = ac_layout_new (canvas->scene, scale, canvas->paintbox.lettering, NULL);
  return canvas->layout;
}

static void
paint_surround (const AcCanvas *canvas, cairo_t *cr, AcRect sheet, AcRect window)
{
  AcRect near = ac_rect_grow (window, 2 * SHEET_SHADOW);
  AcRect shadow = { sheet.x, sheet.y + 2, sheet.width, sheet.height };

  ac_brush_colour (cr, canvas->dark ? DARK_SURROUND : LIGHT_SURROUND, 1);
  cairo_paint (cr);
  if (!ac_rect_overlaps (shadow, near))
    return;
  ac_brush_shadow (cr, ac_rect_intersection (shadow, near), 0, SHEET_SHADOW, canvas->dark ? 0.5 : 0.18);
  ac_brush_rectangle (cr, ac_rect_intersection (ac_rect_grow (sheet, 1), near));
  cairo_set_source_rgba (cr, 0, 0, 0, 0.16);
  cairo_fill (cr);
}

static void
paint_blank_sheet (cairo_t *cr, AcRect part)
{
  ac_brush_rectangle (cr, part);
  ac_brush_colour (cr, AC_MAP_PAPER, 1);
  cairo_fill_preserve (cr);
  ac_brush_grain (cr, 0x8a7440, 0, 0.06, part);
  cairo_fill (cr);
}

static void
paint_ground (const AcCanvas *canvas, cairo_t *cr, double scale, AcRect window)
{
  AcRect sheet = ac_picture_sheet (&canvas->scene->ground, scale);
  AcRect part = ac_rect_intersection (sheet, window);

  if (!ac_rect_encloses (sheet, window))
    paint_surround (canvas, cr, sheet, window);
  if (part.width <= 0 || part.height <= 0)
    return;
  if (canvas->picture)
    ac_picture_layer_paint (canvas->picture, cr, scale, part);
  else
    paint_blank_sheet (cr, part);
}

static cairo_surface_t *
bake_tile (AcCanvas *canvas, double scale, AcRect tile)
{
  int ratio = canvas->paintbox.pixel_ratio;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, AC_SCREEN_TILE_SIZE * ratio, AC_SCREEN_TILE_SIZE * ratio);
  cairo_t *cr = cairo_create (image);

  cairo_set_tolerance (cr, CURVE_TOLERANCE);
  cairo_scale (cr, ratio, ratio);
  cairo_translate (cr, -tile.x, -tile.y);
  paint_ground (canvas, cr, scale, tile);
  ac_paint_layout (cr, &canvas->paintbox, ac_canvas_layout (canvas, scale), tile);
  cairo_destroy (cr);

  guint64 fingerprint;
  if (ac_layout_fingerprint (ac_canvas_layout (canvas, scale), tile, &fingerprint))
    cairo_surface_set_user_data (image, &fingerprint_key, g_memdup2 (&fingerprint, sizeof fingerprint), g_free);
  return image;
}

static void
on_sharpened (gpointer data, double scale, AcRect tile)
{
  AcCanvas *canvas = data;

  if (!canvas->baked || canvas->baked->scale != scale)
    return;

  cairo_surface_t *image = ac_tile_grid_get (canvas->baked, tile);
  if (image)
    {
      outdate (NULL, image, canvas);
      cairo_surface_set_user_data (image, &fingerprint_key, NULL, NULL);
    }
  if (image || canvas->stand_in)
    canvas->improved (canvas->data);
}

static void
prepare_picture (AcCanvas *canvas, double scale, AcRect window)
{
  const AcScene *scene = canvas->scene;

  if (!canvas->picture && (scene->backdrop || (canvas->tiles && ac_ground_has_picture (&scene->ground))))
    canvas->picture = ac_picture_layer_new (canvas->tiles, scene, canvas->paintbox.pixel_ratio, on_sharpened, canvas);
  if (canvas->picture)
    ac_picture_layer_prepare (canvas->picture, scale, window);
}

static void
on_next_slice (gpointer data)
{
  AcCanvas *canvas = data;

  canvas->next_slice = 0;
  canvas->improved (canvas->data);
}

/* A new scene seldom differs from the last in more than a few tiles. */
static void
renew_if_unchanged (AcCanvas *canvas, AcRect tile)
{
  cairo_surface_t *image = ac_tile_grid_get (canvas->baked, tile);
  const guint64 *baked = image ? cairo_surface_get_user_data (image, &fingerprint_key) : NULL;
  guint64 wanted;

  if (baked && cairo_surface_get_user_data (image, &outdated_key)
      && ac_layout_fingerprint (ac_canvas_layout (canvas, canvas->baked->scale), tile, &wanted) && wanted == *baked)
    cairo_surface_set_user_data (image, &outdated_key, NULL, NULL);
}

/* After a slow scene's zoom, baking over a picture that is about to sharpen would double the work. */
static bool
is_due (const AcCanvas *canvas, AcRect tile)
{
  cairo_surface_t *image = ac_tile_grid_get (canvas->baked, tile);

  if (image)
    return cairo_surface_get_user_data (image, &outdated_key) != NULL;
  return !canvas->stand_in || canvas->bake_time <= QUICK_BAKE_MICROSECONDS || !canvas->picture
         || ac_picture_layer_is_sharp (canvas->picture, tile);
}

/* Gives whether there was time for all that is due. */
static bool
bake_slice (AcCanvas *canvas, AcRect window)
{
  g_autoptr (GArray) tiles = ac_tiles_covering (window);
  gint64 start = g_get_monotonic_time ();
  bool begun = false;

  ac_tile_grid_keep_only (canvas->baked, ac_rect_grow (window, AC_SCREEN_TILE_SIZE));
  AC_EACH (AcRect, tile, tiles)
    {
      renew_if_unchanged (canvas, *tile);
      if (!is_due (canvas, *tile))
        continue;
      if (begun && g_get_monotonic_time () - start > SLICE_MICROSECONDS)
        return false;
      ac_tile_grid_put (canvas->baked, *tile, bake_tile (canvas, canvas->baked->scale, *tile));
      begun = true;
    }
  return true;
}

static bool
bake (AcCanvas *canvas, AcRect window)
{
  gint64 start = g_get_monotonic_time ();
  bool finished = bake_slice (canvas, window);

  if (!finished && !canvas->next_slice)
    canvas->next_slice = g_idle_add_once (on_next_slice, canvas);
  if (canvas->spent < 0)
    return finished;
  canvas->spent += g_get_monotonic_time () - start;
  if (ac_tile_grid_covers (canvas->baked, canvas->baked->scale, window))
    {
      canvas->bake_time = canvas->spent;
      canvas->spent = -1;
      g_clear_pointer (&canvas->stand_in, ac_tile_grid_free);
    }
  return finished;
}

static void
on_zoom_rested (gpointer data)
{
  AcCanvas *canvas = data;

  canvas->zoom_rest = 0;
  canvas->improved (canvas->data);
}

/* A scale that was left half baked would make a worse stand-in than the one before it. */
static void
change_scale (AcCanvas *canvas, double scale)
{
  if (canvas->baked && !canvas->stand_in)
    canvas->stand_in = g_steal_pointer (&canvas->baked);
  g_clear_pointer (&canvas->baked, ac_tile_grid_free);
  canvas->baked = ac_tile_grid_new (scale);
  canvas->spent = 0;
  g_clear_handle_id (&canvas->zoom_rest, g_source_remove);
  if (canvas->stand_in && canvas->bake_time > QUICK_BAKE_MICROSECONDS)
    canvas->zoom_rest = g_timeout_add_once (ZOOM_REST_MILLISECONDS, on_zoom_rested, canvas);
}

static void
paint_stand_in (const AcCanvas *canvas, cairo_t *cr, double scale, AcRect part)
{
  if (!canvas->stand_in || !ac_tile_grid_covers (canvas->stand_in, scale, part))
    paint_ground (canvas, cr, scale, part);
  if (canvas->stand_in)
    ac_tile_grid_paint (canvas->stand_in, cr, scale, part);
}

bool
ac_canvas_paint (AcCanvas *canvas, cairo_t *cr, double scale, AcRect window)
{
  prepare_picture (canvas, scale, window);
  if (!canvas->baked || canvas->baked->scale != scale)
    change_scale (canvas, scale);

  bool finished = !canvas->zoom_rest && bake (canvas, window);
  g_autoptr (GArray) tiles = ac_tiles_covering (window);
  AcRect gap = { 0 };

  AC_EACH (AcRect, tile, tiles)
    if (!ac_tile_grid_get (canvas->baked, *tile))
      gap = gap.width > 0 ? ac_rect_union (gap, *tile) : *tile;
  if (gap.width > 0)
    paint_stand_in (canvas, cr, scale, ac_rect_intersection (gap, window));
  ac_tile_grid_paint (canvas->baked, cr, scale, window);
  return finished && gap.width == 0;
}
