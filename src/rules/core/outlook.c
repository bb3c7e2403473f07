#include "rules/core/outlook.h"

#include <math.h>

#define SPENT_BELOW_PERCENT 50
#define GRID_POINTS_A_SIDE 3

/* As a share of the map's longer side. */
#define VISITED_WITHIN 0.03

/* A retreat may swerve by up to a right angle, in this many steps, to stay on the map. */
#define SWERVES 6

bool
ac_outlook_is_support (const AcUnit *unit)
{
  return unit->symbol >= AC_SYMBOL_ANTI_TANK && unit->symbol <= AC_SYMBOL_MEDICAL && unit->symbol != AC_SYMBOL_ENGINEER;
}

bool
ac_outlook_is_spent (const AcUnit *unit)
{
  int percent = ac_unit_strength_percent (unit);

  return percent >= 0 && percent < SPENT_BELOW_PERCENT;
}

double
ac_outlook_span (const AcWorld *world)
{
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);

  return MAX (extent.x, extent.y);
}

const AcReport *
ac_outlook_threat (const AcView *view, AcPoint at, double range)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  const AcReport *nearest = NULL;

  AC_EACH_ENTITY (AcReport, report, view->world, &ac_report_kind)
    if (report->entity.map == campaign->entity.map && report->turn >= campaign->turn - 1
        && ac_point_distance (report->at, at) <= range)
      {
        nearest = report;
        range = ac_point_distance (report->at, at);
      }
  return nearest;
}

static GArray *
list_landmarks (const AcWorld *world)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (AcPoint));
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);

  AC_EACH_ENTITY (AcPlace, place, world, &ac_place_kind)
    if (place->entity.map == ac_campaign (world)->entity.map)
      g_array_append_val (points, place->at);
  if (points->len > 0)
    return points;

  for (int row = 0; row < GRID_POINTS_A_SIDE; row++)
    for (int column = 0; column < GRID_POINTS_A_SIDE; column++)
      *(AcPoint *) ac_array_grow (points) = ac_vec_round (
          (AcVec){ extent.x * (column + 0.5) / GRID_POINTS_A_SIDE, extent.y * (row + 0.5) / GRID_POINTS_A_SIDE });
  return points;
}

/* The last turn in which any of the view's units was there, or -1. */
static int
last_visit (const AcWorld *world, AcPoint point)
{
  double near = VISITED_WITHIN * ac_outlook_span (world);
  int last = -1;

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    {
      if (!ac_unit_is_on_map (world, unit))
        continue;
      if (ac_point_distance (unit->at, point) <= near)
        return ac_campaign (world)->turn;
      AC_EACH (AcFootprint, print, unit->trail)
        if (ac_point_distance (print->at, point) <= near)
          last = MAX (last, print->turn);
    }
  return last;
}

static bool
is_among (AcPoint point, const GArray *points)
{
  AC_EACH (AcPoint, other, points)
    if (ac_point_equal (*other, point))
      return true;
  return false;
}

AcPoint
ac_outlook_unexplored (const AcView *view, AcPoint from, GArray *taken)
{
  g_autoptr (GArray) landmarks = list_landmarks (view->world);
  AcPoint best = AC_NOWHERE;
  int oldest = ac_campaign (view->world)->turn;

  AC_EACH (AcPoint, point, landmarks)
    {
      int visit = is_among (*point, taken) ? G_MAXINT : last_visit (view->world, *point);

      if (visit < oldest
          || (visit == oldest && ac_point_is_set (best)
              && ac_point_distance (from, *point) < ac_point_distance (from, best)))
        {
          best = *point;
          oldest = visit;
        }
    }
  if (ac_point_is_set (best))
    g_array_append_val (taken, best);
  return best;
}

AcPoint
ac_outlook_refuge (const AcWorld *world, AcPoint at, AcPoint enemy, double clearance)
{
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);
  double away = atan2 (at.y - enemy.y, at.x - enemy.x);

  if (ac_point_distance (at, enemy) >= clearance)
    return at;
  for (int swerve = 0; swerve <= SWERVES; swerve++)
    for (int hand = -1; hand <= 1; hand += 2)
      {
        double bearing = away + hand * swerve * G_PI_2 / SWERVES;
        AcVec refuge = { enemy.x + clearance * cos (bearing), enemy.y + clearance * sin (bearing) };

        if (refuge.x >= 0 && refuge.x <= extent.x && refuge.y >= 0 && refuge.y <= extent.y)
          return ac_vec_round (refuge);
      }
  return AC_NOWHERE;
}
