/* A staff closes on the enemy by covered ways, and digs in where it stands. It knows only what its view holds. */
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/moves.h"
#include "rules/upfront/ground/works.h"

#define STAND_OFF_HEXES 3
#define MOST_HEXES_WEIGHED 600

/* A hex that can be reached, and the best way there that has been found. */
typedef struct Reach Reach;
struct Reach
{
  AcUfPace pace;
  int spent; /* In its move. */
  const Reach *from;
  bool done;
};

typedef struct
{
  AcUfBoard *board;
  const AcUfGroup *group;
  GArray *enemies, *friends; /* AcCell */
  int points, moves;
  GHashTable *by_hex;
  GPtrArray *reached;
} Search;

static bool
holds (const GArray *hexes, AcCell hex)
{
  AC_EACH (AcCell, held, hexes)
    if (ac_uf_hex_equal (*held, hex))
      return true;
  return false;
}

static bool
is_sooner (const Reach *one, const Reach *other)
{
  return one->pace.move != other->pace.move ? one->pace.move < other->pace.move : one->spent < other->spent;
}

/* It leaves out the road bonus, so what it finds is always within the rule. */
static void
step_into (Search *search, const Reach *from, AcCell hex)
{
  Reach *known = g_hash_table_lookup (search->by_hex, ac_uf_hex_key (hex));

  if ((known && known->done) || !ac_uf_hex_is_on_map (search->board, hex)
      || ac_uf_terrain (search->board, hex)->impassable || holds (search->enemies, hex))
    return;

  Reach next = { known ? known->pace : ac_uf_pace (search->board, search->group, search->enemies, hex), 0, from };
  bool fresh_move = from->spent + next.pace.cost > search->points;

  next.pace.move = from->pace.move + fresh_move;
  next.spent = next.pace.cost + (fresh_move ? 0 : from->spent);
  if (next.spent > search->points || next.pace.move > search->moves)
    return;
  if (!known)
    {
      known = g_memdup2 (&next, sizeof next);
      g_hash_table_insert (search->by_hex, ac_uf_hex_key (hex), known);
      g_ptr_array_add (search->reached, known);
    }
  else if (is_sooner (&next, known))
    *known = next;
}

static Reach *
soonest_open (const Search *search)
{
  Reach *best = NULL;

  for (guint i = 0; i < search->reached->len; i++)
    {
      Reach *reach = search->reached->pdata[i];

      if (!reach->done && (!best || is_sooner (reach, best)))
        best = reach;
    }
  return best;
}

/* The nearest known enemy; or with none, the far edge. */
static AcCell
goal_for (const Search *search, AcCell from)
{
  AcUfEdge own = ac_uf_sector (search->board->world, search->group->entity.side)->edge;
  const AcCell *nearest = NULL;

  AC_EACH (AcCell, enemy, search->enemies)
    if (!nearest || ac_uf_range (search->board, from, *enemy) < ac_uf_range (search->board, from, *nearest))
      nearest = enemy;
  return nearest ? *nearest : ac_uf_edge_hex (search->board, own ^ 1, ac_uf_hex_centre (search->board, from));
}

static int
worth (const Search *search, AcCell hex, AcCell goal)
{
  return ac_uf_terrain (search->board, hex)->cover - 2 * abs (ac_uf_range (search->board, hex, goal) - STAND_OFF_HEXES);
}

static void
write_route (const Search *search, const Reach *end, AcUfMoveArgs *args)
{
  args->objective = ac_uf_hex_centre (search->board, end->pace.hex);
  for (const Reach *reach = end->from; reach->from; reach = reach->from)
    g_array_prepend_vals (args->via, (AcPoint[]){ ac_uf_hex_centre (search->board, reach->pace.hex) }, 1);
}

static void
find_route (Search *search, AcUfMoveArgs *args)
{
  AcUfBoard *board = search->board;
  const AcWorld *world = board->world;
  bool entering = !ac_uf_group_is_on_map (world, search->group);
  AcCell start = entering ? ac_uf_edge_hex (board, ac_uf_sector (world, search->group->entity.side)->edge,
                                            ac_uf_board_middle (board))
                          : ac_uf_hex (board, ac_unit (world, args->unit)->at);
  AcCell goal = goal_for (search, start);
  Reach origin = { { start, .move = 1 } };
  const Reach *best = NULL;
  int best_worth = entering ? G_MININT : worth (search, start, goal);

  if (entering)
    step_into (search, &origin, start);
  else
    for (int side = 0; side < AC_MAX_CORNERS; side++)
      step_into (search, &origin, ac_uf_hex_beside (start, side));
  for (int weighed = 0; weighed < MOST_HEXES_WEIGHED; weighed++)
    {
      Reach *reach = soonest_open (search);

      if (!reach)
        break;
      reach->done = true;
      if (worth (search, reach->pace.hex, goal) > best_worth && !holds (search->friends, reach->pace.hex))
        {
          best = reach;
          best_worth = worth (search, reach->pace.hex, goal);
        }
      for (int side = 0; side < AC_MAX_CORNERS; side++)
        step_into (search, reach, ac_uf_hex_beside (reach->pace.hex, side));
    }
  if (best)
    write_route (search, best, args);
}

/* `friends` gains the hex that it ends in. A route that the rule would refuse is given up. */
static void
draft_move (AcUfBoard *board, const AcUfGroup *group, GArray *friends, GArray *drafts)
{
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, group->entity.side);
  g_autoptr (GHashTable) by_hex = ac_uf_hex_table_new (g_free);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  AcUfMoveArgs *args = ac_drafts_add (drafts, &ac_uf_move);

  args->unit = group->unit;
  find_route (&(Search){ board, group, enemies, friends, ac_uf_allowance (board->world, group, false).points,
                         ac_uf_group_moves_now (board->world, group), by_hex, reached },
              args);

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

      if (!ac_uf_hex_is_on_map (board, hex) || ac_uf_terrain (board, hex)->impassable || holds (enemies, hex))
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
