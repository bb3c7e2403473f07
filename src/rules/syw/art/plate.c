#include "rules/syw/art/plate.h"

#include <math.h>

#define STEPS_IN_A_LEG 10
#define MOST_NARROWING 1.2
#define MOST_FLATTENING 1.7

/* Over a picture, squares may be long and thin. Lettering sized by the short side alone could not be read. */
static double
metres_per_unit (const AcWorld *world)
{
  AcRect area = ac_syw_square_area (world, 1);
  double across = area.width / AC_SYW_SQUARE_WIDTH;
  double down = area.height / AC_SYW_SQUARE_HEIGHT;

  return fmin (fmin (across * MOST_NARROWING, down * MOST_FLATTENING), fmax (across, down));
}

AcDrawing *
ac_syw_plate_new (const AcWorld *world)
{
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);
  double unit = metres_per_unit (world);

  return ac_drawing_new (extent.x / unit, extent.y / unit);
}

AcVec
ac_syw_plate_point (const AcWorld *world, AcPoint at)
{
  double unit = metres_per_unit (world);

  return (AcVec){ at.x / unit, at.y / unit };
}

AcRect
ac_syw_plate_square (const AcWorld *world, int square)
{
  AcRect area = ac_syw_square_area (world, square);
  double unit = metres_per_unit (world);

  return (AcRect){ area.x / unit, area.y / unit, area.width / unit, area.height / unit };
}

double
ac_syw_whim (int first, int second)
{
  guint32 hash = (guint32) first * 0x9e3779b1U + (guint32) second * 0x85ebca77U;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  hash = (hash ^ hash >> 13) * 0x297a2d39U;
  return (hash >> 8) / (double) (1 << 23) - 1;
}

AcHand
ac_syw_plate_hand (double size, AcRgb colour, double anchor)
{
  return (AcHand){ size, AC_SOLID (colour), anchor, .serif = true, .bold = true, .halo = { AC_SYW_PARCHMENT, 0.75 } };
}

void
ac_syw_stamp (AcDrawing *plate, AcPen pen, AcVec at, double size, const AcVec *points, guint n_points)
{
  g_autofree AcVec *placed = g_new (AcVec, n_points);

  for (guint i = 0; i < n_points; i++)
    placed[i] = (AcVec){ at.x + size * points[i].x, at.y + size * points[i].y };
  ac_draw_path (plate, pen, placed, n_points);
}

static AcVec
nth (const GArray *points, int index)
{
  return g_array_index (points, AcVec, CLAMP (index, 0, (int) points->len - 1));
}

/* The way that a line runs at one of its points, of length 1. */
static AcVec
heading (const GArray *points, int index)
{
  AcVec before = nth (points, index - 1);
  AcVec after = nth (points, index + 1);
  double length = fmax (ac_vec_distance (before, after), 1e-6);

  return (AcVec){ (after.x - before.x) / length, (after.y - before.y) / length };
}

GArray *
ac_syw_curve (const GArray *points)
{
  GArray *line = g_array_append_vals (ac_array_new (sizeof (AcVec), NULL), points->data, 1);

  for (int leg = 0; leg + 1 < (int) points->len; leg++)
    {
      AcVec from = nth (points, leg);
      AcVec to = nth (points, leg + 1);
      double reach = ac_vec_distance (from, to) * 0.36;
      AcVec first = { from.x + heading (points, leg).x * reach, from.y + heading (points, leg).y * reach };
      AcVec second = { to.x - heading (points, leg + 1).x * reach, to.y - heading (points, leg + 1).y * reach };

      for (int step = 1; step <= STEPS_IN_A_LEG; step++)
        {
          double t = (double) step / STEPS_IN_A_LEG;
          AcVec middle = ac_vec_between (first, second, t);

          *(AcVec *) ac_array_grow (line) =
              ac_vec_between (ac_vec_between (ac_vec_between (from, first, t), middle, t),
                              ac_vec_between (middle, ac_vec_between (second, to, t), t), t);
        }
    }
  return line;
}

void
ac_syw_draw_ribbon (AcDrawing *plate, AcPen pen, const GArray *line, double first_width, double last_width)
{
  guint count = 2 * line->len;
  g_autofree AcVec *outline = g_new (AcVec, count);

  for (int i = 0; i < (int) line->len; i++)
    {
      double half = (first_width + (last_width - first_width) * i / line->len) / 2;
      AcVec at = nth (line, i);
      AcVec way = heading (line, i);

      outline[i] = (AcVec){ at.x - way.y * half, at.y + way.x * half };
      outline[count - 1 - i] = (AcVec){ at.x + way.y * half, at.y - way.x * half };
    }
  pen.closed = true;
  ac_draw_path (plate, pen, outline, count);
}
