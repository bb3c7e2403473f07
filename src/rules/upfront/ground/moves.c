#include "rules/upfront/ground/moves.h"

#include "base/list-text.h"
#include "rules/core/core.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/sector.h"

#define WATCHED_COST 5
#define SQUAD_MF 4
#define LEADER_MF 6

typedef struct
{
  int cover;
  bool watched, flanking;
} CostFacts;

typedef struct
{
  int cost;
} Cost;

static const AcField fact_fields[] = {
  AC_INT (CostFacts, cover, N_ ("Cover"), AC_UF_LEAST_COVER, AC_UF_MOST_COVER,
          .help = N_ ("As in ASL: +3 for a stone building")),
  AC_BOOL (CostFacts, watched, N_ ("A known enemy within 16 hexes sees it"), .initial = true),
  AC_BOOL (CostFacts, flanking, N_ ("On a Flank card")),
  { NULL },
};
static const AcField cost_fields[] = { AC_INT (Cost, cost, N_ ("MF or MP"), 1, 99, .initial = 1), { NULL } };

static int
cost_of (CostFacts facts)
{
  return facts.watched && !facts.flanking ? MAX (WATCHED_COST - facts.cover, 1) : 1;
}

static void
rule_on_cost (AcRuling *ruling, const void *data, void *result)
{
  const CostFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ((Cost *) result)->cost = cost_of (*facts);
  if (facts->flanking)
    ac_test_note (ruling, N_ ("A Flank card pays 1 for every hex"));
  else if (!facts->watched)
    ac_test_note (ruling, N_ ("Out of sight, or more than 16 hexes from a known enemy, a hex costs 1"));
  else
    ac_test_note (ruling, N_ ("5 less the cover of %+d, and at least 1"), facts->cover);
}

static char *
cost_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("The hex costs %d"), ((const Cost *) result)->cost);
}

const AcRulingType ac_uf_move_cost_ruling = {
  "upfront.move-cost",
  N_ ("Cost of a hex"),
  N_ ("A Maneuver Group that the enemy can see pays 5 less the cover to enter a hex. Out of sight, or with a Flank "
      "card, it pays 1."),
  AC_RECORD (CostFacts, fact_fields),
  AC_RECORD (Cost, cost_fields),
  rule_on_cost,
  cost_verdict,
};

AcUfAllowance
ac_uf_allowance (const AcWorld *world, const AcUfGroup *group, bool esb)
{
  const AcTroops *troops = &ac_element (world, group->unit)->troops;
  bool has[AC_PIECE_VEHICLE + 1] = { false };

  AC_EACH (AcPiece, piece, troops->force)
    has[piece->type] = true;

  bool on_foot = has[AC_PIECE_SQUAD] || has[AC_PIECE_HALF_SQUAD] || has[AC_PIECE_CREW];
  if (has[AC_PIECE_VEHICLE] && (troops->motorised || !on_foot))
    return (AcUfAllowance){ group->mp + (esb ? group->mp / 4 : 0), 0, true };
  return (AcUfAllowance){ has[AC_PIECE_LEADER] ? LEADER_MF : SQUAD_MF, 1 };
}

static void
price (AcUfPace *pace, const AcUfGroup *group)
{
  pace->cost = cost_of ((CostFacts){ pace->cover, pace->near && pace->seen, group->flanking && !group->free_move });
}

AcUfPace
ac_uf_pace (AcUfBoard *board, const AcUfGroup *group, const GArray *enemies, AcCell hex)
{
  const AcUfTerrainRow *terrain = ac_uf_terrain (board, hex);
  AcUfPace pace = { hex, terrain->cover, .road = terrain->road };

  AC_EACH (AcCell, enemy, enemies)
    pace.near |= ac_uf_range (board, *enemy, hex) <= AC_UF_NEAR_HEXES;
  pace.seen = ac_uf_is_watched (board, enemies, hex, AC_UF_NEAR_HEXES);
  price (&pace, group);
  return pace;
}

static bool
is_within (AcUfStride stride, AcUfAllowance allowance)
{
  return stride.spent <= allowance.points + (stride.on_road ? allowance.road_bonus : 0);
}

bool
ac_uf_stride (AcUfStride *stride, const AcUfPace *pace, AcUfAllowance allowance)
{
  stride->on_road &= pace->road;
  stride->spent += pace->cost;
  if (stride->move == 0 || !is_within (*stride, allowance))
    *stride = (AcUfStride){ stride->move + 1, pace->cost, pace->road };
  return is_within (*stride, allowance);
}

int
ac_uf_split_moves (GArray *paces, AcUfAllowance allowance)
{
  AcUfStride stride = { 0 };

  AC_EACH_MUTABLE (AcUfPace, pace, paces)
    pace->move = ac_uf_stride (&stride, pace, allowance) ? stride.move : 0;
  return stride.move;
}

static GArray *
waypoints_of (const AcUfBoard *board, const AcUfMoveArgs *args, GError **error)
{
  g_autoptr (GArray) points = ac_array_new (sizeof (AcPoint), NULL);

  AC_EACH (AcPoint, at, args->via)
    g_array_append_vals (points, at, 1);
  if (ac_point_is_set (args->objective))
    g_array_append_vals (points, &args->objective, 1);
  return ac_uf_hexes_read (board, points, args->hexes, error);
}

/* A group that is off the map comes on at its own edge, abreast of its first waypoint. */
static bool
trace_way (AcUfBoard *board, const AcUfGroup *group, const GArray *waypoints, GArray *way, GError **error)
{
  bool entering = !ac_uf_group_is_on_map (board->world, group);
  AcCell at = entering ? ac_uf_edge_hex (board, ac_uf_sector (board->world, group->entity.side)->edge,
                                         ac_uf_hex_centre (board, g_array_index (waypoints, AcCell, 0)))
                       : ac_uf_hex (board, ac_unit (board->world, group->unit)->at);

  if (entering)
    g_array_append_val (way, at);
  AC_EACH (AcCell, next, waypoints)
    {
      if ((int) way->len + ac_uf_range (board, at, *next) > AC_UF_LONGEST_LINE)
        return ac_refuse (error, _ ("No route can be longer than %d hexes."), AC_UF_LONGEST_LINE);
      ac_uf_add_line (board, at, *next, way);
      at = *next;
    }
  return true;
}

GArray *
ac_uf_route (AcUfBoard *board, const AcUfMoveArgs *args, GError **error)
{
  const AcUfGroup *group = ac_uf_group_needed (board->world, args->unit, error);
  g_autoptr (GArray) waypoints = group ? waypoints_of (board, args, error) : NULL;
  g_autoptr (GArray) way = ac_array_new (sizeof (AcCell), NULL);

  if (!waypoints || (waypoints->len > 0 && !trace_way (board, group, waypoints, way, error)))
    return NULL;

  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, group->entity.side);
  GArray *paces = ac_array_new (sizeof (AcUfPace), NULL);

  AC_EACH (AcCell, hex, way)
    {
      AcUfPace pace = ac_uf_pace (board, group, enemies, *hex);

      AC_EACH (AcUfHexMark, mark, args->marks)
        if (ac_uf_hex_equal (ac_uf_hex (board, mark->at), *hex))
          {
            pace.marked |= pace.cover != mark->cover || pace.seen != mark->seen;
            pace.cover = mark->cover;
            pace.seen = mark->seen;
            price (&pace, group);
          }
      g_array_append_val (paces, pace);
    }
  ac_uf_split_moves (paces, ac_uf_allowance (board->world, group, args->esb));
  return paces;
}

static bool
check_pace (AcUfBoard *board, const AcUfPace *pace, const GArray *enemies, AcUfAllowance allowance, int moves,
            GError **error)
{
  g_autofree char *name = ac_uf_hex_name (board, pace->hex);

  if (!ac_uf_hex_is_on_map (board, pace->hex))
    return ac_refuse (error, _ ("The route leaves the map."));
  if (ac_uf_terrain (board, pace->hex)->impassable)
    return ac_refuse (error, _ ("Hex %s is impassable."), name);
  if (ac_uf_hexes_hold (enemies, pace->hex))
    return ac_refuse (error, _ ("The enemy is known to be in hex %s. It takes an attack to enter it."), name);
  if (pace->move == 0)
    return ac_refuse (
        error,
        _ ("Hex %s is in the enemy’s sight and costs %d, but one move has only %d, and none carries over. "
           "It takes a leader, cover or a Flank card."),
        name, pace->cost, allowance.points);
  return pace->move <= moves
         || ac_refuse (error,
                       ngettext ("The group has %d move, which ends short of hex %s.",
                                 "The group has %d moves, which end short of hex %s.", moves),
                       moves, name);
}

bool
ac_uf_route_check (AcUfBoard *board, const AcUfMoveArgs *args, const GArray *paces, GError **error)
{
  const AcWorld *world = board->world;
  const AcUfGroup *group = ac_uf_group (world, args->unit);
  const char *name = ac_unit (world, args->unit)->name;
  int moves = ac_uf_group_moves_now (world, group);
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, group->entity.side);

  if (moves == 0 && ac_uf_battle_is_on (world))
    return ac_refuse (error, _ ("%s cannot move now: only an attacking group moves, once, before the first turn."),
                      name);
  if (group->stage == AC_UF_ON_ORDER)
    return ac_refuse (error, _ ("%s has not arrived yet."), name);
  if (moves == 0)
    return ac_refuse (error, _ ("%s needs a Movement card to move."), name);
  AC_EACH (AcUfPace, pace, paces)
    if (!check_pace (board, pace, enemies, ac_uf_allowance (world, group, args->esb), moves, error))
      return false;
  return true;
}

/* So that the referee can check each move, and sees any hex that a player has marked. */
static void
detail_moves (AcUmpire *umpire, const AcUfBoard *board, const GArray *paces)
{
  g_autoptr (GString) hexes = g_string_new (NULL);

  for (guint i = 0; i < paces->len; i++)
    {
      const AcUfPace *pace = &g_array_index (paces, AcUfPace, i);
      g_autofree char *name = ac_uf_hex_name (board, pace->hex);

      ac_list_add (hexes, ", ", "%s (%d)", name, pace->cost);
      if (pace->marked)
        ac_detail (umpire,
                   pace->seen ? N_ ("Hex %s was marked as in the enemy’s sight, with cover %+d")
                              : N_ ("Hex %s was marked as out of the enemy’s sight, with cover %+d"),
                   name, pace->cover);
      if (i + 1 == paces->len || pace[1].move != pace->move)
        {
          ac_aside (umpire, N_ ("Move %d: %s"), pace->move, hexes->str);
          g_string_truncate (hexes, 0);
        }
    }
}

static bool
move (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfMoveArgs *args = data;
  AcWorld *world = umpire->world;
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  g_autoptr (GArray) paces = ac_uf_route (board, args, error);

  if (!paces || !ac_uf_route_check (board, args, paces, error))
    return false;

  const AcUfPace *last = paces->len ? &g_array_index (paces, AcUfPace, paces->len - 1) : NULL;
  g_autofree char *name = g_strdup (ac_unit (world, args->unit)->name);
  g_autofree char *where = last ? ac_uf_hex_message (board, last->hex) : NULL;
  g_autofree char *line =
      last ? ac_message (N_ ("%s moved to %s"), name, where) : ac_message (N_ ("%s stayed where it was"), name);
  AcUfGroup *group = ac_uf_group_edit (world, args->unit);

  if (group->free_move)
    group->free_move = false;
  else
    group->moves = args->keep && last ? group->moves - last->move : 0;
  group->flanking &= group->moves > 0;
  group->may_attach = false;
  ac_log (umpire, "%s", line);
  ac_tell (umpire, args->unit, "%s", line);
  if (!last)
    return true;
  group->stage = AC_UF_IN_PLAY;
  detail_moves (umpire, board, paces);
  ac_unit_step (umpire, args->unit, ac_uf_hex_centre (board, last->hex), ac_campaign (world)->time);
  return true;
}

static const AcField mark_fields[] = {
  AC_POINT (AcUfHexMark, at, N_ ("Hex"), AC_REQUIRED),
  AC_INT (AcUfHexMark, cover, N_ ("Cover"), AC_UF_LEAST_COVER, AC_UF_MOST_COVER),
  AC_BOOL (AcUfHexMark, seen, N_ ("In the enemy’s sight")),
  { NULL },
};

const AcRecord ac_uf_hex_mark_record = AC_RECORD (AcUfHexMark, mark_fields);

static const AcField move_fields[] = {
  AC_REF (AcUfMoveArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  AC_POINTS (AcUfMoveArgs, via, N_ ("By way of")),
  AC_POINT (AcUfMoveArgs, objective, N_ ("Objective"), .help = N_ ("With no route, the group gives up its moves")),
  AC_TEXT (AcUfMoveArgs, hexes, N_ ("Then these hexes"), .help = N_ ("Such as K5 M7: it goes straight to each")),
  AC_RECORDS (AcUfMoveArgs, marks, N_ ("Marked hexes"), &ac_uf_hex_mark_record),
  AC_BOOL (AcUfMoveArgs, esb, N_ ("Vehicles risk ESB"), .help = N_ ("A quarter more MP. Roll for it as in ASL")),
  AC_BOOL (AcUfMoveArgs, keep, N_ ("Keep any moves that are left")),
  { NULL },
};

const AcCommand ac_uf_move = {
  "upfront.move",  N_ ("Move the Group"), AC_RECORD (AcUfMoveArgs, move_fields), move, .by_side = true, .by_post = true,
  .adds_up = true, .deed = true
};
