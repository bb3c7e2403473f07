#include "rules/stargrunt/sheets/dice-chart.h"

#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/sheets/sheets.h"

#include <math.h>

#define WIDTH 280.0
#define HEIGHT 168.0
#define LETTERING 9.0
#define MULTIPLIED_INK 0x99c1f1U
#define SUMMED_INK 0xa51d2dU
#define GREY 0x55555aU
#define MOST_DOTS 36

static const AcRect plot = { 34, 30, WIDTH - 44, HEIGHT - 52 };

/* Indexed by score. */
static double *
chances_of (AcSgMultiple dice, bool summed)
{
  int highest = dice.die * dice.times;
  int stride = summed ? 1 : dice.times;
  double *chances = g_new0 (double, highest + 1);

  chances[0] = 1;
  for (int thrown = 0; thrown < (summed ? dice.times : 1); thrown++)
    for (int score = highest; score >= 0; score--)
      {
        chances[score] = 0;
        for (int face = 1; face <= dice.die && face * stride <= score; face++)
          chances[score] += chances[score - face * stride] / dice.die;
      }
  return chances;
}

double
ac_sg_damage_chance (const AcSgImpactFacts *facts, AcSgDamage damage)
{
  AcSgMultiple shot = ac_sg_impact_dice (facts);
  AcSgMultiple plate = ac_sg_armour_dice (facts->armour);
  g_autofree double *impacts = chances_of (shot, facts->summed);
  g_autofree double *armours = chances_of (plate, facts->summed);
  double chance = 0;

  for (int impact = 1; impact <= shot.die * shot.times; impact++)
    for (int armour = 1; armour <= plate.die * plate.times; armour++)
      chance += ac_sg_damage (impact, armour) == damage ? impacts[impact] * armours[armour] : 0;
  return chance;
}

typedef struct
{
  AcDrawing *drawing;
  AcSgMultiple dice;
  int top_percent;
} Chart;

/* There is half a face's room beyond the lowest and highest scores. */
static AcVec
point_at (const Chart *chart, int score, double chance)
{
  return (AcVec){ plot.x + plot.width * ((double) score / chart->dice.times - 0.5) / chart->dice.die,
                  plot.y + plot.height * (1 - 100 * chance / chart->top_percent) };
}

static void
draw_axes (const Chart *chart, int step)
{
  AcHand hand = { LETTERING, AC_SOLID (GREY), 1 };

  for (int percent = 0; percent <= chart->top_percent; percent += step)
    {
      double y = point_at (chart, 0, percent / 100.0).y;

      ac_draw_line (chart->drawing, (AcPen){ .line = { AC_RGB_INK, percent ? 0.14 : 1 }, .width = 0.5 },
                    (AcVec){ plot.x, y }, (AcVec){ plot.x + plot.width, y });
      ac_draw_text (chart->drawing, hand, (AcVec){ plot.x - 4, y + LETTERING / 3 }, _ ("%d%%"), percent);
    }
  hand.anchor = 0.5;
  for (int face = 1; face <= chart->dice.die; face++)
    {
      AcVec foot = point_at (chart, face * chart->dice.times, 0);

      ac_draw_text (chart->drawing, hand, (AcVec){ foot.x, foot.y + LETTERING + 3 }, "%d", face * chart->dice.times);
    }
}

static void
draw_bars (const Chart *chart)
{
  double width = 0.5 * plot.width / chart->dice.die;

  for (int face = 1; face <= chart->dice.die; face++)
    {
      AcVec top = point_at (chart, face * chart->dice.times, 1.0 / chart->dice.die);

      ac_draw_box (chart->drawing, (AcPen){ AC_SOLID (MULTIPLIED_INK) },
                   (AcRect){ top.x - width / 2, top.y, width, plot.y + plot.height - top.y });
    }
}

static void
draw_curve (const Chart *chart, const double *chances)
{
  g_autoptr (GArray) line = ac_array_new (sizeof (AcVec), NULL);

  for (int score = chart->dice.times; score <= chart->dice.die * chart->dice.times; score++)
    *(AcVec *) ac_array_grow (line) = point_at (chart, score, chances[score]);
  ac_draw_path (chart->drawing, (AcPen){ .line = AC_SOLID (SUMMED_INK), .width = 1.2 }, (AcVec *) line->data,
                line->len);
  AC_EACH (AcVec, dot, line->len <= MOST_DOTS ? line : NULL)
    ac_draw_oval (chart->drawing, (AcPen){ AC_SOLID (SUMMED_INK) }, *dot, (AcVec){ 1.7, 1.7 });
}

static void
draw_key (const Chart *chart)
{
  g_autofree char *multiplied = ac_sg_dice_text (chart->dice, false);
  g_autofree char *summed = ac_sg_dice_text (chart->dice, true);
  AcHand hand = { LETTERING + 1, AC_SOLID (AC_RGB_INK), .room = plot.width / 2 - 20 };
  double middle = plot.x + plot.width / 2;

  ac_draw_box (chart->drawing, (AcPen){ AC_SOLID (MULTIPLIED_INK) }, (AcRect){ plot.x, 9, 9, 10 });
  ac_draw_text (chart->drawing, hand, (AcVec){ plot.x + 14, 18 }, _ ("%s, multiplied"), multiplied);
  ac_draw_line (chart->drawing, (AcPen){ .line = AC_SOLID (SUMMED_INK), .width = 1.2 }, (AcVec){ middle, 14 },
                (AcVec){ middle + 14, 14 });
  ac_draw_text (chart->drawing, hand, (AcVec){ middle + 19, 18 }, _ ("%s, summed"), summed);
}

AcDrawing *
ac_sg_dice_chart (AcSgMultiple dice, const char *remark)
{
  /* No sum is likelier than one face of one die. */
  int step = dice.die > 6 ? 2 : 5;
  Chart chart = { ac_drawing_new (WIDTH, HEIGHT + (remark ? 2 * LETTERING : 0)), dice,
                  (int) ceil (100.0 / dice.die / step) * step };
  g_autofree double *chances = chances_of (dice, true);

  ac_draw_box (chart.drawing, (AcPen){ AC_SOLID (0xffffff), { AC_RGB_INK, 0.25 }, 0.6 },
               (AcRect){ 0.5, 0.5, WIDTH - 1, chart.drawing->size.y - 1 });
  draw_bars (&chart);
  draw_axes (&chart, step);
  draw_curve (&chart, chances);
  draw_key (&chart);
  if (remark)
    ac_draw_text (chart.drawing,
                  (AcHand){ LETTERING + 1, AC_SOLID (AC_RGB_INK), 0.5, .bold = true, .room = WIDTH - 16 },
                  (AcVec){ WIDTH / 2, HEIGHT + LETTERING }, "%s", remark);
  return chart.drawing;
}

AcDrawing *
ac_sg_impact_chart (const void *facts)
{
  AcSgImpactFacts multiplied = *(const AcSgImpactFacts *) facts;
  AcSgImpactFacts summed = multiplied;

  multiplied.summed = false;
  summed.summed = true;

  g_autofree char *remark = g_strdup_printf (_ ("Destroyed: %.1f%% multiplied, %.1f%% summed"),
                                             100 * ac_sg_damage_chance (&multiplied, AC_SG_DESTROYED),
                                             100 * ac_sg_damage_chance (&summed, AC_SG_DESTROYED));
  return ac_sg_dice_chart (ac_sg_impact_dice (facts), remark);
}

AcDrawing *
ac_sg_move_chart (const void *facts)
{
  return ac_sg_dice_chart ((AcSgMultiple){ ((const AcSgMoveFacts *) facts)->move_die, 2 }, NULL);
}
