/* A map on paper. */
#include "base/array.h"
#include "render/map-painter.h"
#include "render/map/grid.h"
#include "render/map/picture.h"
#include "render/map/printed-ground.h"
#include "render/map/scale-bar.h"
#include "render/map/scene-painter.h"

#include <math.h>

/* Pixels across a counter and its name. */
#define COUNTER_ROOM 100

static void
paint_window (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, double scale, AcRect window)
{
  g_auto (AcPaintbox) paintbox = ac_paintbox_make (AC_VECTORS);
  AcScaleBar scale_bar = ac_scale_bar_make (paintbox.lettering, scene, scale, fmin (window.width / 3, 200),
                                            (AcVec){ window.x + 26, window.y + window.height - 8 });
  AcPrintArea print = { window, ac_scene_has_scale (scene) ? scale_bar.plate : (AcRect){ 0 } };
  g_autoptr (AcLayout) layout = ac_layout_new (scene, scale, paintbox.lettering, &print);

  ac_paint_ground (cr, tiles, scene, scale, window, AC_PRINTED_DOTS);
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
  AcVec size = { frame.width / AC_POINTS_PER_PIXEL, frame.height / AC_POINTS_PER_PIXEL };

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
  cairo_scale (cr, AC_POINTS_PER_PIXEL, AC_POINTS_PER_PIXEL);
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
