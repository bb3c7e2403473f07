#include "office/counter-picture.h"

#include "base/tile-stream.h"
#include "model/counter-picture.h"
#include "office/import.h"
#include "render/map/brush.h"
#include "render/map/jpeg.h"
#include "rules/core/counters.h"

#include <math.h>

#define QUALITY 85

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* The last level but one, which is the smallest that is sure to be as sharp as a counter needs. */
static cairo_surface_t *
read_small_level (FILE *tiles, GError **error)
{
  int width = 0;
  int height = 0;

  if (!ac_tile_stream_read_header (tiles, &width, &height, error))
    return NULL;

  int level = MAX (ac_tile_level_count (width, height) - 2, 0);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (ldexp (width, -level)), (int) ceil (ldexp (height, -level)));
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (;;)
    {
      g_autoptr (GBytes) jpeg = NULL;
      AcTileAddress address;

      if (!ac_tile_stream_read_tile (tiles, &address, &jpeg, error))
        return NULL;
      if (!jpeg)
        return g_steal_pointer (&image);

      g_autoptr (cairo_surface_t) tile = address.level == level ? ac_jpeg_decode (jpeg, AC_TILE_SIZE) : NULL;
      if (!tile)
        continue;
      cairo_set_source_surface (cr, tile, (double) address.column * AC_TILE_SIZE, (double) address.row * AC_TILE_SIZE);
      cairo_paint (cr);
    }
}

static AcRgb
corner_colour (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  return *(const guint32 *) cairo_image_surface_get_data (image) & AC_MAP_WHITE;
}

/* All of it is kept. What is left over takes the colour of its corner, which is usually its background. */
static GBytes *
fit_to_counter (cairo_surface_t *image)
{
  AcRect face = { 0, 0, AC_COUNTER_PICTURE_WIDTH, AC_COUNTER_PICTURE_HEIGHT };
  AcVec size = { cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };
  double zoom = fmin (face.width / size.x, face.height / size.y);
  AcRect box = ac_rect_about (ac_rect_centre (face), size.x * zoom, size.y * zoom);
  g_autoptr (cairo_surface_t) fitted =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, AC_COUNTER_PICTURE_WIDTH, AC_COUNTER_PICTURE_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (fitted);

  ac_brush_colour (cr, corner_colour (image), 1);
  cairo_paint (cr);
  ac_brush_rectangle (cr, box);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  return ac_jpeg_encode (fitted, QUALITY);
}

AcRequest *
ac_office_import_counter (const char *picture_path, AcId unit, GCancellable *cancellable, GError **error)
{
  g_autoptr (FILE) tiles = ac_office_decode_picture (picture_path, cancellable, error);
  g_autoptr (cairo_surface_t) image = tiles ? read_small_level (tiles, error) : NULL;

  if (!image)
    return NULL;

  g_autoptr (GBytes) jpeg = fit_to_counter (image);
  g_autofree char *text = g_base64_encode (g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
  g_autoptr (JsonObject) args = json_object_new ();

  ac_json_set_id (args, "unit", unit);
  json_object_set_string_member (args, "jpeg", text);
  return ac_request_new (ac_unit_picture.name, args);
}
