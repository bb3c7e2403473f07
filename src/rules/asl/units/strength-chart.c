#include "rules/asl/operation.h"
#include "rules/asl/units/strength.h"
#include "view/chart.h"

#define LEAST_DAYS 4
#define LEAST_TREAD 0.1 /* Of a day, so that returns of one moment can be told apart. */
#define BATTLE_INK 0xa51d2d
#define TIERS 3

/* A night belongs to the day before it. */
static double
days_gone (const AcWorld *world, int turn, int time)
{
  const AcOperation *operation = ac_operation (world);

  return MAX (0, turn - 1) + ac_time_of_day (time - (operation ? operation->day_start : 0)) / (double) AC_DAY;
}

/* Titles take turns on a few lines, so that those of battles close together stay apart. */
static void
mark_battle (const AcChart *chart, AcVec at, const AcReturn *filed, int number, int battles)
{
  double top = AC_CHART_LETTERING * (1 + 1.25 * (number % MIN (battles, TIERS)));
  bool leftward = at.x > chart->plot.x + chart->plot.width * 0.75;
  AcPen pen = { .line = AC_SOLID (BATTLE_INK), .width = 1.3 };
  AcHand hand = { AC_CHART_LETTERING, pen.line, leftward, .halo = AC_SOLID (0xffffff),
                  .room = chart->plot.width * MIN (0.25, (double) TIERS / battles) - 6 };

  ac_draw_line (chart->drawing, (AcPen){ .line = { BATTLE_INK, 0.45 }, .width = 0.5 }, (AcVec){ at.x, top - 6 }, at);
  ac_draw_oval (chart->drawing, (AcPen){ AC_SOLID (0xffffff), pen.line, 0.8 }, at, (AcVec){ 4.5, 4.5 });
  ac_draw_line (chart->drawing, pen, (AcVec){ at.x - 2, at.y - 2 }, (AcVec){ at.x + 2, at.y + 2 });
  ac_draw_line (chart->drawing, pen, (AcVec){ at.x - 2, at.y + 2 }, (AcVec){ at.x + 2, at.y - 2 });
  ac_draw_text (chart->drawing, hand, (AcVec){ at.x + (leftward ? -3 : 3), top }, "%s", ac_return_title (filed));
}

static void
draw_full_strength (const AcChart *chart, int bpv)
{
  AcVec right = ac_chart_point (chart, chart->turns, bpv);
  AcHand hand = { AC_CHART_LETTERING, AC_SOLID (0x55555a), 1, .italic = true, .halo = AC_SOLID (0xffffff) };

  ac_draw_line (chart->drawing, (AcPen){ .line = hand.paint, .width = 0.8, .dashed = true },
                ac_chart_point (chart, 0, bpv), right);
  ac_draw_text (chart->drawing, hand, (AcVec){ right.x, right.y - 3 }, _ ("Full strength, %d BPV"), bpv);
}

/* Strength holds until the next return, so the line is a staircase: two points for each return, and one for now. */
static GArray *
staircase (const AcChart *chart, const AcWorld *world, const GPtrArray *returns)
{
  GArray *line = ac_array_new (sizeof (AcVec), NULL);
  int bpv = ((const AcReturn *) returns->pdata[0])->bpv;
  double days = 0;

  for (guint i = 0; i < returns->len; i++)
    {
      const AcReturn *filed = returns->pdata[i];

      days = i == 0 ? filed->turn - 1 : MAX (days + LEAST_TREAD, days_gone (world, filed->turn, filed->time));
      days = filed->reason == AC_RETURN_NIGHT ? MAX (days, filed->turn - 2 * LEAST_TREAD) : days;
      days = MIN (days, filed->turn);
      *(AcVec *) ac_array_grow (line) = ac_chart_point (chart, days, bpv);
      bpv = filed->bpv;
      *(AcVec *) ac_array_grow (line) = ac_chart_point (chart, days, bpv);
    }
  days = MAX (days + LEAST_TREAD, days_gone (world, ac_campaign (world)->turn, ac_campaign (world)->time));
  *(AcVec *) ac_array_grow (line) = ac_chart_point (chart, MIN (days, chart->turns), bpv);
  return line;
}

static void
draw_strength (const AcChart *chart, AcRgb colour, const GArray *line)
{
  g_autoptr (GArray) area = g_array_copy ((GArray *) line);
  AcVec last = g_array_index (line, AcVec, line->len - 1);
  double floor = chart->plot.y + chart->plot.height;

  *(AcVec *) ac_array_grow (area) = (AcVec){ last.x, floor };
  *(AcVec *) ac_array_grow (area) = (AcVec){ g_array_index (line, AcVec, 0).x, floor };
  ac_draw_path (chart->drawing, (AcPen){ { colour, 0.12 }, .closed = true }, (AcVec *) area->data, area->len);
  ac_draw_path (chart->drawing, (AcPen){ .line = AC_SOLID (colour), .width = 1.6 }, (AcVec *) line->data, line->len);
  ac_draw_oval (chart->drawing, (AcPen){ AC_SOLID (colour) }, last, (AcVec){ 2.5, 2.5 });
}

AcDrawing *
ac_strength_chart (const AcView *view, AcId unit, double width, double height)
{
  const AcUnit *core = ac_unit (view->world, unit);
  g_autoptr (GPtrArray) returns = ac_returns_of (view->world, unit);
  AcChart chart = { ac_drawing_new (width, height), .turns = MAX (LEAST_DAYS, ac_campaign (view->world)->turn),
                    .most = MAX (1, core->full_strength) };
  int battles = 0;

  for (guint i = 0; i < returns->len; i++)
    {
      const AcReturn *filed = returns->pdata[i];

      chart.most = MAX (chart.most, filed->bpv);
      battles += filed->reason == AC_RETURN_BATTLE;
    }

  double top = 14 + AC_CHART_LETTERING * 1.25 * MIN (battles, TIERS);
  chart.plot = (AcRect){ 28, top, width - 36, height - top - 14 };
  ac_chart_draw_axes (&chart, _ ("Day"));
  draw_full_strength (&chart, core->full_strength);
  if (returns->len == 0)
    return chart.drawing;

  g_autoptr (GArray) line = staircase (&chart, view->world, returns);
  draw_strength (&chart, ac_side_rgb (view, core->entity.side), line);
  for (guint i = 0, number = 0; i < returns->len; i++)
    if (((const AcReturn *) returns->pdata[i])->reason == AC_RETURN_BATTLE)
      mark_battle (&chart, g_array_index (line, AcVec, 2 * i + 1), returns->pdata[i], (int) number++, battles);
  return chart.drawing;
}
