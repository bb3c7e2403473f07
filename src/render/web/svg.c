#include "render/web/svg.h"

#include "base/array.h"
#include "render/drawing-painter.h"
#include "render/web/html.h"
#include "render/web/images.h"

#include <math.h>
#include <stdlib.h>

/* A drawing is this many units wide, so that whole numbers will do, and no locale's decimal comma gets in. */
#define UNITS 4000.0

/* An average letter's width, against its size. */
#define LETTER_WIDTH 0.5
#define HALO_SHARE 0.24

static void
add_paint (GString *html, const char *attribute, AcPaint paint)
{
  if (paint.opacity <= 0)
    return;
  g_string_append_printf (html, " %s=\"#%06x\"", attribute, paint.rgb);
  if (paint.opacity < 1)
    g_string_append_printf (html, " %s-opacity=\".%02d\"", attribute, (int) (paint.opacity * 100));
}

/* There are hundreds of thousands of these in a page, which is too many for printf. */
static void
add_number (GString *html, long number)
{
  char digits[24];
  char *start = digits + sizeof digits;

  for (long rest = labs (number); rest > 0 || start == digits + sizeof digits; rest /= 10)
    *--start = (char) ('0' + rest % 10);
  *--start = number < 0 ? '-' : ' ';
  g_string_append_len (html, start, digits + sizeof digits - start);
}

/* As a step from `origin`, which is shorter. */
static void
add_step (GString *html, AcVec origin, AcVec point, double zoom)
{
  add_number (html, lround (point.x * zoom) - lround (origin.x * zoom));
  add_number (html, lround (point.y * zoom) - lround (origin.y * zoom));
}

static void
add_path (GString *html, const AcTrace *trace, double zoom)
{
  const AcPen *pen = &trace->pen;
  AcVec from = g_array_index (trace->points, AcVec, 0);
  long width = MAX (lround (pen->width * zoom), 1);

  g_string_append (html, "<path d=\"m");
  add_step (html, (AcVec){ 0 }, from, zoom);
  for (int i = 0; i < ac_trace_leg_count (trace); i++)
    {
      AcLeg leg = ac_trace_leg (trace, i);

      /* A spline leaves each point as it arrived, which SVG can work out for itself. */
      if (pen->smooth && i == 0)
        {
          g_string_append_c (html, 'c');
          add_step (html, from, leg.leaving, zoom);
        }
      if (pen->smooth && i == 1)
        g_string_append_c (html, 's');
      if (pen->smooth)
        add_step (html, from, leg.arriving, zoom);
      add_step (html, from, leg.to, zoom);
      from = leg.to;
    }
  g_string_append (html, pen->closed ? "z\"" : "\"");
  add_paint (html, "fill", pen->fill);
  if (pen->width > 0 && pen->line.opacity > 0)
    {
      add_paint (html, "stroke", pen->line);
      g_string_append_printf (html, " stroke-width=\"%ld\"", width);
    }
  if (pen->dashed)
    g_string_append_printf (html, " stroke-dasharray=\"%ld\"", 3 * width);
  g_string_append (html, "/>");
}

static void
add_text (GString *html, const AcTrace *trace, double zoom)
{
  static const char *const anchors[] = { "start", "middle", "end" };
  const AcHand *hand = &trace->hand;
  AcVec at = g_array_index (trace->points, AcVec, 0);

  g_string_append_printf (html, "<text x=\"%ld\" y=\"%ld\" font-size=\"%ld\" text-anchor=\"%s\" class=\"%s%s%s\"",
                          lround (at.x * zoom), lround (at.y * zoom), lround (hand->size * zoom),
                          anchors[CLAMP (lround (hand->anchor * 2), 0, 2)], hand->serif ? "serif" : "sans",
                          hand->bold ? " bold" : "", hand->italic ? " italic" : "");
  add_paint (html, "fill", hand->paint);
  add_paint (html, "stroke", hand->halo);
  if (hand->halo.opacity > 0)
    g_string_append_printf (html, " stroke-width=\"%ld\"", lround (hand->size * HALO_SHARE * zoom));
  if (hand->room > 0 && (double) g_utf8_strlen (trace->text, -1) * hand->size * LETTER_WIDTH > hand->room)
    g_string_append_printf (html, " textLength=\"%ld\" lengthAdjust=\"spacingAndGlyphs\"", lround (hand->room * zoom));
  g_string_append_c (html, '>');
  ac_html_text (html, trace->text);
  g_string_append (html, "</text>");
}

void
ac_html_drawing (GString *html, AcTileCache *tiles, const AcDrawing *drawing)
{
  double zoom = UNITS / drawing->size.x;

  g_string_append_printf (html, "<svg class=\"drawing\" viewBox=\"0 0 %ld %ld\" preserveAspectRatio=\"none\">",
                          lround (UNITS), lround (drawing->size.y * zoom));
  g_string_append (html, "<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">");
  if (ac_ground_has_picture (&drawing->underlay))
    {
      g_autofree char *picture = ac_web_underlay (tiles, drawing);
      g_string_append_printf (html, "<image width=\"100%%\" height=\"100%%\" href=\"%s\"/>", picture);
    }
  AC_EACH (AcTrace, trace, drawing->traces)
    if (trace->text)
      add_text (html, trace, zoom);
    else
      add_path (html, trace, zoom);
  g_string_append (html, "</g></svg>");
}
