/* What a group should make for. */
#include "rules/piquet/staff/appreciation.h"
#include "rules/piquet/supply/supply.h"
#include "rules/piquet/weather/weather.h"

#define PURSUIT_DAYS 3 /* A weaker enemy is sought this far off. */
#define TURNS_A_PLAN 7 /* A group keeps to one town for this long. */

typedef bool (*Suits) (const AcPqAppreciation *self, const AcPqNode *node);

static bool
is_own_base (const AcPqAppreciation *self, const AcPqNode *node)
{
  return node->base && node->side == self->group->entity.side;
}

static bool
is_enemy_base (const AcPqAppreciation *self, const AcPqNode *node)
{
  return node->base && node->side != self->group->entity.side;
}

static bool
is_town (const AcPqAppreciation *self, const AcPqNode *node)
{
  return node->town;
}

static bool
is_dry_land (const AcPqAppreciation *self, const AcPqNode *node)
{
  return !node->crossing;
}

/* Out of reach of every enemy that it fears. */
static bool
is_refuge (const AcPqAppreciation *self, const AcPqNode *node)
{
  AC_EACH (AcPqSpot, threat, self->threats)
    if (ac_point_distance (threat->at, node->at) <= self->day)
      return false;
  return node->town || node->hex || is_own_base (self, node);
}

static bool
is_safe_base (const AcPqAppreciation *self, const AcPqNode *node)
{
  return is_own_base (self, node) && is_refuge (self, node);
}

static double
crow_flight_to (const AcPqAppreciation *self, AcPoint from, Suits suits)
{
  double least = G_MAXDOUBLE;

  AC_EACH (AcPqNode, node, self->network->nodes)
    if (suits (self, node))
      least = MIN (least, ac_point_distance (from, node->at));
  return least;
}

/* The enemy's bases, and the towns of his country and of the debatable land between. */
static bool
is_prize (const AcPqAppreciation *self, const AcPqNode *node)
{
  return is_enemy_base (self, node)
         || (node->town && !is_own_base (self, node)
             && crow_flight_to (self, node->at, is_enemy_base) - self->day
                    <= crow_flight_to (self, node->at, is_own_base));
}

static AcPoint
nearest (const AcPqAppreciation *self, const GArray *distances, Suits suits)
{
  AcPoint best = AC_NOWHERE;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < distances->len; i++)
    {
      double metres = g_array_index (distances, double, i);

      if (metres >= 0 && metres < least && suits (self, ac_pq_node (self->network, (int) i)))
        {
          least = metres;
          best = ac_pq_node (self->network, (int) i)->at;
        }
    }
  return best;
}

/* It changes with the week and the group, and needs no dice or memory. */
static AcPoint
place_of_the_week (const AcPqAppreciation *self, const GArray *distances, Suits suits)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (AcPoint));
  guint32 week = (guint32) (ac_campaign (self->world)->turn + 2 * self->rank) / TURNS_A_PLAN;

  for (guint i = 0; i < distances->len; i++)
    if (g_array_index (distances, double, i) >= 0 && suits (self, ac_pq_node (self->network, (int) i)))
      g_array_append_val (places, ac_pq_node (self->network, (int) i)->at);
  return places->len ? g_array_index (places, AcPoint, ((week * 2654435761u >> 16) + self->rank) % places->len)
                     : AC_NOWHERE;
}

static AcPoint
nearest_prey (AcPqAppreciation *self)
{
  AcPoint best = AC_NOWHERE;
  double least = PURSUIT_DAYS * self->day;

  AC_EACH_ENTITY (AcReport, report, self->world, &ac_report_kind)
    if (ac_pq_staff_is_prey (self, report))
      {
        AcPoint at = ac_pq_aim (self->world, report->at).at;
        double metres = ac_pq_distance (self->network, self->group->at, at, ac_pq_staff_bars, self);

        if (metres > 0 && metres <= least)
          {
            least = metres;
            best = at;
          }
      }
  return best;
}

static bool
is_in_danger (const AcPqAppreciation *self)
{
  AC_EACH (AcPqSpot, threat, self->threats)
    if (ac_point_distance (threat->at, self->group->at) <= self->day)
      return true;
  return false;
}

static bool
is_foul (AcPqWeather weather)
{
  return weather == AC_PQ_SNOW || weather == AC_PQ_COLD || weather == AC_PQ_THAW;
}

static AcPoint
either (AcPoint first, AcPoint second)
{
  return ac_point_is_set (first) ? first : second;
}

AcPoint
ac_pq_staff_goal (AcPqAppreciation *self)
{
  g_autoptr (GArray) distances = ac_pq_distances (self->network, self->group->at, ac_pq_staff_bars, self);
  AcId unit = self->group->entity.id;

  if (is_in_danger (self))
    return nearest (self, distances, is_refuge);
  if (ac_pq_is_in_want (self->world, unit) && ac_point_is_set (ac_pq_where_fed (self->world, unit)))
    return ac_pq_where_fed (self->world, unit);
  if (self->spirit == AC_PQ_SHAKEN)
    return either (nearest (self, distances, is_safe_base), nearest (self, distances, is_refuge));
  if (self->spirit == AC_PQ_RESTING || is_foul (ac_pq_weather (self->world)))
    return nearest (self, distances, is_town);

  AcPoint goal = either (nearest_prey (self), place_of_the_week (self, distances, is_prize));
  return ac_point_is_set (goal) ? goal : place_of_the_week (self, distances, is_dry_land);
}
