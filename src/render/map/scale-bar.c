#include "render/map/scale-bar.h"

#include "base/language.h"

#include <math.h>

#define PADDING 14
#define BAR_HEIGHT 5
#define LINE_HEIGHT 15
#define WARNING_COLOUR 0x9c5a00U

static char *
length_text (double metres, int metres_an_inch)
{
  if (metres_an_inch)
    return g_strdup_printf (_ ("%g″"), metres / metres_an_inch);
  return metres < 1000 ? g_strdup_printf (_ ("%g m"), metres) : g_strdup_printf (_ ("%g km"), metres / 1000);
}

static AcLegend
figure_legend (const char *text)
{
  return (AcLegend){ AC_TYPEFACE_SCALE, AC_RGB_INK, text };
}

static AcLegend
warning_legend (void)
{
  return (AcLegend){ AC_TYPEFACE_SCALE, WARNING_COLOUR, _ ("Provisional scale") };
}

AcScaleBar
ac_scale_bar_make (AcLettering *lettering, const AcScene *scene, double scale, double max_length, AcVec corner)
{
  double most = max_length / scale;
  double decade = pow (10, floor (log10 (most)));
  int leading = most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1;
  AcScaleBar result = { leading * decade, leading == 5 ? 5 : 4, !scene->ground.calibrated, scene->metres_an_inch };
  g_autofree char *text = length_text (result.metres, result.metres_an_inch);
  double length = result.metres * scale;
  double width = length + ac_lettering_measure (lettering, figure_legend (text)).x / 2 - 4;
  double height = LINE_HEIGHT + BAR_HEIGHT + 14;

  if (result.provisional)
    {
      width = fmax (width, ac_lettering_measure (lettering, warning_legend ()).x);
      height += LINE_HEIGHT - 2;
    }
  result.plate = (AcRect){ corner.x, corner.y - height, ceil (width) + 2 * PADDING, height };
  result.bar = (AcRect){ corner.x + PADDING, result.plate.y + LINE_HEIGHT + 6, length, BAR_HEIGHT };
  return result;
}

static void
paint_bar (const AcScaleBar *scale_bar, cairo_t *cr)
{
  AcRect bar = scale_bar->bar;
  double division = bar.width / scale_bar->divisions;

  ac_brush_rectangle (cr, bar);
  ac_brush_colour (cr, AC_RGB_INK, scale_bar->provisional ? 0.5 : 1);
  cairo_fill (cr);
  for (int i = 1; i < scale_bar->divisions; i += 2)
    cairo_rectangle (cr, bar.x + i * division, bar.y + 1, division - (i + 1 == scale_bar->divisions), bar.height - 2);
  ac_brush_colour (cr, AC_MAP_WHITE, 1);
  cairo_fill (cr);
}

static void
paint_figure (const AcScaleBar *scale_bar, cairo_t *cr, AcLettering *lettering, double fraction, const char *text)
{
  ac_lettering_paint (lettering, cr, figure_legend (text),
                      (AcVec){ scale_bar->bar.x + scale_bar->bar.width * fraction, scale_bar->bar.y - 9 });
}

void
ac_scale_bar_paint (const AcScaleBar *scale_bar, cairo_t *cr, AcLettering *lettering)
{
  g_autofree char *whole = length_text (scale_bar->metres, scale_bar->metres_an_inch);
  int unit = scale_bar->metres_an_inch ? scale_bar->metres_an_inch : scale_bar->metres < 1000 ? 1 : 1000;
  g_autofree char *half = g_strdup_printf ("%g", scale_bar->metres / 2 / unit);
  AcRect bar = scale_bar->bar;

  ac_brush_plate (cr, scale_bar->plate);
  paint_bar (scale_bar, cr);
  paint_figure (scale_bar, cr, lettering, 0, "0");
  if (scale_bar->divisions % 2 == 0 && bar.width >= 84)
    paint_figure (scale_bar, cr, lettering, 0.5, half);
  paint_figure (scale_bar, cr, lettering, 1, whole);
  if (scale_bar->provisional)
    ac_lettering_paint (lettering, cr, warning_legend (),
                        (AcVec){ ac_rect_centre (scale_bar->plate).x, bar.y + bar.height + 10 });
}
