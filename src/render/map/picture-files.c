/* An excerpt as a PNG or an SVG. */
#include "render/excerpt.h"
#include "render/map/grid.h"
#include "render/map/printed-ground.h"
#include "render/map/scale-bar.h"
#include "render/map/scene-painter.h"

#include <cairo-svg.h>
#include <math.h>
#include <png.h>

#define FEWEST_USUAL_PIXELS 2400
#define MOST_USUAL_PIXELS 4800

/* A large picture has its counters and lettering enlarged too, up to a point, or they would be lost in it. */
#define SCREENFUL 1200
#define MOST_ZOOM 3

#define BAND_PIXELS 3000000

/* Scans are noisy, and harder packing gains little on them. */
#define PNG_EFFORT 2

typedef struct
{
  const AcExcerpt *excerpt;
  AcTileCache *tiles;
  int width, height, zoom;
  AcRect window; /* In the plane. Its corner is a whole pixel, so that bands meet exactly. */
  AcPaintbox paintbox;
  AcScaleBar scale_bar;
  AcLayout *layout;
} Easel;

int
ac_usual_export_pixels (const AcGround *ground)
{
  return CLAMP (MAX (ground->width_px, ground->height_px), FEWEST_USUAL_PIXELS, MOST_USUAL_PIXELS);
}

static bool
shows_scale (const AcExcerpt *excerpt)
{
  return !excerpt->bare && ac_scene_has_scale (excerpt->scene);
}

static Easel
easel_make (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels)
{
  AcRect area = excerpt->area;
  double dots_a_metre = pixels / fmax (area.width, area.height);
  Easel easel = { excerpt, tiles, MAX (1, (int) round (area.width * dots_a_metre)),
                  MAX (1, (int) round (area.height * dots_a_metre)), CLAMP (pixels / SCREENFUL, 1, MOST_ZOOM) };
  double scale = dots_a_metre / easel.zoom;
  AcRect window = { round (area.x * scale), round (area.y * scale), (double) easel.width / easel.zoom,
                    (double) easel.height / easel.zoom };

  easel.window = window;
  easel.paintbox = ac_paintbox_make (AC_VECTORS);
  easel.scale_bar =
      ac_scale_bar_make (easel.paintbox.lettering, excerpt->scene, scale, CLAMP (window.width / 3, 20, 200),
                         (AcVec){ window.x + 26, window.y + window.height - 8 });
  easel.layout =
      ac_layout_new (excerpt->scene, scale, easel.paintbox.lettering,
                     &(AcPrintArea){ window, shows_scale (excerpt) ? easel.scale_bar.plate : (AcRect){ 0 } });
  return easel;
}

static void
easel_clear (Easel *easel)
{
  ac_layout_free (easel->layout);
  ac_paintbox_clear (&easel->paintbox);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Easel, easel_clear)

/* Fills the surface with the rows from `top` on. */
static cairo_status_t
paint_rows (const Easel *easel, cairo_surface_t *surface, int top, int rows)
{
  AcRect band = { easel->window.x, easel->window.y + (double) top / easel->zoom, easel->window.width,
                  (double) rows / easel->zoom };
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, easel->zoom, easel->zoom);
  cairo_translate (cr, -band.x, -band.y);
  if (!easel->excerpt->bare)
    ac_paint_ground (cr, easel->tiles, easel->excerpt->scene, easel->layout->scale, band, easel->zoom);
  ac_paint_layout (cr, &easel->paintbox, easel->layout, band);
  if (shows_scale (easel->excerpt))
    {
      ac_paint_grid_numbers (cr, easel->paintbox.lettering, easel->layout, easel->window);
      ac_scale_bar_paint (&easel->scale_bar, cr, easel->paintbox.lettering);
    }

  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

bool
ac_excerpt_write_svg (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels, AcSink *sink, GError **error)
{
  g_auto (Easel) easel = easel_make (excerpt, tiles, pixels);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (ac_sink_write, sink, easel.width, easel.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);

  cairo_status_t status = paint_rows (&easel, surface, 0, easel.height);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return ac_sink_finish (sink, status, error);
}

static void
pass_on (png_structp png, png_bytep data, size_t length)
{
  ac_sink_write (png_get_io_ptr (png), data, (unsigned) length);
}

static void
flush_nothing (png_structp png)
{
}

/* From cairo's premultiplied words, in place. */
static void
to_png_row (guchar *row, int width, bool alpha)
{
  guchar *out = row;

  for (gsize x = 0; x < (gsize) width; x++)
    {
      guint32 word = 0;

      memcpy (&word, row + sizeof word * x, sizeof word);

      guint32 cover = word >> 24;
      for (int shift = 16; shift >= 0; shift -= 8)
        *out++ =
            cover == 0 || cover == 0xff ? word >> shift & 0xff : ((word >> shift & 0xff) * 0xff + cover / 2) / cover;
      if (alpha)
        *out++ = cover;
    }
}

static cairo_status_t
write_band (const Easel *easel, png_structp png, int top, int rows)
{
  cairo_surface_t *band = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, easel->width, rows);
  cairo_status_t status = paint_rows (easel, band, top, rows);

  cairo_surface_flush (band);
  for (gsize y = 0; status == CAIRO_STATUS_SUCCESS && y < (gsize) rows; y++)
    {
      guchar *row = cairo_image_surface_get_data (band) + y * cairo_image_surface_get_stride (band);

      to_png_row (row, easel->width, easel->excerpt->bare);
      png_write_row (png, row);
    }
  cairo_surface_destroy (band);
  return status;
}

/* libpng needs no escape here: a failed write is kept by the sink, and it is given nothing else to fail on. */
bool
ac_excerpt_write_png (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels, AcSink *sink, GError **error)
{
  g_auto (Easel) easel = easel_make (excerpt, tiles, pixels);
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  int rows = MIN (BAND_PIXELS / easel.width, easel.height + easel.zoom) / easel.zoom * easel.zoom;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  int top = 0;

  png_set_write_fn (png, sink, pass_on, flush_nothing);
  png_set_compression_level (png, PNG_EFFORT);
  png_set_filter (png, 0, PNG_FILTER_UP);
  png_set_IHDR (png, info, easel.width, easel.height, 8, excerpt->bare ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info (png, info);
  for (; top < easel.height && status == CAIRO_STATUS_SUCCESS && ac_sink_advance (sink, (double) top / easel.height);
       top += rows)
    status = write_band (&easel, png, top, MIN (rows, easel.height - top));
  if (top >= easel.height && status == CAIRO_STATUS_SUCCESS)
    png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
  return ac_sink_finish (sink, status, error);
}
