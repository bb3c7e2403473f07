#include "rules/piquet/supply/supply.h"

#include "rules/piquet/supply/systems.h"

/* A staff looks for supplies when fewer turns' worth than this are left. */
#define TURNS_OF_WARNING 2

AcPqBattleSupply
ac_pq_battle_supply (const AcWorld *world, AcId unit)
{
  const AcPqSupplyRules *rules = ac_pq_supply_rules (world);
  const AcPqLarder *larder = ac_pq_larder (world, unit);

  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_LINES))
    return (AcPqBattleSupply){ true, rules->regular_reloads, rules->militia_reloads };
  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_STOCK))
    return (AcPqBattleSupply){ true, ac_pq_reloads (world, unit), .asks_reload_turns = true };
  if (!ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS))
    return (AcPqBattleSupply){ 0 };

  AcPqConditionFacts facts = { ac_pq_supply_points (world, unit), ac_pq_daily_upkeep (world, unit) };
  AcPqWant want = larder->mustered ? larder->want : ac_pq_want_of (facts);

  if (want == AC_PQ_STARVING)
    return (AcPqBattleSupply){ .fire = -1, .melee = -1, .morale = -1, .why = ac_term (N_ ("No supplies")) };
  if (want == AC_PQ_SHORT)
    return (AcPqBattleSupply){ .morale = -1, .why = ac_term (N_ ("Less than a day’s supplies")) };
  return (AcPqBattleSupply){ 0 };
}

char *
ac_pq_supply_secret (const AcWorld *world, AcId unit)
{
  const AcPqSupplyRules *rules = ac_pq_supply_rules (world);
  int deadline = ac_pq_larder (world, unit)->deadline;

  if (deadline == 0 || !ac_pq_supply_is (world, AC_PQ_SUPPLY_LINES))
    return NULL;
  return ac_pq_deadline_message (&(AcPqDeadlineFacts){ rules->regular_reloads, rules->militia_reloads }, deadline);
}

bool
ac_pq_is_in_want (const AcWorld *world, AcId unit)
{
  const AcUnit *group = ac_unit (world, unit);

  if (!ac_pq_needs_supply (world, group))
    return false;
  switch (ac_pq_options (world)->supply)
    {
    case AC_PQ_SUPPLY_LINES:
      return ac_pq_larder (world, unit)->cut;
    case AC_PQ_SUPPLY_STOCK:
      return ac_pq_reloads (world, unit) == 0;
    case AC_PQ_SUPPLY_FORAGE:
      {
        int stores = ac_pq_stores (world, unit);
        int unfed = group->strength - ac_pq_forage_share (world, group);

        return stores < TURNS_OF_WARNING * unfed || 2 * stores < ac_pq_most_stores (world, unit);
      }
    case AC_PQ_SUPPLY_POINTS:
      return ac_pq_supply_points (world, unit)
             < MIN (TURNS_OF_WARNING * ac_pq_options (world)->days_a_turn * ac_pq_daily_upkeep (world, unit),
                    ac_pq_points_in_hand (world, unit) / 2);
    default:
      return false;
    }
}

/* Whether an area would feed a group with something to spare, after the friends who are in it. */
static bool
has_forage_for (const AcWorld *world, int area, const AcUnit *unit)
{
  int spare = ac_pq_area_forage (world, area) - unit->strength;

  if (spare <= 0 || ac_pq_node (ac_pq_network (world), area)->crossing != AC_PQ_NO_CROSSING)
    return false;
  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    if (other->entity.side == unit->entity.side && other->entity.id != unit->entity.id
        && ac_pq_needs_supply (world, other) && ac_pq_area_at (ac_pq_network (world), other->at) == area)
      spare -= other->strength;
  return spare > 0;
}

static bool
feeds (const AcWorld *world, int index, const AcUnit *unit)
{
  const AcPqNode *node = ac_pq_node (ac_pq_network (world), index);
  bool own = node->side == unit->entity.side;

  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_FORAGE))
    return (own && node->base != AC_PQ_NO_BASE) || has_forage_for (world, index, unit);
  return ac_pq_lines_matter (world) && own && node->base == AC_PQ_SUPPLY_POINT;
}

AcPoint
ac_pq_where_fed (const AcWorld *world, AcId unit)
{
  const AcUnit *group = ac_unit (world, unit);
  const AcPqNetwork *network = ac_pq_network (world);
  AcPoint nearest = AC_NOWHERE;
  double least = G_MAXDOUBLE;

  if (!ac_pq_needs_supply (world, group) || ac_length (network->nodes) == 0)
    return nearest;

  g_autoptr (GArray) distances = ac_pq_distances (network, group->at, NULL, NULL);
  for (guint i = 0; i < distances->len; i++)
    {
      double metres = g_array_index (distances, double, i);

      if (metres >= 0 && metres < least && feeds (world, (int) i, group))
        {
          nearest = ac_pq_node (network, (int) i)->at;
          least = metres;
        }
    }
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    {
      bool serves = depot->entity.side == group->entity.side && ac_pq_depot_is_open (world, depot)
                    && 2 * depot->points >= ac_pq_points_in_hand (world, unit);
      double metres = serves ? ac_pq_distance (network, group->at, depot->at, NULL, NULL) : -1;

      if (metres >= 0 && metres < least)
        {
          nearest = depot->at;
          least = metres;
        }
    }
  return nearest;
}
