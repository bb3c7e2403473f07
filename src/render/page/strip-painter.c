#include "base/array.h"
#include "render/drawing-painter.h"
#include "render/map/brush.h"
#include "render/page/strip.h"
#include "render/underlay.h"

#include <math.h>
#include <pango/pangocairo.h>

#define HEXES_ACROSS_BOARD 5

static void
trace_frame (cairo_t *cr, AcRect frame, double radius)
{
  if (radius > 0)
    ac_brush_rounded (cr, frame, radius);
  else
    ac_brush_rectangle (cr, frame);
}

/* Columns of hexes cross the frame's short way, as on a real board. */
static void
paint_hexes (cairo_t *cr, AcRect frame)
{
  double length = MAX (frame.width, frame.height);
  double height = MIN (frame.width, frame.height) / HEXES_ACROSS_BOARD;
  int columns = 2 * MAX (1, (int) lround (length / (height * sqrt (3))));
  double pitch = length / columns;

  trace_frame (cr, frame, 0);
  cairo_clip (cr);
  cairo_translate (cr, frame.x, frame.y);
  if (frame.height > frame.width)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  for (int column = 0; column <= columns; column++)
    for (int row = 0; row <= HEXES_ACROSS_BOARD; row++)
      {
        /* Each hex draws its three upper sides; its neighbours draw the rest. */
        cairo_move_to (cr, (column - 2.0 / 3) * pitch, (row + (column % 2 ? 0 : 0.5)) * height);
        cairo_rel_line_to (cr, pitch / 3, -height / 2);
        cairo_rel_line_to (cr, 2 * pitch / 3, 0);
        cairo_rel_line_to (cr, pitch / 3, height / 2);
      }
  cairo_set_line_width (cr, 0.3);
  cairo_stroke (cr);
}

static void
paint_needle (cairo_t *cr, AcRect frame)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, frame.x + frame.width / 2, frame.y);
      cairo_rel_line_to (cr, side * frame.width / 2, frame.height);
      cairo_rel_line_to (cr, -side * frame.width / 2, -frame.height / 4);
      cairo_close_path (cr);
      if (side < 0)
        cairo_fill_preserve (cr);
    }
  cairo_set_line_width (cr, 0.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
paint_text (cairo_t *cr, const AcImprint *imprint)
{
  PangoLayoutLine *line = pango_layout_get_line_readonly (imprint->layout, imprint->line);

  cairo_translate (cr, imprint->frame.x, imprint->frame.y);
  if (imprint->turned)
    cairo_rotate (cr, -G_PI_2);
  cairo_move_to (cr, 0, 0);
  /* On an image, cairo 1.16 moves each glyph to a whole pixel, which spoils the spacing. Outlines stay put. */
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    {
      pango_cairo_layout_line_path (cr, line);
      cairo_fill (cr);
    }
  else
    pango_cairo_show_layout_line (cr, line);
}

static void
paint_imprint (cairo_t *cr, const AcImprint *imprint, AcTileCache *tiles)
{
  cairo_new_path (cr);
  ac_brush_colour (cr, imprint->colour, 1);
  switch (imprint->kind)
    {
    case AC_IMPRINT_FILL:
      trace_frame (cr, imprint->frame, imprint->radius);
      cairo_fill (cr);
      break;
    case AC_IMPRINT_OUTLINE:
      trace_frame (cr, imprint->frame, imprint->radius);
      cairo_set_line_width (cr, imprint->thickness);
      cairo_stroke (cr);
      break;
    case AC_IMPRINT_HEXES:
      paint_hexes (cr, imprint->frame);
      break;
    case AC_IMPRINT_NEEDLE:
      paint_needle (cr, imprint->frame);
      break;
    case AC_IMPRINT_TEXT:
      paint_text (cr, imprint);
      break;
    case AC_IMPRINT_DRAWING:
      ac_paint_underlay (cr, tiles, imprint->drawing, imprint->frame);
      ac_paint_drawing (cr, imprint->drawing, imprint->frame);
      break;
    case AC_IMPRINT_MAP:
      ac_paint_map_extract (cr, tiles, imprint->scene, imprint->area, imprint->frame);
      break;
    }
}

void
ac_strip_paint (const AcStrip *strip, cairo_t *cr, AcTileCache *tiles)
{
  AC_EACH (AcImprint, imprint, strip->imprints)
    {
      cairo_save (cr);
      cairo_translate (cr, strip->origin.x, strip->origin.y);
      cairo_scale (cr, strip->scale, strip->scale);
      paint_imprint (cr, imprint, tiles);
      cairo_restore (cr);
    }
}
