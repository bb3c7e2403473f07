#include "render/drawing-painter.h"

#include "base/array.h"
#include "render/map/brush.h"
#include "render/map/rect.h"
#include "render/unhinted.h"

#include <pango/pangocairo.h>

/* Lettering is set at one size and scaled, so that its shape does not depend on a drawing's units. */
#define SETTING_SIZE 100.0
#define HALO_WIDTH 24.0
#define NARROWEST 0.72

/* Outlining stands in for EB Garamond's bold, which lacks most accented letters. */
#define SERIF_BOLDNESS 3.0

static void
set_paint (cairo_t *cr, AcPaint paint)
{
  ac_brush_colour (cr, paint.rgb, paint.opacity);
}

static AcVec
point_at (const AcTrace *trace, int index)
{
  int count = (int) trace->points->len;

  return g_array_index (trace->points, AcVec,
                        trace->pen.closed ? (index + count) % count : CLAMP (index, 0, count - 1));
}

int
ac_trace_leg_count (const AcTrace *trace)
{
  return (int) trace->points->len - !trace->pen.closed;
}

/* The curve is a Catmull-Rom spline. */
AcLeg
ac_trace_leg (const AcTrace *trace, int index)
{
  AcVec before = point_at (trace, index - 1);
  AcVec from = point_at (trace, index);
  AcVec to = point_at (trace, index + 1);
  AcVec after = point_at (trace, index + 2);

  return (AcLeg){ { from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6 },
                  { to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6 },
                  to };
}

static void
follow (cairo_t *cr, const AcTrace *trace)
{
  cairo_move_to (cr, point_at (trace, 0).x, point_at (trace, 0).y);
  for (int i = 0; i < ac_trace_leg_count (trace); i++)
    {
      AcLeg leg = ac_trace_leg (trace, i);

      if (trace->pen.smooth)
        cairo_curve_to (cr, leg.leaving.x, leg.leaving.y, leg.arriving.x, leg.arriving.y, leg.to.x, leg.to.y);
      else
        cairo_line_to (cr, leg.to.x, leg.to.y);
    }
  if (trace->pen.closed)
    cairo_close_path (cr);
}

static void
paint_path (cairo_t *cr, const AcTrace *trace)
{
  const AcPen *pen = &trace->pen;

  follow (cr, trace);
  if (pen->fill.opacity > 0)
    {
      set_paint (cr, pen->fill);
      cairo_fill_preserve (cr);
    }
  if (pen->line.opacity > 0 && pen->width > 0)
    {
      set_paint (cr, pen->line);
      cairo_set_line_width (cr, pen->width);
      cairo_set_dash (cr, (double[]){ 3 * pen->width, 3 * pen->width }, pen->dashed ? 2 : 0, 0);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

/* Gives the width. */
static double
set_text (PangoLayout *layout, const AcTrace *trace)
{
  const AcHand *hand = &trace->hand;
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (hand->serif ? "EB Garamond,Serif" : "Cantarell,Sans");
  double longest = hand->room / NARROWEST * SETTING_SIZE / hand->size;
  int width = 0;

  pango_font_description_set_absolute_size (font, SETTING_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, hand->bold && !hand->serif ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, hand->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, hand->room > 0 ? pango_units_from_double (longest) : -1);
  pango_layout_set_text (layout, trace->text, -1);
  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

static void
outline (cairo_t *cr, AcPaint paint, double width)
{
  set_paint (cr, paint);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

static void
paint_text (cairo_t *cr, PangoLayout *layout, const AcTrace *trace)
{
  const AcHand *hand = &trace->hand;
  double width = set_text (layout, trace);
  double scale = hand->size / SETTING_SIZE;

  cairo_save (cr);
  cairo_translate (cr, point_at (trace, 0).x, point_at (trace, 0).y);
  cairo_scale (cr, hand->room > 0 ? MIN (scale, hand->room / MAX (width, 1)) : scale, scale);
  cairo_translate (cr, -hand->anchor * width, -pango_units_to_double (pango_layout_get_baseline (layout)));
  cairo_set_dash (cr, NULL, 0, 0);
  pango_cairo_layout_path (cr, layout);
  if (hand->halo.opacity > 0)
    outline (cr, hand->halo, HALO_WIDTH);
  if (hand->serif && hand->bold)
    outline (cr, hand->paint, SERIF_BOLDNESS);
  set_paint (cr, hand->paint);

  /* Paper wants text that can be searched. In an image, cairo would push each glyph to a whole pixel. */
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_fill (cr);
  else
    {
      cairo_new_path (cr);
      pango_cairo_show_layout (cr, layout);
    }
  cairo_restore (cr);
}

static PangoLayout *
unhinted_layout (void)
{
  PangoContext *context = ac_unhinted_context_new ();
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("lnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  g_object_unref (context);
  return layout;
}

static AcRect
clip_box (cairo_t *cr)
{
  AcVec least, most;

  cairo_clip_extents (cr, &least.x, &least.y, &most.x, &most.y);
  return (AcRect){ least.x, least.y, most.x - least.x, most.y - least.y };
}

void
ac_paint_drawing (cairo_t *cr, const AcDrawing *drawing, AcRect frame)
{
  if (frame.width <= 0 || frame.height <= 0)
    return;

  g_autoptr (PangoLayout) layout = unhinted_layout ();
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, frame.x, frame.y, frame.width, frame.height);
  cairo_clip (cr);
  cairo_translate (cr, frame.x, frame.y);
  cairo_scale (cr, frame.width / drawing->size.x, frame.height / drawing->size.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  AcRect seen = clip_box (cr);
  AC_EACH (AcTrace, trace, drawing->traces)
    {
      if (!ac_rect_overlaps (trace->bounds, seen))
        continue;
      if (trace->text)
        paint_text (cr, layout, trace);
      else
        paint_path (cr, trace);
    }
  cairo_restore (cr);
}
