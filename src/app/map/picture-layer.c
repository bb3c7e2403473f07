#include "app/map/picture-layer.h"

#include "app/map/tile-grid.h"
#include "base/array.h"
#include "render/map/picture.h"

#include <gio/gio.h>
#include <math.h>

#define OVERVIEW_SIZE 512
#define BATCH_SIZE 12

/* Shrunk further than this, sharp tiles shimmer and the overview looks better. */
#define MAX_STAND_IN_SHRINK 3

/* A picture's tiles, or else a backdrop. */
typedef struct
{
  AcTileCache *tiles;
  AcDrawing *backdrop;
  AcGround ground;
} Source;

struct AcPictureLayer
{
  Source source;
  int pixel_ratio;
  AcSharpenedFunc sharpened;
  gpointer data;

  cairo_surface_t *overview;
  AcTileGrid *stand_in; /* From an earlier scale. */
  AcTileGrid *sharp;
  AcRect window;
  GCancellable *working; /* Set while a batch is out. */
};

/* Has its own copy of everything, since the layer may be freed while it is out. */
typedef struct
{
  Source source;
  int pixel_ratio;
  double scale;
  GArray *boxes;
  cairo_surface_t *images[BATCH_SIZE];
} Batch;

static void start_batch (AcPictureLayer *layer);

static Source
copy_source (Source source)
{
  source.tiles = source.tiles ? ac_tile_cache_ref (source.tiles) : NULL;
  source.backdrop = source.backdrop ? ac_drawing_ref (source.backdrop) : NULL;
  source.ground.picture = g_strdup (source.ground.picture);
  return source;
}

static void
clear_source (Source *source)
{
  g_clear_pointer (&source->tiles, ac_tile_cache_unref);
  g_clear_pointer (&source->backdrop, ac_drawing_unref);
  g_free (source->ground.picture);
}

static cairo_surface_t *
render (const Source *source, double scale, AcRect window)
{
  if (source->backdrop)
    return ac_backdrop_render (source->backdrop, &source->ground, scale, window);
  return ac_picture_render (source->tiles, &source->ground, scale, window);
}

static cairo_surface_t *
make_overview (const Source *source)
{
  AcVec extent = ac_ground_extent (&source->ground);
  double scale = OVERVIEW_SIZE / fmax (1, fmax (extent.x, extent.y));
  AcRect sheet = ac_picture_sheet (&source->ground, scale);

  return render (source, scale, (AcRect){ 0, 0, fmax (sheet.width, 1), fmax (sheet.height, 1) });
}

AcPictureLayer *
ac_picture_layer_new (AcTileCache *tiles, const AcScene *scene, int pixel_ratio, AcSharpenedFunc sharpened,
                      gpointer data)
{
  AcPictureLayer *layer = g_new (AcPictureLayer, 1);

  *layer =
      (AcPictureLayer){ copy_source ((Source){ tiles, scene->backdrop, scene->ground }), pixel_ratio, sharpened, data };
  layer->overview = make_overview (&layer->source);
  layer->stand_in = ac_tile_grid_new (1);
  layer->sharp = ac_tile_grid_new (1);
  return layer;
}

void
ac_picture_layer_free (AcPictureLayer *layer)
{
  g_cancellable_cancel (layer->working);
  g_clear_object (&layer->working);
  ac_tile_grid_free (layer->sharp);
  ac_tile_grid_free (layer->stand_in);
  cairo_surface_destroy (layer->overview);
  clear_source (&layer->source);
  g_free (layer);
}

static void
free_batch (Batch *batch)
{
  for (int i = 0; i < BATCH_SIZE; i++)
    cairo_surface_destroy (batch->images[i]);
  g_array_unref (batch->boxes);
  clear_source (&batch->source);
  g_free (batch);
}

static void
render_batch (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;

  for (guint i = 0; i < batch->boxes->len && !g_cancellable_is_cancelled (cancellable); i++)
    batch->images[i] = render (&batch->source, batch->scale * batch->pixel_ratio,
                               ac_rect_scale (g_array_index (batch->boxes, AcRect, i), batch->pixel_ratio));
  g_task_return_boolean (task, TRUE);
}

static void
accept_batch (AcPictureLayer *layer, Batch *batch)
{
  for (guint i = 0; i < batch->boxes->len && batch->scale == layer->sharp->scale; i++)
    {
      AcRect tile = g_array_index (batch->boxes, AcRect, i);

      ac_tile_grid_put (layer->sharp, tile, g_steal_pointer (&batch->images[i]));
      layer->sharpened (layer->data, batch->scale, tile);
    }
  g_clear_object (&layer->working);
  start_batch (layer);
}

/* The batch is freed here and not by its task, so that the tile cache's last reference goes in the main thread. */
static void
on_batch_done (GObject *source, GAsyncResult *result, gpointer layer)
{
  Batch *batch = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    accept_batch (layer, batch);
  free_batch (batch);
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer centre)
{
  double difference = ac_vec_distance (ac_rect_centre (*(const AcRect *) a), *(AcVec *) centre)
                      - ac_vec_distance (ac_rect_centre (*(const AcRect *) b), *(AcVec *) centre);

  return (difference > 0) - (difference < 0);
}

/* A batch of them at most, from the middle outwards. */
static GArray *
missing_tiles (const AcPictureLayer *layer, AcRect window)
{
  AcRect sheet = ac_picture_sheet (&layer->source.ground, layer->sharp->scale);
  GArray *tiles = ac_tiles_covering (ac_rect_intersection (window, sheet));
  AcVec centre = ac_rect_centre (window);

  for (guint i = tiles->len; i > 0; i--)
    if (ac_tile_grid_get (layer->sharp, g_array_index (tiles, AcRect, i - 1)))
      g_array_remove_index_fast (tiles, i - 1);
  g_array_sort_with_data (tiles, compare_nearness, &centre);
  return g_array_set_size (tiles, MIN (tiles->len, BATCH_SIZE));
}

static void
start_batch (AcPictureLayer *layer)
{
  g_autoptr (GArray) in_view = missing_tiles (layer, layer->window);
  g_autoptr (GArray) boxes = in_view->len > 0
                                 ? g_array_ref (in_view)
                                 : missing_tiles (layer, ac_rect_grow (layer->window, AC_SCREEN_TILE_SIZE));

  if (in_view->len == 0)
    g_hash_table_remove_all (layer->stand_in->images);
  if (boxes->len == 0)
    return;

  Batch *batch = g_new (Batch, 1);
  *batch = (Batch){ copy_source (layer->source), layer->pixel_ratio, layer->sharp->scale, g_array_ref (boxes) };
  layer->working = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, layer->working, on_batch_done, layer);
  g_task_set_task_data (task, batch, NULL);
  g_task_run_in_thread (task, render_batch);
}

/* A scale that was only passed through leaves a few tiles, which would make a worse stand-in than the one before. */
static void
change_scale (AcPictureLayer *layer, double scale)
{
  g_autoptr (GArray) missing = missing_tiles (layer, layer->window);

  if (missing->len == 0 || g_hash_table_size (layer->stand_in->images) == 0)
    {
      ac_tile_grid_free (layer->stand_in);
      layer->stand_in = layer->sharp;
    }
  else
    ac_tile_grid_free (layer->sharp);
  layer->sharp = ac_tile_grid_new (scale);
  g_cancellable_cancel (layer->working);
  g_clear_object (&layer->working);
}

bool
ac_picture_layer_is_sharp (const AcPictureLayer *layer, AcRect tile)
{
  AcRect part = ac_rect_intersection (tile, ac_picture_sheet (&layer->source.ground, layer->sharp->scale));

  return part.width <= 0 || part.height <= 0 || ac_tile_grid_get (layer->sharp, tile);
}

void
ac_picture_layer_prepare (AcPictureLayer *layer, double scale, AcRect window)
{
  if (scale != layer->sharp->scale)
    change_scale (layer, scale);
  layer->window = window;
  ac_tile_grid_keep_only (layer->sharp, ac_rect_grow (window, 1.5 * AC_SCREEN_TILE_SIZE));
  if (!layer->working)
    start_batch (layer);
}

void
ac_picture_layer_paint (const AcPictureLayer *layer, cairo_t *cr, double scale, AcRect window)
{
  bool stand_in_fits = scale * MAX_STAND_IN_SHRINK > layer->stand_in->scale;

  if (scale == layer->sharp->scale && ac_tile_grid_covers (layer->sharp, scale, window))
    {
      ac_tile_grid_paint (layer->sharp, cr, scale, window);
      return;
    }
  if (!stand_in_fits || !ac_tile_grid_covers (layer->stand_in, scale, window))
    ac_paint_stretched (cr, layer->overview, ac_picture_sheet (&layer->source.ground, scale), window);
  if (stand_in_fits)
    ac_tile_grid_paint (layer->stand_in, cr, scale, window);
}
