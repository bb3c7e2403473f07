#include "render/drawing-painter.h"

#include "base/array.h"

#include <pango/pangocairo.h>

/* Lettering is set at one size and scaled, so that its shape does not depend on a drawing's units. */
#define SETTING_SIZE 100.0
#define HALO_WIDTH 24.0

static void
set_paint (cairo_t *cr, AcPaint paint)
{
  cairo_set_source_rgba (cr, (paint.rgb >> 16 & 0xff) / 255.0, (paint.rgb >> 8 & 0xff) / 255.0,
                         (paint.rgb & 0xff) / 255.0, paint.opacity);
}

static AcVec
point_at (const AcTrace *trace, int index)
{
  int count = (int) trace->points->len;

  return g_array_index (trace->points, AcVec,
                        trace->pen.closed ? (index + count) % count : CLAMP (index, 0, count - 1));
}

/* The curve is a Catmull-Rom spline. */
static void
follow (cairo_t *cr, const AcTrace *trace)
{
  int legs = (int) trace->points->len - !trace->pen.closed;

  cairo_move_to (cr, point_at (trace, 0).x, point_at (trace, 0).y);
  for (int i = 0; i < legs; i++)
    {
      AcVec before = point_at (trace, i - 1);
      AcVec from = point_at (trace, i);
      AcVec to = point_at (trace, i + 1);
      AcVec after = point_at (trace, i + 2);

      if (trace->pen.smooth)
        cairo_curve_to (cr, from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6,
                        to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6, to.x, to.y);
      else
        cairo_line_to (cr, to.x, to.y);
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

static void
paint_text (cairo_t *cr, PangoLayout *layout, const AcTrace *trace)
{
  const AcHand *hand = &trace->hand;
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (hand->serif ? "Serif" : "Sans");
  int width = 0;

  pango_font_description_set_absolute_size (font, SETTING_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, hand->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, hand->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, trace->text, -1);
  pango_layout_get_size (layout, &width, NULL);

  cairo_save (cr);
  cairo_translate (cr, point_at (trace, 0).x, point_at (trace, 0).y);
  cairo_scale (cr, hand->size / SETTING_SIZE, hand->size / SETTING_SIZE);
  cairo_translate (cr, -hand->anchor * pango_units_to_double (width),
                   -pango_units_to_double (pango_layout_get_baseline (layout)));
  if (hand->halo.opacity > 0)
    {
      pango_cairo_layout_path (cr, layout);
      set_paint (cr, hand->halo);
      cairo_set_line_width (cr, HALO_WIDTH);
      cairo_set_dash (cr, NULL, 0, 0);
      cairo_stroke (cr);
    }
  set_paint (cr, hand->paint);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

static PangoLayout *
unhinted_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  PangoLayout *layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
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
  AC_EACH (AcTrace, trace, drawing->traces)
    if (trace->text)
      paint_text (cr, layout, trace);
    else
      paint_path (cr, trace);
  cairo_restore (cr);
}
