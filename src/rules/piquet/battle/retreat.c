/* House rule: the source does not say what becomes of a beaten army. */
#include "rules/core/core.h"
#include "rules/core/outlook.h"
#include "rules/piquet/battle/result.h"
#include "rules/piquet/roads/network.h"
#include "rules/piquet/weather/weather.h"

#include <math.h>

/* A place that is this little further on is worth reaching. */
#define STRETCH 1.25

typedef struct
{
  const AcWorld *world;
  const AcPqNetwork *network;
  AcId side;
  AcPoint from;
  double metres;
  AcVec away;      /* Towards the side's own rear, of any length. */
  GArray *enemies; /* AcPqSpot: those that are not on the field. */
} Retreat;

static bool
is_barred (const AcPqStretch *stretch, gpointer data)
{
  const Retreat *self = data;

  AC_EACH (AcPqSpot, enemy, self->enemies)
    if (ac_pq_stretch_holds (stretch, enemy))
      return true;
  return ac_pq_is_ford (self->world, stretch->to);
}

static bool
is_clear_of_enemies (const Retreat *self, AcPoint at)
{
  AC_EACH_ENTITY (AcUnit, unit, self->world, &ac_unit_kind)
    if (unit->entity.side != self->side && ac_unit_is_on_map (self->world, unit)
        && ac_point_distance (unit->at, at) <= MIN (ac_pq_field_radius (self->world), self->metres / 2))
      return false;
  return true;
}

/* Far enough counts most, then the right direction, then one of its own bases. */
static double
merit (const Retreat *self, const AcPqNode *node, double metres)
{
  AcVec way = { node->at.x - self->from.x, node->at.y - self->from.y };
  double lengths = hypot (way.x, way.y) * hypot (self->away.x, self->away.y);
  double rearward = lengths > 0 ? (way.x * self->away.x + way.y * self->away.y) / lengths : 0;
  double share = metres / self->metres;

  return 2 * MIN (share, 1) - 0.1 * MAX (share - 1, 0) + 1.5 * rearward
         + (node->base && node->side == self->side ? 0.5 : 0);
}

static int
best_node (const Retreat *self, const GArray *distances)
{
  int best = AC_PQ_NONE;
  double most = -G_MAXDOUBLE;

  for (guint i = 0; i < distances->len; i++)
    {
      double metres = g_array_index (distances, double, i);
      double score = metres > AC_PQ_HAIR ? merit (self, ac_pq_node (self->network, (int) i), metres) : -G_MAXDOUBLE;

      if (score > most)
        {
          most = score;
          best = (int) i;
        }
    }
  return best;
}

static AcPoint
refuge_by_road (Retreat *self, AcPqBar bar)
{
  g_autoptr (GArray) distances = ac_pq_distances (self->network, self->from, bar, self);

  for (int node = best_node (self, distances); node != AC_PQ_NONE; node = best_node (self, distances))
    {
      AcPoint at = ac_pq_node (self->network, node)->at;
      g_autoptr (GArray) path = ac_pq_path (self->network, self->from, NULL, at, bar, self);

      if (path && ac_pq_path_length (path) > STRETCH * self->metres)
        at = ac_pq_path_point (path, self->metres);
      if (path && ac_pq_has_hexes (self->network))
        at = ac_pq_aim (self->world, at).at;
      if (path && is_clear_of_enemies (self, at))
        return at;
      g_array_index (distances, double, node) = -1;
    }
  return AC_NOWHERE;
}

static AcPoint
find_refuge (Retreat *self)
{
  if (!ac_pq_has_roads (self->network))
    return ac_outlook_refuge (self->world, self->from,
                              ac_vec_round ((AcVec){ self->from.x - self->away.x, self->from.y - self->away.y }),
                              self->metres + hypot (self->away.x, self->away.y));
  AC_EACH_ENTITY (AcUnit, unit, self->world, &ac_unit_kind)
    if (unit->entity.side != self->side && ac_unit_is_on_map (self->world, unit)
        && ac_point_distance (unit->at, self->from) > ac_pq_field_radius (self->world))
      *(AcPqSpot *) ac_array_grow (self->enemies) = ac_pq_snap (self->network, unit->at);

  AcPoint refuge = refuge_by_road (self, is_barred);
  return ac_point_is_set (refuge) ? refuge : refuge_by_road (self, NULL);
}

/* Back the way that its groups came, and away from where the enemy's did. */
static AcVec
way_to_rear (const AcWorld *world, const AcPqBilling *billing, AcId side)
{
  AcVec away = { 0, 0 };

  AC_PQ_EACH_PART (part, world, billing)
    if (ac_point_is_set (part->came_from) && !ac_point_equal (part->came_from, billing->at))
      {
        double weight = part->entity.side == billing->attacker ? 200 : 100;
        double scale =
            (part->entity.side == side ? weight : -weight) / ac_point_distance (part->came_from, billing->at);

        away.x += scale * (part->came_from.x - billing->at.x);
        away.y += scale * (part->came_from.y - billing->at.y);
      }
  return away;
}

void
ac_pq_retreat (AcUmpire *umpire, const AcPqBilling *billing, AcId side, bool beaten)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) enemies = ac_array_new (sizeof (AcPqSpot), NULL);
  double metres = ac_pq_battle_rules (world)->retreat_days * ac_pq_options (world)->day_km * (beaten ? 1000 : 500);
  Retreat self = {
    world, ac_pq_network (world), side, billing->at, metres, way_to_rear (world, billing, side), enemies
  };
  AcPoint refuge = find_refuge (&self);

  ac_forget_sightings_at (world, ac_pq_opponent (billing, side), &(AcUnit){ .entity.side = side, .at = billing->at });
  AC_PQ_EACH_PART (part, world, billing)
    {
      const AcUnit *unit = ac_unit (world, part->unit);

      if (part->entity.side != side || !unit || !ac_unit_is_on_map (world, unit))
        continue;

      g_autofree char *where = ac_point_is_set (refuge) ? ac_pq_whereabouts (world, refuge) : NULL;
      g_autofree char *news = where ? ac_message (N_ ("%s falls back to %s (house rule)"), unit->name, where)
                                    : ac_message (N_ ("%s has nowhere to fall back to, and stays"), unit->name);

      ac_detail (umpire, "%s", news);
      ac_tell (umpire, part->unit, "%s", news);
      ac_forget_sightings_at (world, ac_pq_opponent (billing, side), unit);
      if (where)
        ac_unit_step (umpire, part->unit, refuge, ac_campaign (world)->time);
    }
}
