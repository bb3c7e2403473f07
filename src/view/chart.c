#include "view/chart.h"

#include "view/scene.h"

#include <math.h>

AcVec
ac_chart_point (const AcChart *chart, double turns, int figure)
{
  return (AcVec){ chart->plot.x + chart->plot.width * turns / chart->turns,
                  chart->plot.y + chart->plot.height * (chart->most - figure) / (chart->most - chart->least) };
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

void
ac_chart_draw_axes (AcChart *chart, const char *turn)
{
  AcHand hand = { AC_CHART_LETTERING, AC_SOLID (0x55555a), 1 };
  int step = round_step (chart->most, chart->plot.height / (2.2 * AC_CHART_LETTERING));

  chart->most = (chart->most + step - 1) / step * step;
  for (int figure = 0; figure <= chart->most; figure += step)
    {
      AcVec left = ac_chart_point (chart, 0, figure);

      ac_draw_line (chart->drawing, (AcPen){ .line = { AC_RGB_INK, figure ? 0.16 : 1 }, .width = 0.5 }, left,
                    ac_chart_point (chart, chart->turns, figure));
      ac_draw_text (chart->drawing, hand, (AcVec){ left.x - 5, left.y + AC_CHART_LETTERING / 3 }, "%d", figure);
    }

  double baseline = chart->drawing->size.y - 2;
  ac_draw_text (chart->drawing, hand, (AcVec){ chart->plot.x - 7, baseline }, "%s", turn);
  hand.anchor = 0.5;
  step = round_step (chart->turns, chart->plot.width / (2.5 * AC_CHART_LETTERING));
  for (int number = step; number <= chart->turns + 1; number += step)
    ac_draw_text (chart->drawing, hand, (AcVec){ ac_chart_point (chart, number - 1, 0).x, baseline }, "%d", number);
}
