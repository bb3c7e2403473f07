#include "rules/syw/art/will-chart.h"

#include "rules/syw/war.h"
#include "view/chart.h"

/* While orders are being written, the figure for now would only repeat that for the turn's start. */
static GArray *
plotted_curve (const AcView *view, AcId side)
{
  GArray *curve = ac_syw_will_curve (view, side);

  if (ac_syw_war (view->world)->phase == AC_SYW_PHASE_ORDERS && curve->len > 1
      && g_array_index (curve, int, curve->len - 1) == g_array_index (curve, int, curve->len - 2))
    g_array_set_size (curve, curve->len - 1);
  return curve;
}

static void
draw_curve (const AcChart *chart, bool compact, AcPen pen, const GArray *curve)
{
  g_autoptr (GArray) line = ac_array_new (sizeof (AcVec), NULL);

  for (guint i = 0; i < curve->len; i++)
    *(AcVec *) ac_array_grow (line) = ac_chart_point (chart, i, MAX (0, g_array_index (curve, int, i)));

  /* Before any turn has passed, a sparkline is level. */
  AcVec first = g_array_index (line, AcVec, 0);
  if (compact && curve->len == 1)
    *(AcVec *) ac_array_grow (line) = (AcVec){ first.x + chart->plot.width, first.y };
  ac_draw_path (chart->drawing, pen, (AcVec *) line->data, line->len);
  ac_draw_oval (chart->drawing, (AcPen){ pen.line }, g_array_index (line, AcVec, line->len - 1),
                (AcVec){ 1.6 * pen.width, 1.6 * pen.width });
}

static void
draw_key (const AcChart *chart, AcPen pen, int place, const char *name, int will)
{
  AcVec at = { chart->plot.x + place * chart->plot.width / 2, AC_CHART_LETTERING };

  ac_draw_line (chart->drawing, pen, (AcVec){ at.x, at.y - 3 }, (AcVec){ at.x + 23, at.y - 3 });
  ac_draw_text (chart->drawing,
                (AcHand){ AC_CHART_LETTERING, pen.line, .bold = true, .room = chart->plot.width / 2 - 34 },
                (AcVec){ at.x + 28, at.y }, "%s: %d", name, will);
}

static void
measure (AcChart *chart, bool compact, const AcView *view)
{
  int lowest = AC_SYW_MAX_WILL;

  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      g_autoptr (GArray) curve = plotted_curve (view, power->entity.side);

      chart->turns = MAX (chart->turns, (int) curve->len - 1);
      AC_EACH (int, will, curve)
        {
          chart->most = MAX (chart->most, *will);
          lowest = MIN (lowest, *will);
        }
    }

  /* A sparkline is too low to show a change against the whole range. */
  if (compact)
    chart->least = CLAMP (lowest - 10, 0, chart->most - 1);
}

AcDrawing *
ac_syw_will_chart (const AcView *view, double width, double height, bool compact)
{
  AcRect plot = compact ? (AcRect){ 2, 4, width - 7, height - 8 } : (AcRect){ 28, 20, width - 36, height - 34 };
  AcChart chart = { ac_drawing_new (width, height), plot, .turns = 1, .most = 1 };
  int drawn = 0;

  measure (&chart, compact, view);
  if (!compact)
    ac_chart_draw_axes (&chart, _ ("Turn"));
  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      AcId side = power->entity.side;
      g_autoptr (GArray) curve = plotted_curve (view, side);
      AcPen pen = { .line = AC_SOLID (ac_rgb_mix (ac_side_rgb (view, side), 0xffffff, compact ? 0.28 : 0)),
                    .width = compact ? 2 : 1.5,
                    .dashed = power->end == AC_SYW_SOUTH };

      if (curve->len == 0)
        continue;
      draw_curve (&chart, compact, pen, curve);
      if (!compact)
        draw_key (&chart, pen, drawn++, ac_side_name (view->world, side), g_array_index (curve, int, curve->len - 1));
    }
  return chart.drawing;
}
