#include "rules/syw/art/markings.h"

#include "rules/syw/art/plate.h"

#include <math.h>

#define HATCH_STEP 22
#define ARROW_HEAD 50
#define SIGN_WIDTH 50
#define NUMBER_WIDTH 95
#define LINE_HEIGHT 44

/* In a square that is lower than this, a block reaches the top line, so a word goes beneath its sign. */
#define FLAT_HEIGHT (0.85 * AC_SYW_SQUARE_HEIGHT)

static void
draw_star (AcDrawing *plate, AcPen pen, AcVec centre, double radius)
{
  AcVec points[10];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double reach = i % 2 ? 0.43 : 1;

      points[i] = (AcVec){ reach * sin (i * G_PI / 5), -reach * cos (i * G_PI / 5) };
    }
  ac_syw_stamp (plate, pen, centre, radius, points, G_N_ELEMENTS (points));
}

void
ac_syw_mark_objective (AcDrawing *plate, AcRect box, AcVec *used, AcSywPrize prize)
{
  double digits = prize.value ? 9 + 21 * (double) strlen (prize.value) : 0;
  double word = prize.word ? fmin (14.5 * (double) g_utf8_strlen (prize.word, -1), 150) : 0;
  bool flat = box.height < FLAT_HEIGHT;
  double width = flat ? fmax (SIGN_WIDTH + digits, word + 12) : SIGN_WIDTH + digits + word;

  if (used->x > 0 && used->x + width > box.width - NUMBER_WIDTH)
    *used = (AcVec){ 0, used->y + LINE_HEIGHT };

  AcVec at = { box.x + box.width - 34 - used->x, box.y + 32 + used->y };
  AcRgb fill = prize.secret ? 0xfffaea : prize.colour == AC_SYW_SEPIA ? AC_SYW_GOLD : prize.colour;
  AcPen pen = { AC_SOLID (fill), AC_SOLID (prize.colour), prize.secret ? 3 : 2, .closed = true };
  AcHand hand = ac_syw_plate_hand (42, prize.colour, 1);
  AcVec end = { at.x - 26, at.y + 14 };

  if (prize.crowned)
    AC_SYW_STAMP (plate, pen, at, 1, { -16, 14 }, { -21, -11 }, { -9, 0 }, { 0, -18 }, { 9, 0 }, { 21, -11 },
                  { 16, 14 });
  else
    draw_star (plate, pen, at, 21);
  if (prize.value)
    ac_draw_text (plate, hand, end, "%s", prize.value);
  end = flat ? (AcVec){ at.x + 22, end.y + 34 } : (AcVec){ end.x - digits, end.y };
  hand.size = 35;
  hand.italic = true;
  hand.room = word;
  if (prize.word)
    ac_draw_text (plate, hand, end, "%s", prize.word);
  used->x += width;
}

void
ac_syw_mark_occupied (AcDrawing *plate, AcRect box, AcRgb colour, bool southern)
{
  AcPen pen = { .line = { colour, 0.34 }, .width = 2.6 };
  AcRect inner = ac_syw_inset (box, 4);

  ac_draw_box (plate, (AcPen){ { colour, 0.08 }, { colour, 0.55 }, 4 }, inner);
  for (int i = 1; i * HATCH_STEP < inner.width + inner.height; i++)
    {
      double along = i * HATCH_STEP;
      AcVec from = { fmin (along, inner.width), fmax (0, along - inner.width) };
      AcVec to = { fmax (0, along - inner.height), fmin (along, inner.height) };

      if (southern)
        {
          from.x = inner.width - from.x;
          to.x = inner.width - to.x;
        }
      AC_SYW_STAMP (plate, pen, ac_syw_within (inner, 0, 0), 1, from, to);
    }
}

void
ac_syw_mark_scouted (AcDrawing *plate, AcRect box, AcRgb colour, bool southern)
{
  AcHand hand = ac_syw_plate_hand (34, colour, 0);
  AcVec at = { box.x + 24, box.y + (southern ? box.height - 62 : 78) };

  ac_draw_box (plate, (AcPen){ .line = { colour, 0.85 }, .width = 4, .dashed = true },
               ac_syw_inset (box, southern ? 13 : 7));
  hand.italic = true;
  ac_draw_text (plate, hand, at, "%s", _ ("scout"));
}

/* Two arrows that chase each other round. */
void
ac_syw_mark_flipped (AcDrawing *plate, AcRect box)
{
  AcVec at = { box.x + 94, box.y + 32 };

  ac_draw_oval (plate, (AcPen){ { AC_SYW_PARCHMENT, 0.85 } }, at, (AcVec){ 22, 22 });
  for (int way = -1; way <= 1; way += 2)
    {
      AC_SYW_STAMP (plate, ((AcPen){ .line = AC_SOLID (AC_SYW_SEPIA), .width = 3.4, .smooth = true }), at, way,
                    { -13, -6 }, { -6, -13 }, { 4, -14 }, { 12, -7 });
      AC_SYW_STAMP (plate, ((AcPen){ AC_SOLID (AC_SYW_SEPIA), .closed = true }), at, way, { 17, 2 }, { 4, -4 },
                    { 18, -13 });
    }
}

static void
draw_sword (AcDrawing *plate, AcVec at, double lean)
{
  AcPen blade = { AC_SOLID (0xffffff), AC_SOLID (0xffffff), 1, .closed = true };
  AcPen hilt = { .line = AC_SOLID (AC_SYW_GOLD), .width = 5 };

  AC_SYW_STAMP (plate, blade, at, 1, { 22 * lean, -22 }, { 19 * lean, -14.5 }, { -8 * lean, 12 }, { -12 * lean, 8 },
                { 14.5 * lean, -19 });
  AC_SYW_STAMP (plate, hilt, at, 1, { -17 * lean, 5 }, { -5 * lean, 17 });
  AC_SYW_STAMP (plate, hilt, at, 1, { -11 * lean, 11 }, { -19 * lean, 19 });
}

void
ac_syw_mark_battle (AcDrawing *plate, AcRect box)
{
  AcVec at = { box.x + 0.32 * box.width, box.y + 10 }; /* On the edge, where no block can hide it. */

  ac_draw_box (plate, (AcPen){ { 0xe8891c, 0.2 }, AC_SOLID (AC_SYW_SEPIA), 6 }, box);
  ac_draw_oval (plate, (AcPen){ AC_SOLID (AC_SYW_SEPIA), AC_SOLID (AC_SYW_GOLD), 3 }, at, (AcVec){ 38, 38 });
  draw_sword (plate, at, 1);
  draw_sword (plate, at, -1);
}

void
ac_syw_mark_lit (AcDrawing *plate, AcRect box, AcRgb colour, bool chosen, const char *caption)
{
  AcPaint wash = chosen ? (AcPaint){ colour, 0.17 } : (AcPaint){ 0xffffff, 0.28 };

  ac_draw_box (plate, (AcPen){ wash, { colour, chosen ? 1 : 0.9 }, chosen ? 11 : 8 }, ac_syw_inset (box, 7));
  if (caption && *caption)
    ac_draw_text (
        plate, (AcHand){ 33, AC_SOLID (colour), 0.5, .bold = true, .halo = { 0xffffff, 0.92 }, .room = box.width - 40 },
        (AcVec){ box.x + box.width / 2, box.y + box.height - 56 }, "%s", caption);
}

/* Every leg bows to its left, so that a march out and one back do not hide each other. */
static GArray *
bowed (const GArray *way)
{
  g_autoptr (GArray) points = g_array_append_vals (ac_array_new (sizeof (AcVec), NULL), way->data, 1);

  for (guint i = 1; i < way->len; i++)
    {
      AcVec from = g_array_index (way, AcVec, i - 1);
      AcVec to = g_array_index (way, AcVec, i);
      AcVec middle = ac_vec_between (from, to, 0.5);

      *(AcVec *) ac_array_grow (points) =
          (AcVec){ middle.x + (to.y - from.y) * 0.07, middle.y - (to.x - from.x) * 0.07 };
      g_array_append_val (points, to);
    }
  return ac_syw_curve (points);
}

/* Drops the points at the end that lie within an oval about the last, and gives the new end. */
static AcVec
stop_short (GArray *line, AcVec radii)
{
  AcVec end = g_array_index (line, AcVec, line->len - 1);
  AcVec last = end;

  while (line->len > 2 && hypot ((last.x - end.x) / radii.x, (last.y - end.y) / radii.y) < 1)
    {
      g_array_set_size (line, line->len - 1);
      last = g_array_index (line, AcVec, line->len - 1);
    }
  return last;
}

void
ac_syw_mark_march (AcDrawing *plate, const GArray *way, AcRgb colour)
{
  g_autoptr (GArray) line = bowed (way);
  AcVec tip = stop_short (line, (AcVec){ 70, 30 });
  AcVec neck = stop_short (line, (AcVec){ 0.7 * ARROW_HEAD, 0.7 * ARROW_HEAD });
  double length = fmax (ac_vec_distance (neck, tip), 1);
  AcVec on = { (tip.x - neck.x) / length, (tip.y - neck.y) / length };
  const AcPen pens[] = { { .line = { 0xfffaea, 0.85 }, .width = 8, .closed = true },
                         { AC_SOLID (ac_rgb_mix (colour, 0xffffff, 0.1)), .closed = true } };

  for (guint i = 0; i < G_N_ELEMENTS (pens); i++)
    {
      ac_syw_draw_ribbon (plate, pens[i], line, 6, 17);
      AC_SYW_STAMP (plate, pens[i], neck, ARROW_HEAD, { 0.9 * on.x, 0.9 * on.y },
                    { -0.25 * on.x - 0.5 * on.y, -0.25 * on.y + 0.5 * on.x }, { -0.05 * on.x, -0.05 * on.y },
                    { -0.25 * on.x + 0.5 * on.y, -0.25 * on.y - 0.5 * on.x });
    }
}
