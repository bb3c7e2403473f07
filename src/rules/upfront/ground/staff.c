/* A staff closes on the enemy by covered ways, and digs in where it stands. It knows only what its view holds. */
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/reach.h"
#include "rules/upfront/ground/works.h"

#define STAND_OFF_HEXES 3
#define MOST_HEXES_WEIGHED 600

/* The nearest known enemy; or with none, the far edge. */
static AcCell
goal_for (AcUfBoard *board, AcId side, AcCell from)
{
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, side);
  const AcCell *nearest = NULL;

  AC_EACH (AcCell, enemy, enemies)
    if (!nearest || ac_uf_range (board, from, *enemy) < ac_uf_range (board, from, *nearest))
      nearest = enemy;
  return nearest ? *nearest
                 : ac_uf_edge_hex (board, ac_uf_sector (board->world, side)->edge ^ 1, ac_uf_hex_centre (board, from));
}

static int
worth (AcUfBoard *board, AcCell hex, AcCell goal)
{
  return ac_uf_terrain (board, hex)->cover - 2 * abs (ac_uf_range (board, hex, goal) - STAND_OFF_HEXES);
}

static void
find_route (AcUfBoard *board, const AcUfGroup *group, const GArray *friends, AcUfMoveArgs *args)
{
  const AcWorld *world = board->world;
  AcId side = group->entity.side;
  bool entering = !ac_uf_group_is_on_map (world, group);
  AcCell start = entering ? ac_uf_edge_hex (board, ac_uf_sector (world, side)->edge, ac_uf_board_middle (board))
                          : ac_uf_hex (board, ac_unit (world, args->unit)->at);
  AcCell goal = goal_for (board, side, start);
  g_autoptr (GPtrArray) reach = ac_uf_reach (board, group, false, NULL, MOST_HEXES_WEIGHED);
  const AcUfWay *best = NULL;
  int best_worth = entering ? G_MININT : worth (board, start, goal);

  for (guint i = 0; i < reach->len; i++)
    {
      const AcUfWay *way = reach->pdata[i];

      if (worth (board, way->pace.hex, goal) > best_worth && !ac_uf_hexes_hold (friends, way->pace.hex))
        {
          best = way;
          best_worth = worth (board, way->pace.hex, goal);
        }
    }
  if (!best)
    return;
  ac_uf_way_trace (board, best->from, args->via);
  args->objective = ac_uf_hex_centre (board, best->pace.hex);
}

/* `friends` gains the hex that it ends in. A route that the rule would refuse is given up. */
static void
draft_move (AcUfBoard *board, const AcUfGroup *group, GArray *friends, GArray *drafts)
{
  AcUfMoveArgs *args = ac_drafts_add (drafts, &ac_uf_move);

  args->unit = group->unit;
  find_route (board, group, friends, args);

  g_autoptr (GArray) paces = ac_uf_route (board, args, NULL);
  if (!paces || !ac_uf_route_check (board, args, paces, NULL))
    {
      g_array_set_size (args->via, 0);
      args->objective = AC_NOWHERE;
    }
  if (ac_point_is_set (args->objective))
    *(AcCell *) ac_array_grow (friends) = ac_uf_hex (board, args->objective);
}

static AcId
weakest_on_map (const AcWorld *world, AcId side)
{
  const AcUnit *weakest = NULL;

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == side && ac_unit_is_on_map (world, unit)
        && !ac_uf_group (world, unit->entity.id)->may_attach && (!weakest || unit->strength < weakest->strength))
      weakest = unit;
  return weakest ? weakest->entity.id : AC_NO_ID;
}

static void
draft_moves (AcUfBoard *board, AcId side, GArray *drafts)
{
  g_autoptr (GArray) friends = ac_uf_own_hexes (board, side);
  AcId host = weakest_on_map (board->world, side);

  AC_EACH_ENTITY (AcUfGroup, group, board->world, &ac_uf_group_kind)
    {
      if (group->entity.side != side || ac_uf_group_moves_now (board->world, group) == 0)
        continue;
      if (group->may_attach && host && ac_uf_may_attach (board->world, group->unit, host, NULL))
        *(AcUfAttachArgs *) ac_drafts_add (drafts, &ac_uf_attach) = (AcUfAttachArgs){ group->unit, host };
      else
        draft_move (board, group, friends, drafts);
    }
}

/* The dearest that it can pay for, shared among its groups' hexes. */
static void
draft_works (AcUfBoard *board, AcId side, GArray *drafts)
{
  const AcUfSector *sector = ac_uf_sector (board->world, side);
  g_autoptr (GArray) own = ac_uf_own_hexes (board, side);
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, side);
  const AcUfWorkRow *best = NULL;

  for (guint i = own->len; i > 0; i--)
    {
      AcCell hex = g_array_index (own, AcCell, i - 1);

      if (!ac_uf_hex_is_on_map (board, hex) || ac_uf_terrain (board, hex)->impassable
          || ac_uf_hexes_hold (enemies, hex))
        g_array_remove_index (own, i - 1);
    }
  AC_EACH (AcUfWorkRow, row, ac_table_rows (board->world, &ac_uf_work_table))
    if (ac_uf_works_affordable (sector, row) > 0 && (!best || row->fpp > best->fpp))
      best = row;
  if (!best)
    return;
  if (own->len == 0)
    {
      ((AcUfFinishArgs *) ac_drafts_add (drafts, &ac_uf_finish_works))->side = side;
      return;
    }

  AcUfFortifyArgs *args = ac_drafts_add (drafts, &ac_uf_fortify);
  args->side = side;
  ac_set_text (&args->work, best->name);
  for (int i = 0; i < ac_uf_works_affordable (sector, best); i++)
    *(AcPoint *) ac_array_grow (args->at) = ac_uf_hex_centre (
        board, g_array_index (own, AcCell, (guint) (ac_campaign (board->world)->turn + sector->fpp + i) % own->len));
}

static bool
awaits_a_side (const AcView *view)
{
  g_autoptr (AcAgenda) agenda = ac_agenda_new ();

  return ac_uf_ground_plan (view, agenda);
}

bool
ac_uf_ground_staff (const AcView *view, GArray *drafts)
{
  bool in_battle = ac_uf_battle_is_on (view->world);
  guint before = drafts->len;

  if (view->audience == AC_REFEREE)
    {
      if (in_battle)
        ac_drafts_add (drafts, &ac_uf_roll_off);
      return awaits_a_side (view);
    }

  g_autoptr (AcUfBoard) board = ac_uf_board_new (view->world);
  draft_moves (board, view->audience, drafts);
  if (!in_battle && drafts->len == before)
    draft_works (board, view->audience, drafts);
  return in_battle || drafts->len > before;
}
