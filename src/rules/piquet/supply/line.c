/* Lines of communication. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/supply/supply.h"
#include "rules/piquet/supply/systems.h"

typedef struct
{
  AcId unit;
  AcPqSpot spot;
} Enemy;

static GArray *
enemies_of (const AcWorld *world, AcId side)
{
  GArray *enemies = ac_array_new (sizeof (Enemy), NULL);

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side != side && ac_pq_needs_supply (world, unit)
        && unit->strength >= ac_pq_supply_rules (world)->cutting_stands)
      {
        Enemy enemy = { unit->entity.id, ac_pq_snap (ac_pq_network (world), unit->at) };

        if (enemy.spot.off <= ac_pq_reach (world))
          g_array_append_val (enemies, enemy);
      }
  return enemies;
}

static bool
is_held (const AcPqStretch *stretch, gpointer enemies)
{
  AC_EACH (Enemy, enemy, enemies)
    if (ac_pq_stretch_holds (stretch, &enemy->spot))
      return true;
  return false;
}

static bool
is_source (const AcPqNode *node, AcId side)
{
  return node->base == AC_PQ_SUPPLY_POINT && node->side == side;
}

static bool
has_source (const AcPqNetwork *network, AcId side)
{
  AC_EACH (AcPqNode, node, network->nodes)
    if (is_source (node, side))
      return true;
  return false;
}

bool
ac_pq_lacks_supply_point (const AcWorld *world, AcId side)
{
  return ac_pq_lines_matter (world) && !has_source (ac_pq_network (world), side);
}

static bool
find_source (const AcPqNetwork *network, AcId side, AcPoint at, GArray *enemies, AcPqLine *line)
{
  g_autoptr (GArray) distances = ac_pq_distances (network, at, enemies ? is_held : NULL, enemies);

  for (guint i = 0; i < distances->len; i++)
    {
      const AcPqNode *node = ac_pq_node (network, (int) i);
      double metres = g_array_index (distances, double, i);

      if (is_source (node, side) && metres >= 0 && (!ac_point_is_set (line->source) || metres < line->metres))
        {
          line->source = node->at;
          line->metres = metres;
        }
    }
  return ac_point_is_set (line->source);
}

double
ac_pq_path_passes (const GArray *path, AcPoint at, double within)
{
  for (guint i = 1; i < ac_length (path); i++)
    {
      const AcPqStep *from = &g_array_index (path, AcPqStep, i - 1);

      if (ac_vec_distance_to_segment (ac_vec (at), ac_vec (from->at), ac_vec (from[1].at)) <= within)
        return MIN (from->metres + ac_point_distance (from->at, at), from[1].metres);
    }
  return -1;
}

/* A load comes from the source, so it meets the enemy who is nearest to that. */
static void
find_cutter (const AcPqNetwork *network, AcPoint at, const GArray *enemies, AcPqLine *line)
{
  g_autoptr (GArray) path = ac_pq_path (network, line->source, NULL, at, NULL, NULL);

  AC_EACH (Enemy, enemy, enemies)
    {
      double metres = ac_pq_path_passes (path, enemy->spot.at, 2 * AC_PQ_HAIR);

      if (metres >= 0 && (!line->cutter || metres < line->metres))
        {
          line->cutter = enemy->unit;
          line->metres = metres;
        }
    }
}

static AcPqLine
trace (const AcWorld *world, AcId side, AcPoint at, GArray *enemies)
{
  const AcPqNetwork *network = ac_pq_network (world);
  AcPqLine line = { .source = AC_NOWHERE, .traced = has_source (network, side) };

  if (!line.traced || find_source (network, side, at, enemies, &line))
    return line;
  line.cut = true;
  if (enemies && find_source (network, side, at, NULL, &line))
    find_cutter (network, at, enemies, &line);
  return line;
}

AcPqLine
ac_pq_line_to (const AcWorld *world, AcId side, AcPoint at)
{
  g_autoptr (GArray) enemies = enemies_of (world, side);

  return trace (world, side, at, enemies);
}

AcPqLine
ac_pq_shortest_line (const AcWorld *world, AcId side, AcPoint at)
{
  return trace (world, side, at, NULL);
}

AcPqLine
ac_pq_group_line (const AcWorld *world, const AcUnit *unit)
{
  const AcPqLarder *larder = ac_pq_larder (world, unit->entity.id);
  g_autoptr (GArray) enemies = larder->line == AC_PQ_LINE_HELD_OPEN ? NULL : enemies_of (world, unit->entity.side);
  AcPqLine line = trace (world, unit->entity.side, unit->at, enemies);

  if (larder->line != AC_PQ_LINE_AS_TRACED)
    line.cut = larder->line == AC_PQ_LINE_HELD_CUT;

  /* Marching up to whoever cut the line does not open it. */
  AC_EACH (Enemy, enemy, larder->cut && line.traced && !line.cut ? enemies : NULL)
    if (ac_point_distance (enemy->spot.at, unit->at) <= ac_pq_field_radius (world))
      {
        line.cut = true;
        line.cutter = enemy->unit;
      }
  return line;
}

GArray *
ac_pq_line_path (const AcWorld *world, AcId side, AcPoint at, const AcPqLine *line)
{
  if (!ac_point_is_set (line->source))
    return NULL;

  g_autoptr (GArray) enemies = enemies_of (world, side);
  GArray *open = ac_pq_path (ac_pq_network (world), at, NULL, line->source, is_held, enemies);

  return open ? open : ac_pq_path (ac_pq_network (world), at, NULL, line->source, NULL, NULL);
}

double
ac_pq_open_distance (const AcWorld *world, AcId side, AcPoint from, AcPoint to)
{
  g_autoptr (GArray) enemies = enemies_of (world, side);

  return ac_pq_distance (ac_pq_network (world), from, to, is_held, enemies);
}

void
ac_pq_tell_of_line (AcUmpire *umpire, AcId to, const char *name, bool cut)
{
  ac_pq_supply_news (umpire, to, cut ? N_ ("The supply line of %s is cut") : N_ ("The supply line of %s is open again"),
                     name);
}

AcPqLine
ac_pq_review_line (AcUmpire *umpire, AcId unit, int turn)
{
  const AcUnit *group = ac_unit (umpire->world, unit);
  AcPqLine line = ac_pq_group_line (umpire->world, group);

  if (line.cut == ac_pq_larder (umpire->world, unit)->cut)
    return line;

  AcPqLarder *larder = ac_pq_edit_larder (umpire->world, unit);
  larder->cut = line.cut;
  larder->cut_turn = turn;
  ac_pq_tell_of_line (umpire, unit, group->name, line.cut);
  return line;
}

bool
ac_pq_lines_matter (const AcWorld *world)
{
  return ac_pq_supply_is (world, AC_PQ_SUPPLY_LINES) || ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS);
}
