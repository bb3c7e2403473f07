#include "render/web/images.h"

#include "render/map/block.h"
#include "render/map/counter-painter.h"
#include "render/map/grid.h"
#include "render/map/jpeg.h"
#include "render/map/lattice-painter.h"
#include "render/map/picture.h"
#include "render/underlay.h"
#include "render/web/html.h"

#include <math.h>

/* Older phones refuse a larger picture. */
#define MOST_DOTS 12e6
#define MOST_DOTS_A_SIDE 8000

#define DRAWN_DOTS 4e6
#define BLANK_DOTS 2e6
#define QUALITY 72
#define LEAST_QUALITY 45
#define GRID_WEIGHT 2
#define LATTICE_WEIGHT 3.5
#define NUMBERED_CELL 50
#define SPRITE_RATIO 3
#define EXTRACT_POINTS 300
#define EXTRACT_RATIO 3
#define UNDERLAY_DOTS 480

/* Takes the image. */
static char *
jpeg_uri (cairo_surface_t *image)
{
  g_autoptr (GBytes) jpeg = ac_jpeg_encode (image, QUALITY);

  cairo_surface_destroy (image);
  return ac_html_data_uri ("image/jpeg", jpeg);
}

static double
finest_scale (const AcScene *scene)
{
  AcVec extent = ac_ground_extent (&scene->ground);
  bool scanned = !scene->backdrop && ac_ground_has_picture (&scene->ground);
  double dots = scanned ? MOST_DOTS : scene->backdrop ? DRAWN_DOTS : BLANK_DOTS;
  double scale = fmin (sqrt (dots / (extent.x * extent.y)), MOST_DOTS_A_SIDE / fmax (extent.x, extent.y));

  return scanned ? fmin (scale, 1 / scene->ground.metres_per_pixel) : scale;
}

/* The page numbers the lines, so they stay the same ones if the picture has to shrink. */
static double
grid_scale (const AcScene *scene)
{
  return finest_scale (scene) / GRID_WEIGHT;
}

GArray *
ac_web_grid_lines (const AcScene *scene, bool east)
{
  return ac_scene_has_scale (scene) ? ac_grid_lines (&scene->ground, grid_scale (scene), east) : NULL;
}

/* Its lines are heavy, to be seen when the picture is shrunk, unless finer ones would leave room for the numbers. */
static void
add_lattice (cairo_surface_t *image, const AcScene *scene, double scale)
{
  if (!scene->lattice.shape)
    return;

  double drawn = fmin (fmax (NUMBERED_CELL / ac_lattice_fit (&scene->lattice).size, scale / LATTICE_WEIGHT), scale);
  g_autoptr (AcLettering) lettering = ac_lettering_new (AC_VECTORS);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale / drawn, scale / drawn);
  ac_paint_lattice (cr, lettering, scene, drawn, ac_picture_sheet (&scene->ground, drawn));
  cairo_destroy (cr);
}

static cairo_surface_t *
render_base (AcTileCache *tiles, const AcScene *scene, double scale)
{
  const AcGround *ground = &scene->ground;
  AcRect sheet = ac_picture_sheet (ground, scale);

  sheet.width = fmax (sheet.width, 1);
  sheet.height = fmax (sheet.height, 1);

  cairo_surface_t *image = scene->backdrop ? ac_backdrop_render (scene->backdrop, ground, scale, sheet)
                                           : ac_picture_render (tiles, ground, scale, sheet);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale / grid_scale (scene), scale / grid_scale (scene));
  if (ac_scene_has_scale (scene))
    ac_paint_grid_lines (cr, ground, grid_scale (scene), ac_picture_sheet (ground, grid_scale (scene)), GRID_WEIGHT);
  cairo_destroy (cr);
  add_lattice (image, scene, scale);
  return image;
}

/* A grainy scan gives up some quality first, and then size. */
char *
ac_web_base_map (AcTileCache *tiles, const AcScene *scene, gsize most_bytes)
{
  double most = (double) most_bytes * 3 / 4;
  double scale = finest_scale (scene);

  for (;;)
    {
      cairo_surface_t *image = render_base (tiles, scene, scale);
      g_autoptr (GBytes) fine = ac_jpeg_encode (image, QUALITY);
      g_autoptr (GBytes) jpeg =
          (double) g_bytes_get_size (fine) <= most ? g_bytes_ref (fine) : ac_jpeg_encode (image, LEAST_QUALITY);
      double size = (double) g_bytes_get_size (jpeg);

      cairo_surface_destroy (image);
      if (size <= most)
        return ac_html_data_uri ("image/jpeg", jpeg);
      scale *= 0.9 * sqrt (most / size);
    }
}

static cairo_t *
begin_on_white (AcVec size, int ratio)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x * ratio, MAX ((int) size.y * ratio, 1));
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_scale (cr, ratio, ratio);
  ac_brush_colour (cr, AC_MAP_WHITE, 1);
  cairo_paint (cr);
  return cr;
}

char *
ac_web_extract (AcTileCache *tiles, const AcScene *scene, AcRect area)
{
  AcRect frame = { 0, 0, EXTRACT_POINTS, round (EXTRACT_POINTS * 0.8) };
  cairo_t *cr = begin_on_white ((AcVec){ frame.width, frame.height }, EXTRACT_RATIO);

  ac_paint_map_extract (cr, tiles, scene, area, frame);
  return jpeg_uri (ac_sprite_end (cr));
}

char *
ac_web_underlay (AcTileCache *tiles, const AcDrawing *drawing)
{
  AcRect frame = { 0, 0, UNDERLAY_DOTS, round (UNDERLAY_DOTS * drawing->size.y / drawing->size.x) };
  cairo_t *cr = begin_on_white ((AcVec){ frame.width, frame.height }, 1);

  ac_paint_underlay (cr, tiles, drawing, frame);
  return jpeg_uri (ac_sprite_end (cr));
}

static cairo_status_t
gather (void *png, const unsigned char *data, unsigned length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

char *
ac_web_sprite (const AcCounter *counter)
{
  g_auto (AcPaintbox) paintbox = ac_paintbox_make (SPRITE_RATIO);
  AcCounter plain = { .emblem = counter->emblem,
                      .face = counter->face,
                      .slim = counter->slim,
                      .steady = counter->steady,
                      .strength_percent = -1 };
  cairo_t *cr = ac_sprite_begin ((AcRect){ 0, 0, AC_SPRITE_WIDTH, AC_SPRITE_HEIGHT }, SPRITE_RATIO);
  GByteArray *png = g_byte_array_new ();

  ac_paint_counter (cr, &paintbox, &plain, (AcVec){ AC_SPRITE_WIDTH / 2.0, AC_SPRITE_HEIGHT / 2.0 });

  cairo_surface_t *image = ac_sprite_end (cr);
  cairo_surface_write_to_png_stream (image, gather, png);
  cairo_surface_destroy (image);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (png);
  return ac_html_data_uri ("image/png", bytes);
}

double
ac_web_block_growth (const AcCounter *counter)
{
  double scale = 1.0 / AC_MAX_METRES;

  while (ac_block_zoom (counter, scale) < 1 && scale < AC_MAX_METRES)
    scale *= 1.25;
  return ac_block_zoom (counter, scale) / scale;
}
