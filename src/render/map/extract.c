/* A map on paper. */
#include "base/array.h"
#include "render/drawing-painter.h"
#include "render/map-painter.h"
#include "render/map/grid.h"
#include "render/map/jpeg.h"
#include "render/map/picture.h"
#include "render/map/printed-backdrop.h"
#include "render/map/scale-bar.h"
#include "render/map/scene-painter.h"

#include <math.h>

/* Makes a counter 11 mm wide and its name 8 points high. */
#define POINTS_PER_PIXEL (2.0 / 3)
#define DOTS_PER_PIXEL (300 * POINTS_PER_PIXEL / 72)

/* A whole A4 or Letter page is within this at 300 dpi. Anything larger gets fewer dots to the inch, not more memory. */
#define MAX_DOTS 9e6
#define MAX_DOTS_A_SIDE 16000

/* Pixels across a counter and its name. */
#define COUNTER_ROOM 100

static double
density_for (AcRect part)
{
  return fmin (DOTS_PER_PIXEL,
               fmin (sqrt (MAX_DOTS / (part.width * part.height)), MAX_DOTS_A_SIDE / fmax (part.width, part.height)));
}

static void
paint_picture (cairo_t *cr, AcTileCache *tiles, const AcGround *ground, double scale, AcRect part)
{
  double density = density_for (part);
  AcRect dots = { floor (part.x * density), floor (part.y * density), ceil (part.width * density) + 1,
                  ceil (part.height * density) + 1 };
  cairo_surface_t *image = ac_picture_render (tiles, ground, scale * density, dots);

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    ac_jpeg_attach (image);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_set_source_surface (cr, image, dots.x, dots.y);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
paint_ground (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, double scale, AcRect window)
{
  const AcGround *ground = &scene->ground;
  AcRect part = ac_rect_intersection (ac_picture_sheet (ground, scale), window);

  ac_brush_colour (cr, AC_MAP_WHITE, 1);
  cairo_paint (cr);
  if (part.width <= 0 || part.height <= 0)
    return;

  cairo_save (cr);
  ac_brush_rectangle (cr, part);
  cairo_clip (cr);
  ac_brush_colour (cr, AC_MAP_PAPER, 1);
  cairo_paint (cr);
  if (scene->backdrop && cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    ac_print_backdrop (cr, scene->backdrop, ac_picture_sheet (ground, scale), part, density_for (part));
  else if (scene->backdrop)
    ac_paint_drawing (cr, scene->backdrop, ac_picture_sheet (ground, scale));
  else if (ac_ground_has_picture (ground))
    paint_picture (cr, tiles, ground, scale, part);
  cairo_restore (cr);
}

static void
paint_window (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, double scale, AcRect window)
{
  g_auto (AcPaintbox) paintbox = ac_paintbox_make (AC_VECTORS);
  AcScaleBar scale_bar = ac_scale_bar_make (paintbox.lettering, scene, scale, fmin (window.width / 3, 200),
                                            (AcVec){ window.x + 26, window.y + window.height - 8 });
  AcPrintArea print = { window, ac_scene_has_scale (scene) ? scale_bar.plate : (AcRect){ 0 } };
  g_autoptr (AcLayout) layout = ac_layout_new (scene, scale, paintbox.lettering, &print);

  paint_ground (cr, tiles, scene, scale, window);
  ac_paint_layout (cr, &paintbox, layout, window);
  if (!ac_scene_has_scale (scene))
    return;
  ac_paint_grid_numbers (cr, paintbox.lettering, layout, window);
  ac_scale_bar_paint (&scale_bar, cr, paintbox.lettering);
}

/* Near the map's edge, shows more of the map in place of blank paper. */
static double
slide_within (double start, double length, double least, double room)
{
  return length > room ? start : CLAMP (start, least, least + room - length);
}

void
ac_paint_map_extract (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, AcRect area, AcRect frame)
{
  AcVec size = { frame.width / POINTS_PER_PIXEL, frame.height / POINTS_PER_PIXEL };

  g_return_if_fail (size.x > 0 && size.y > 0);

  double scale = fmin (size.x / fmax (area.width, 1), size.y / fmax (area.height, 1));
  AcVec centre = ac_rect_centre (area);
  AcRect window = ac_rect_about ((AcVec){ centre.x * scale, centre.y * scale }, size.x, size.y);
  AcRect worth_showing = ac_picture_sheet (&scene->ground, scale);

  AC_EACH (AcCounter, counter, scene->counters)
    if (!counter->face)
      worth_showing =
          ac_rect_union (worth_showing, ac_rect_about ((AcVec){ counter->at.x * scale, counter->at.y * scale },
                                                       COUNTER_ROOM, COUNTER_ROOM));
  window.x = slide_within (window.x, window.width, worth_showing.x, worth_showing.width);
  window.y = slide_within (window.y, window.height, worth_showing.y, worth_showing.height);

  cairo_save (cr);
  cairo_new_path (cr);
  ac_brush_rectangle (cr, frame);
  cairo_clip (cr);
  cairo_translate (cr, frame.x, frame.y);
  cairo_scale (cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
  cairo_translate (cr, -window.x, -window.y);
  paint_window (cr, tiles, scene, scale, window);

  /* A whole drawn sheet has a border of its own. */
  if (!scene->backdrop || !ac_rect_encloses (ac_rect_grow (window, 1), worth_showing))
    {
      ac_brush_rectangle (cr, ac_rect_grow (window, -0.5));
      ac_brush_colour (cr, AC_RGB_INK, 1);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
