/* Palmer's depots: stock that stays in one place, feeds the groups about it, and can be taken. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/supply/supply.h"
#include "rules/piquet/supply/systems.h"

/* A march that comes this near a depot has gone through it. */
#define GATE_METRES 50

const AcPqDepot *
ac_pq_depot (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_pq_depot_kind, id);
}

bool
ac_pq_depot_is_open (const AcWorld *world, const AcPqDepot *depot)
{
  return ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS) && depot->entity.map == ac_campaign (world)->entity.map;
}

bool
ac_pq_is_depot_name (const AcWorld *world, AcId side, const char *name)
{
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (depot->entity.side == side && g_strcmp0 (depot->name, name) == 0)
      return true;
  return false;
}

char *
ac_pq_depot_name (const AcWorld *world, AcId side, AcPoint at)
{
  const AcPqNetwork *network = ac_pq_network (world);
  const AcPqNode *area = ac_pq_node (network, ac_pq_area_at (network, at));
  char *name = area && ac_has_text (area->name) && g_utf8_strlen (area->name, -1) < AC_MAX_NAME / 8
                   ? g_strdup_printf (_ ("%s Depot"), area->name)
                   : NULL;

  for (int number = 1; !name || ac_pq_is_depot_name (world, side, name); number++)
    ac_take_text (&name, g_strdup_printf (_ ("Depot %d"), number));
  return name;
}

AcPqDepot *
ac_pq_found_depot (AcWorld *fork, AcId side, AcPoint at, const char *name)
{
  char *fresh = ac_has_text (name) ? g_strdup (name) : ac_pq_depot_name (fork, side, at);
  AcPqDepot *depot = ac_world_create (fork, &ac_pq_depot_kind, side);

  ac_take_text (&depot->name, fresh);
  depot->entity.map = ac_campaign (fork)->entity.map;
  depot->at = at;
  return depot;
}

AcPqLine
ac_pq_review_depot (AcUmpire *umpire, AcId id, int turn)
{
  const AcPqDepot *depot = ac_pq_depot (umpire->world, id);
  AcPqLine line = ac_pq_line_to (umpire->world, depot->entity.side, depot->at);

  if (line.cut == depot->cut)
    return line;

  AcPqDepot *changed = ac_world_edit (umpire->world, depot);
  changed->cut = line.cut;
  changed->cut_turn = turn;
  ac_pq_tell_of_line (umpire, changed->entity.side, changed->name, line.cut);
  return line;
}

static bool
is_within_reach (const AcWorld *world, double metres)
{
  double reach = ac_pq_supply_rules (world)->depot_days * ac_pq_options (world)->day_km * 1000.0;

  return metres >= 0 && metres <= MAX (reach, ac_pq_field_radius (world)) + AC_PQ_HAIR;
}

static const AcPqDepot *
nearest_depot (const AcWorld *world, const AcUnit *unit)
{
  const AcPqDepot *nearest = NULL;
  double least = G_MAXDOUBLE;

  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (depot->entity.side == unit->entity.side && depot->points > 0 && ac_pq_depot_is_open (world, depot))
      {
        double metres = ac_pq_open_distance (world, unit->entity.side, unit->at, depot->at);

        if (is_within_reach (world, metres) && metres < least)
          {
            nearest = depot;
            least = metres;
          }
      }
  return nearest;
}

void
ac_pq_draw_on_depots (AcUmpire *umpire, AcId unit, const AcPqLine *line)
{
  AcWorld *world = umpire->world;
  int wanted = ac_pq_points_in_hand (world, unit) - ac_pq_supply_points (world, unit);

  if (wanted > 0 && line->traced && !line->cut && is_within_reach (world, line->metres))
    {
      ac_pq_add_points (world, unit, wanted);
      return;
    }
  for (const AcPqDepot *next = NULL; wanted > 0 && (next = nearest_depot (world, ac_unit (world, unit)));)
    {
      AcPqDepot *depot = ac_world_edit (world, next);
      int drawn = MIN (wanted, depot->points);

      depot->points -= drawn;
      wanted -= drawn;
      ac_pq_add_points (world, unit, drawn);
      if (depot->points == 0)
        ac_pq_supply_news (umpire, depot->entity.side, N_ ("%s is empty"), depot->name);
    }
}

static bool
is_guarded (const AcWorld *world, const AcPqDepot *depot)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == depot->entity.side && ac_pq_needs_supply (world, unit)
        && ac_point_distance (unit->at, depot->at) <= ac_pq_field_radius (world))
      return true;
  return false;
}

static bool
has_passed (const AcUnit *unit, const GArray *path, double metres, AcPoint at)
{
  double along = ac_pq_path_passes (path, at, GATE_METRES);

  return (along >= 0 && along <= metres) || ac_point_distance (unit->at, at) <= GATE_METRES;
}

void
ac_pq_remark_depot (AcWorld *fork, const AcPqDepot *depot, AcId side)
{
  int index = depot->marked ? ac_pq_node_at (ac_pq_network (fork), depot->at) : AC_PQ_NONE;
  if (index == AC_PQ_NONE)
    return;

  AcPqNetwork *network = ac_world_edit (fork, ac_pq_network (fork));
  AcPqNode *node = &g_array_index (network->nodes, AcPqNode, index);

  node->side = side;
  node->base = side ? AC_PQ_DEPOT : AC_PQ_NO_BASE;
}

void
ac_pq_take_depots (AcUmpire *umpire, AcId unit, const GArray *path, double metres)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    {
      const AcUnit *group = ac_unit (world, unit);
      if (depot->entity.side == group->entity.side || !ac_pq_depot_is_open (world, depot)
          || !has_passed (group, path, metres, depot->at) || is_guarded (world, depot))
        continue;

      AcPqDepot *prize = ac_pq_found_depot (world, group->entity.side, depot->at, NULL);
      g_autofree char *points = ac_pq_load_message (depot->points);

      prize->points = depot->points;
      prize->marked = depot->marked;
      ac_pq_remark_depot (world, depot, group->entity.side);
      ac_tell (umpire, depot->entity.side, N_ ("%s has fallen to the enemy, with %s"), depot->name, points);
      ac_pq_supply_news (umpire, unit, N_ ("%s has taken %s, with %s"), group->name, prize->name, points);
      ac_world_delete (world, depot->entity.id);
    }
}

static bool
marks (const AcPqNode *node, const AcPqDepot *depot)
{
  return node && node->base == AC_PQ_DEPOT && node->side == depot->entity.side
         && ac_point_distance (node->at, depot->at) <= AC_PQ_HAIR;
}

static void
stock_marked_depot (AcWorld *world, const AcPqNode *node)
{
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (ac_pq_depot_is_open (world, depot) && marks (node, depot))
      {
        if (!depot->marked)
          ((AcPqDepot *) ac_world_edit (world, depot))->marked = true;
        return;
      }

  AcPqDepot *depot = ac_pq_found_depot (world, node->side, node->at, NULL);
  depot->marked = true;
  depot->points = ac_pq_supply_rules (world)->depot_points;
}

void
ac_pq_settle_depots (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  const AcPqNetwork *network = ac_pq_network (world);

  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (depot->marked && ac_pq_depot_is_open (world, depot)
        && !marks (ac_pq_node (network, ac_pq_node_at (network, depot->at)), depot))
      ac_world_delete (world, depot->entity.id);
  AC_EACH (AcPqNode, node, network->nodes)
    if (node->base == AC_PQ_DEPOT && node->side)
      stock_marked_depot (world, node);
}
