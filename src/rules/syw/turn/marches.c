/* The three movement pulses. In each, the armies that have been out-scouted move after the rest. */
#include "rules/syw/turn/turn.h"

/* Stand-in dice can tie for ever. */
#define MOST_TIES 12

typedef struct
{
  AcId unit, side;
  int from, to;
  bool forestalled;
} Move;

/* Where it goes in this pulse, or 0. The longest marches set off first, so that all end together. */
static int
next_square (const AcWorld *world, const AcSywArmy *army, int pulse)
{
  AcSywPlan achieved = ac_syw_achieved (army);
  AcSywPlan counted = ac_syw_war (world)->options.pulses_as_ordered ? ac_syw_plan_of (army->orders.efforts) : achieved;
  guint behind = army->progress.path->len;

  if (army->progress.halted || pulse <= AC_SYW_EFFORTS - ac_syw_plan_count (&counted, AC_SYW_MARCH))
    return 0;
  for (int i = 0; i < achieved.count; i++)
    if (achieved.efforts[i].kind == AC_SYW_MARCH && behind-- == 0)
      return ac_syw_adjoin (ac_syw_grid (world), army->square, achieved.efforts[i].squares[0])
                 ? achieved.efforts[i].squares[0]
                 : 0;
  return 0;
}

bool
ac_syw_open_marches (AcUmpire *umpire)
{
  for (AcSywWar *war = ac_syw_edit_war (umpire->world); war->pulse <= AC_SYW_EFFORTS; war->pulse++)
    AC_SYW_EACH_ARMY (army, umpire->world)
      if (next_square (umpire->world, army, war->pulse))
        return true;
  return false;
}

static bool
is_kept_back (const AcWorld *world, const AcSywArmy *army, int to)
{
  AC_SYW_EACH_ARMY (other, world)
    if (army->progress.path->len == 0 && other->entity.side != army->entity.side
        && other->progress.start == army->square)
      return ac_syw_is_barred (world, army, to);
  return false;
}

static GArray *
gather_moves (AcUmpire *umpire, bool outscouted)
{
  AcWorld *world = umpire->world;
  GArray *moves = ac_array_new (sizeof (Move), NULL);

  AC_SYW_EACH_ARMY (army, world)
    {
      int to = next_square (world, army, ac_syw_war (world)->pulse);

      if (!to || ac_syw_is_outscouted (world, army) != outscouted)
        continue;
      if (!is_kept_back (world, army, to))
        {
          *(Move *) ac_array_grow (moves) = (Move){ army->unit, army->entity.side, army->square, to };
          continue;
        }
      ac_syw_edit_army (world, army->unit)->progress.halted = true;
      ac_syw_report (umpire, army->unit, N_ ("%s cannot advance past the enemy in square %d"),
                     ac_syw_army_name (world, army), army->square);
    }
  return moves;
}

static const Move *
loser_of_crossing (AcUmpire *umpire, const Move *first, const Move *second)
{
  AcSywCrossingFacts facts = { ac_syw_general (umpire->world, first->unit).rating,
                               ac_syw_general (umpire->world, second->unit).rating };
  AcSywContestResult result = { AC_SYW_NEITHER_WINS };

  for (int ties = 0; result.winner == AC_SYW_NEITHER_WINS && ties < MOST_TIES; ties++)
    ac_rule (umpire, &ac_syw_crossing_ruling, (AcAbout){ first->unit, second->unit }, &facts, &result);
  return result.winner == AC_SYW_SECOND_WINS ? first : second;
}

/* One roll settles it for all who take the same road. */
static void
settle_crossings (AcUmpire *umpire, GArray *moves)
{
  AC_EACH (Move, first, moves)
    AC_EACH (Move, second, moves)
      {
        if (first->side == second->side || first->to != second->from || first->from != second->to || first->forestalled
            || second->forestalled)
          continue;

        Move loser = *loser_of_crossing (umpire, first, second);
        AC_EACH_MUTABLE (Move, move, moves)
          move->forestalled |= move->side == loser.side && move->from == loser.from && move->to == loser.to;
      }
}

static void
halt_at_contact (AcUmpire *umpire, const Move *arrival)
{
  AcWorld *world = umpire->world;

  if (ac_syw_armies_in (world, ac_syw_enemy (world, arrival->side), arrival->to) == 0)
    return;
  AC_SYW_EACH_ARMY (army, world)
    if (army->square == arrival->to && !army->progress.halted)
      {
        ac_syw_edit_army (world, army->unit)->progress.halted = true;
        ac_syw_report (umpire, army->unit, N_ ("%s meets the enemy in square %d, and halts"),
                       ac_syw_army_name (world, army), army->square);
      }
}

static void
move_together (AcUmpire *umpire, bool outscouted)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) moves = gather_moves (umpire, outscouted);

  if (!ac_syw_war (world)->options.pass_through)
    settle_crossings (umpire, moves);
  AC_EACH (Move, move, moves)
    {
      const char *name = ac_unit (world, move->unit)->name;

      if (move->forestalled)
        continue;
      ac_syw_move_army (umpire, move->unit, move->to);
      g_array_append_val (ac_syw_edit_army (world, move->unit)->progress.path, move->to);

      /* Being out-scouted is the enemy's secret. */
      ac_tell (umpire, move->unit, N_ ("%s marches from %d to %d"), name, move->from, move->to);
      ac_detail (umpire,
                 outscouted ? N_ ("%s, out-scouted, then marches from %d to %d") : N_ ("%s marches from %d to %d"),
                 name, move->from, move->to);
    }
  AC_EACH (Move, move, moves)
    if (!move->forestalled)
      halt_at_contact (umpire, move);
}

static bool
march (AcUmpire *umpire, const void *args, GError **error)
{
  if (!ac_syw_check_step (umpire->world, AC_SYW_STEP_MARCHES, error))
    return false;

  AcSywWar *war = ac_syw_edit_war (umpire->world);
  ac_log (umpire, N_ ("Movement pulse %d"), war->pulse);
  move_together (umpire, false);
  move_together (umpire, true);
  war->pulse++;
  ac_syw_go_on (umpire, AC_SYW_STEP_MARCHES);
  return true;
}

const AcCommand ac_syw_march = { "syw.march", N_ ("March"), AC_SYW_NO_ARGS, march };
