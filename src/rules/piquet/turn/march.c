#include "rules/piquet/turn/march.h"

#include "rules/core/core.h"
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/supply/supply.h"
#include "rules/piquet/weather/weather.h"

#include <math.h>

/* A group is saved whole on each turn that it moves, so a long trail would swell a year's file. */
#define MOST_FOOTPRINTS 14

/* A group halts this share of an infantry move short of a river, so that it is plain which bank it is on. */
#define BANK (1.0 / 60)

AcPqCard
ac_pq_move_card_of (const AcWorld *world, AcId unit)
{
  static const AcPqCard cards[] = { [AC_PQ_INFANTRY] = AC_PQ_CARD_INFANTRY_MOVE,
                                    [AC_PQ_CAVALRY] = AC_PQ_CARD_CAVALRY_MOVE,
                                    [AC_PQ_ARTILLERY] = AC_PQ_CARD_ARTILLERY_MOVE };

  return cards[ac_pq_muster (world, unit).slowest];
}

double
ac_pq_move_length (const AcWorld *world, AcId unit)
{
  const AcPqOptions *options = ac_pq_options (world);
  const AcPqOrder *order = ac_pq_order (world, unit);
  const double km[] = { [AC_PQ_INFANTRY] = options->infantry_km,
                        [AC_PQ_CAVALRY] = options->cavalry_km,
                        [AC_PQ_ARTILLERY] = options->artillery_km };
  bool dilatory = order && order->dilatory_turn == ac_campaign (world)->turn;

  return 1000 * km[ac_pq_muster (world, unit).slowest] * ac_pq_weather_move_share (world) * (dilatory ? 0.5 : 1);
}

static double
bank_metres (const AcWorld *world)
{
  return MAX (4 * AC_PQ_HAIR, 1000 * ac_pq_options (world)->infantry_km * BANK);
}

/* The first step beyond `from` metres at which a river must be forded, or NULL. */
static const AcPqStep *
next_ford (const AcWorld *world, const GArray *path, double from)
{
  AC_EACH (AcPqStep, step, path)
    if (step->metres > from && ac_pq_is_ford (world, step->node))
      return step;
  return NULL;
}

bool
ac_pq_river_ahead (const AcWorld *world, const GArray *path, AcPoint *crossing)
{
  const AcPqStep *ford = next_ford (world, path, AC_PQ_HAIR);

  if (!ford || ford->metres > bank_metres (world) + 2 * AC_PQ_HAIR)
    return false;
  if (crossing)
    *crossing = ford->at;
  return true;
}

/* How far along a leg a marcher comes within `range` of a point while closing on it; or G_MAXDOUBLE. */
static double
closes_at (AcPoint from, AcPoint to, AcPoint enemy, double range)
{
  double length = ac_point_distance (from, to);
  double gap = ac_point_distance (from, enemy);
  double ahead =
      ((double) (enemy.x - from.x) * (to.x - from.x) + (double) (enemy.y - from.y) * (to.y - from.y)) / MAX (length, 1);
  double spare = range * range - (gap * gap - ahead * ahead);

  if (ahead <= 0 || spare < 0 || ahead - sqrt (spare) > length)
    return G_MAXDOUBLE;
  return MAX (0, ahead - sqrt (spare));
}

/* Shortens `leg` to where the group first meets an enemy. */
static void
look_for_enemies (const AcWorld *world, const AcUnit *group, const GArray *path, AcPqMarch *leg)
{
  double range = MIN (0.8 * AC_PQ_FIELD_METRES, 4 * bank_metres (world));

  AC_EACH_ENTITY (AcUnit, enemy, world, &ac_unit_kind)
    if (enemy->entity.side != group->entity.side && ac_unit_is_on_map (world, enemy))
      for (guint i = 0; i + 1 < path->len && g_array_index (path, AcPqStep, i).metres <= leg->metres; i++)
        {
          const AcPqStep *step = &g_array_index (path, AcPqStep, i);
          double metres = closes_at (step->at, step[1].at, enemy->at, range);

          if (metres <= leg->metres - step->metres)
            *leg = (AcPqMarch){ step->metres + metres, AC_PQ_IN_CONTACT, enemy->entity.id };
        }
}

/* The first junction that the group would leave within `metres`, or NULL. */
static const AcPqStep *
next_junction (const AcWorld *world, const GArray *path, double metres)
{
  for (guint i = 0; i + 1 < path->len && g_array_index (path, AcPqStep, i).metres < metres; i++)
    {
      const AcPqStep *step = &g_array_index (path, AcPqStep, i);
      g_autoptr (GArray) exits = step->node == AC_PQ_NONE ? NULL : ac_pq_exits (ac_pq_network (world), step->node);

      if (ac_length (exits) > 2)
        return step;
    }
  return NULL;
}

static AcPqMarch
measure_leg (const AcWorld *world, const AcUnit *group, const GArray *path, double metres, bool fords)
{
  const AcPqStep *ford = next_ford (world, path, fords ? bank_metres (world) + 2 * AC_PQ_HAIR : AC_PQ_HAIR);
  double length = ac_pq_path_length (path);
  AcPqMarch leg = metres + AC_PQ_HAIR >= length ? (AcPqMarch){ length, AC_PQ_ARRIVED } : (AcPqMarch){ metres };

  if (ford && ford->metres - bank_metres (world) <= leg.metres)
    leg = (AcPqMarch){ MAX (0, ford->metres - bank_metres (world)), AC_PQ_AT_RIVER };
  look_for_enemies (world, group, path, &leg);
  return leg;
}

static void
advance (AcUmpire *umpire, AcId unit, const GArray *path, AcPqMarch leg)
{
  AcPqOrder *order = ac_pq_edit_order (umpire->world, unit);
  guint passed = 0;

  AC_EACH (AcPqStep, step, path)
    {
      if (step->metres <= leg.metres + AC_PQ_HAIR)
        passed = (guint) step->waypoints;
      if (step->metres < leg.metres - AC_PQ_HAIR)
        order->came_from = step->at;
    }

  guint strayed = MIN (passed, order->detour->len);
  g_array_remove_range (order->detour, 0, strayed);
  g_array_remove_range (order->route, 0, MIN (passed - strayed, order->route->len - 1));
  if (leg.stop == AC_PQ_ARRIVED)
    ac_pq_halt (umpire->world, unit);
  ac_unit_step (umpire, unit, ac_pq_path_point (path, leg.metres), ac_campaign (umpire->world)->time);
  ac_pq_take_depots (umpire, unit, path, leg.metres);

  GArray *trail = ((AcUnit *) ac_world_edit (umpire->world, ac_unit (umpire->world, unit)))->trail;
  if (trail->len > MOST_FOOTPRINTS)
    g_array_remove_range (trail, 0, trail->len - MOST_FOOTPRINTS);
}

AcPqMarch
ac_pq_march (AcUmpire *umpire, AcId unit, double metres, bool fords)
{
  const AcWorld *world = umpire->world;
  g_autoptr (GArray) path = ac_pq_order_path (world, unit);
  AcPqMarch leg = measure_leg (world, ac_unit (world, unit), path, metres, fords);
  const AcPqStep *junction = ac_pq_order (world, unit)->turning ? next_junction (world, path, leg.metres) : NULL;
  AcPqMarch before = { .strayed_at = AC_NOWHERE };

  if (junction)
    {
      before.metres = junction->metres;
      advance (umpire, unit, path, before);
      if (ac_pq_take_wrong_road (umpire, unit, junction->node, junction[1].at))
        before.strayed_at = junction->at;
      g_array_unref (path);
      path = ac_pq_order_path (world, unit);
      if (!path)
        return before;
      leg = measure_leg (world, ac_unit (world, unit), path, metres - before.metres, false);
    }
  advance (umpire, unit, path, leg);
  return (AcPqMarch){ before.metres + leg.metres, leg.stop, leg.enemy, before.strayed_at };
}
