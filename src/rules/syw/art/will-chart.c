#include "rules/syw/art/will-chart.h"

#include "rules/syw/war.h"

#include <math.h>

#define LETTERING 8.0

typedef struct
{
  AcDrawing *drawing;
  bool compact;
  AcRect plot;
  int turns, least, most;
} Chart;

static AcVec
plot_point (const Chart *chart, int index, int will)
{
  return (AcVec){ chart->plot.x + chart->plot.width * index / chart->turns,
                  chart->plot.y + chart->plot.height * (chart->most - will) / (chart->most - chart->least) };
}

/* 1, 2, 5, 10 and so on. */
static int
round_step (int range, double most_steps)
{
  for (int power = 1;; power *= 10)
    for (int step = power; step <= 5 * power; step = step == 2 * power ? 5 * power : 2 * step)
      if (range <= step * fmax (most_steps, 1))
        return step;
}

static void
draw_axes (Chart *chart)
{
  AcHand hand = { LETTERING, AC_SOLID (0x55555a), 1 };
  int step = round_step (chart->most, chart->plot.height / (2.2 * LETTERING));

  chart->most = (chart->most + step - 1) / step * step;
  for (int will = 0; will <= chart->most; will += step)
    {
      AcVec left = plot_point (chart, 0, will);

      ac_draw_line (chart->drawing, (AcPen){ .line = { AC_RGB_INK, will ? 0.16 : 1 }, .width = 0.5 }, left,
                    plot_point (chart, chart->turns, will));
      ac_draw_text (chart->drawing, hand, (AcVec){ left.x - 5, left.y + LETTERING / 3 }, "%d", will);
    }

  double baseline = chart->drawing->size.y - 2;
  ac_draw_text (chart->drawing, hand, (AcVec){ chart->plot.x - 7, baseline }, "%s", _ ("Turn"));
  hand.anchor = 0.5;
  step = round_step (chart->turns, chart->plot.width / (2.5 * LETTERING));
  for (int turn = step; turn <= chart->turns + 1; turn += step)
    ac_draw_text (chart->drawing, hand, (AcVec){ plot_point (chart, turn - 1, 0).x, baseline }, "%d", turn);
}

static void
draw_curve (const Chart *chart, AcPen pen, const GArray *curve)
{
  g_autoptr (GArray) line = ac_array_new (sizeof (AcVec), NULL);

  for (guint i = 0; i < curve->len; i++)
    *(AcVec *) ac_array_grow (line) = plot_point (chart, (int) i, MAX (0, g_array_index (curve, int, i)));

  /* Before any turn has passed, a sparkline is level. */
  AcVec first = g_array_index (line, AcVec, 0);
  if (chart->compact && curve->len == 1)
    *(AcVec *) ac_array_grow (line) = (AcVec){ first.x + chart->plot.width, first.y };
  ac_draw_path (chart->drawing, pen, (AcVec *) line->data, line->len);
  ac_draw_oval (chart->drawing, (AcPen){ pen.line }, g_array_index (line, AcVec, line->len - 1),
                (AcVec){ 1.6 * pen.width, 1.6 * pen.width });
}

static void
draw_key (const Chart *chart, AcPen pen, int place, const char *name, int will)
{
  AcVec at = { chart->plot.x + place * chart->plot.width / 2, LETTERING };

  ac_draw_line (chart->drawing, pen, (AcVec){ at.x, at.y - 3 }, (AcVec){ at.x + 23, at.y - 3 });
  ac_draw_text (chart->drawing, (AcHand){ LETTERING, pen.line, .bold = true, .room = chart->plot.width / 2 - 34 },
                (AcVec){ at.x + 28, at.y }, "%s: %d", name, will);
}

static void
measure (Chart *chart, const AcView *view)
{
  int lowest = AC_SYW_MAX_WILL;

  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      g_autoptr (GArray) curve = ac_syw_will_curve (view, power->entity.side);

      chart->turns = MAX (chart->turns, (int) curve->len - 1);
      AC_EACH (int, will, curve)
        {
          chart->most = MAX (chart->most, *will);
          lowest = MIN (lowest, *will);
        }
    }

  /* A sparkline is too low to show a change against the whole range. */
  if (chart->compact)
    chart->least = CLAMP (lowest - 10, 0, chart->most - 1);
}

AcDrawing *
ac_syw_will_chart (const AcView *view, double width, double height, bool compact)
{
  AcRect plot = compact ? (AcRect){ 2, 4, width - 7, height - 8 } : (AcRect){ 28, 20, width - 36, height - 34 };
  Chart chart = { ac_drawing_new (width, height), compact, plot, .turns = 1, .most = 1 };
  int drawn = 0;

  measure (&chart, view);
  if (!compact)
    draw_axes (&chart);
  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      AcId side = power->entity.side;
      g_autoptr (GArray) curve = ac_syw_will_curve (view, side);
      AcPen pen = { .line = AC_SOLID (ac_rgb_mix (ac_side_rgb (view, side), 0xffffff, compact ? 0.28 : 0)),
                    .width = compact ? 2 : 1.5,
                    .dashed = power->end == AC_SYW_SOUTH };

      if (curve->len == 0)
        continue;
      draw_curve (&chart, pen, curve);
      if (!compact)
        draw_key (&chart, pen, drawn++, ac_side_name (view->world, side), g_array_index (curve, int, curve->len - 1));
    }
  return chart.drawing;
}
