#include "rules/core/march.h"

#include "rules/core/core.h"

#include <math.h>

static double
metres_at (const AcColumn *column, double time)
{
  double marched = column->speed * (MIN (time, column->stop) - column->start);

  return CLAMP (marched, 0, MIN (MAX (column->most, 0), ac_route_length (column->from, column->route)));
}

static AcVec
position_at (const AcColumn *column, double time)
{
  double left = metres_at (column, time);
  AcVec at = ac_vec (column->from);

  AC_EACH (AcPoint, waypoint, column->route)
    {
      double leg = ac_vec_distance (at, ac_vec (*waypoint));
      if (left < leg)
        return ac_vec_between (at, ac_vec (*waypoint), left / leg);
      left -= leg;
      at = ac_vec (*waypoint);
    }
  return at;
}

AcPoint
ac_column_position (const AcColumn *column, double time)
{
  return ac_vec_round (position_at (column, time));
}

/* Adds each moment at which the column may change speed or direction. */
static void
add_turning_points (const AcColumn *column, GArray *times)
{
  double ends[] = { column->start, column->stop, column->start + column->most / column->speed };
  double metres = 0;
  AcPoint at = column->from;

  g_array_append_vals (times, ends, G_N_ELEMENTS (ends));
  AC_EACH (AcPoint, waypoint, column->route)
    {
      metres += ac_point_distance (at, *waypoint);
      at = *waypoint;
      g_array_append_vals (times, &(double){ column->start + metres / column->speed }, 1);
    }
}

static AcVec
gap_at (const AcColumn *a, const AcColumn *b, double time)
{
  AcVec first = position_at (a, time);
  AcVec second = position_at (b, time);

  return (AcVec){ first.x - second.x, first.y - second.y };
}

/* How far along a straight change of gap it first shrinks to `range`: from 0 to 1, or more than 1 for never. */
static double
closing_fraction (AcVec before, AcVec after, double range)
{
  AcVec change = { after.x - before.x, after.y - before.y };
  double a = change.x * change.x + change.y * change.y;
  double b = before.x * change.x + before.y * change.y;
  double c = before.x * before.x + before.y * before.y - range * range;

  if (c <= 0)
    return 0;
  return b < 0 && b * b >= a * c ? (-b - sqrt (b * b - a * c)) / a : G_MAXDOUBLE;
}

double
ac_columns_meet (const AcColumn *a, const AcColumn *b, int now, int until, double range)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double before = now;

  g_array_append_vals (times, &(double){ until }, 1);
  add_turning_points (a, times);
  add_turning_points (b, times);
  g_array_sort (times, ac_compare_doubles);
  AC_EACH (double, time, times)
    {
      double after = CLAMP (*time, now, until);
      double fraction = closing_fraction (gap_at (a, b, before), gap_at (a, b, after), range);

      if (fraction <= 1 + 1e-9)
        return MIN (after, before + fraction * (after - before));
      before = after;
    }
  return G_MAXDOUBLE;
}

/* The last metre is not counted: a halt on the way rounds the position, and that should not cost a minute. */
static int
minute_after (const AcColumn *column, double metres)
{
  return column->start + (int) ceil (MAX (metres - 1, 0) / column->speed);
}

AcProgress
ac_column_advance (AcUmpire *umpire, const AcColumn *column, double time)
{
  AcProgress progress = { metres_at (column, time) };
  AcPoint end = ac_column_position (column, time);
  AcPoint at = column->from;
  double metres = 0;

  if (progress.metres > 0)
    ac_unit_step (umpire, column->unit, at, column->start);
  AC_EACH (AcPoint, waypoint, column->route)
    {
      metres += ac_point_distance (at, *waypoint);
      if (metres > progress.metres + 1e-6)
        break;
      at = *waypoint;
      progress.waypoints++;
      if (metres > 0)
        ac_unit_step (umpire, column->unit, at, minute_after (column, metres));
    }
  if (!ac_point_equal (at, end))
    ac_unit_step (umpire, column->unit, end, minute_after (column, progress.metres));
  return progress;
}
