/* What a group uses and gathers under Palmer's supply points. */
#include "rules/piquet/supply/systems.h"

static int
rule_upkeep (AcUmpire *umpire, AcId unit, int days)
{
  AcPqUpkeepFacts facts = ac_pq_upkeep_facts (umpire->world, unit, days);
  AcPqAmount used;

  ac_rule (umpire, &ac_pq_upkeep_ruling, ac_pq_about (umpire->world, unit, AC_NO_ID), &facts, &used);
  ac_umpire_wave_through (umpire);
  return used.points;
}

void
ac_pq_pay_upkeep (AcUmpire *umpire, AcId unit)
{
  if (ac_pq_supply_points (umpire->world, unit) == 0)
    return;
  ac_pq_add_points (umpire->world, unit, -rule_upkeep (umpire, unit, ac_pq_options (umpire->world)->days_a_turn));
}

/* The battle's cost is settled now, for the units that go into it. */
void
ac_pq_muster_supplies (AcUmpire *umpire, AcId unit, GPtrArray *notes)
{
  AcPqConditionFacts facts = { ac_pq_supply_points (umpire->world, unit), ac_pq_daily_upkeep (umpire->world, unit) };
  AcPqCondition condition;

  ac_rule (umpire, &ac_pq_condition_ruling, ac_pq_about (umpire->world, unit, AC_NO_ID), &facts, &condition);
  if (condition.want == AC_PQ_FED)
    ac_umpire_wave_through (umpire);

  int cost = rule_upkeep (umpire, unit, ac_pq_supply_rules (umpire->world)->battle_days);
  g_autofree char *held = ac_pq_load_message (facts.points);
  AcPqLarder *larder = ac_pq_edit_larder (umpire->world, unit);

  larder->points = facts.points;
  larder->mustered = true;
  larder->want = condition.want;
  larder->battle_points = cost;
  g_ptr_array_add (notes,
                   ac_message (N_ ("%s has %s. The battle uses %d."), ac_unit (umpire->world, unit)->name, held, cost));
}

void
ac_pq_pay_for_battle (AcUmpire *umpire, AcId unit)
{
  const AcPqLarder *larder = ac_pq_larder (umpire->world, unit);
  int cost = larder->mustered ? larder->battle_points
                              : rule_upkeep (umpire, unit, ac_pq_supply_rules (umpire->world)->battle_days);
  int held = ac_pq_supply_points (umpire->world, unit);
  g_autofree char *used = ac_pq_load_message (MIN (cost, held));

  ac_pq_add_points (umpire->world, unit, -cost);
  if (held > 0 && cost > 0)
    ac_pq_supply_news (umpire, unit, N_ ("%s used %s in the battle"), ac_unit (umpire->world, unit)->name, used);
}

static const AcPqLand *
land_at (const AcWorld *world, int node)
{
  const AcPqNetwork *network = ac_pq_network (world);

  AC_EACH_ENTITY (AcPqLand, land, world, &ac_pq_land_kind)
    if (land->entity.map == ac_campaign (world)->entity.map
        && ac_point_distance (land->at, ac_pq_node (network, node)->at) <= AC_PQ_HAIR)
      return land;
  return NULL;
}

static int
first_stock (const AcWorld *world, int node)
{
  return ac_pq_node (ac_pq_network (world), node)->stock;
}

int
ac_pq_area_stock (const AcWorld *world, int node)
{
  if (node == AC_PQ_NONE)
    return 0;

  const AcPqLand *land = land_at (world, node);
  int left = first_stock (world, node) - (land ? land->taken : 0);

  return CLAMP (left, 0, AC_PQ_MOST_SUPPLY);
}

void
ac_pq_set_area_stock (AcWorld *fork, int node, int stock)
{
  const AcPqLand *held = land_at (fork, node);
  AcPqLand *land = held ? ac_world_edit (fork, held) : ac_world_create (fork, &ac_pq_land_kind, AC_NO_ID);

  land->entity.map = ac_campaign (fork)->entity.map;
  land->at = ac_pq_node (ac_pq_network (fork), node)->at;
  land->taken = first_stock (fork, node) - stock;
}

void
ac_pq_live_off_land (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  const AcUnit *group = ac_unit (world, unit);
  int area = ac_pq_area_at (ac_pq_network (world), group->at);

  if (area == AC_PQ_NONE || !ac_pq_supply_rules (world)->foraging || !ac_pq_larder (world, unit)->forages)
    return;

  AcPqForagingFacts facts = { ac_pq_muster (world, unit).regiments, ac_pq_options (world)->days_a_turn,
                              ac_pq_area_stock (world, area) };
  AcPqAmount gathered = { 0 };

  if (facts.stock > 0)
    {
      ac_rule (umpire, &ac_pq_foraging_ruling, ac_pq_about (world, unit, AC_NO_ID), &facts, &gathered);
      ac_umpire_wave_through (umpire);
      ac_pq_add_points (world, unit, gathered.points);
      ac_pq_set_area_stock (world, area, MAX (0, facts.stock - gathered.points));
    }

  bool bare = gathered.points < facts.units * facts.days;
  if (bare == ac_pq_larder (world, unit)->land_bare)
    return;
  ac_pq_edit_larder (world, unit)->land_bare = bare;
  if (bare)
    ac_pq_supply_news (umpire, unit, N_ ("The land about %s has nothing more to give"), group->name);
}
