/* A house rule for a battle that is not played on the table. It writes a result, and enters that as any other. */
#include "rules/core/clash.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/works.h"

#define ENGAGED_HEXES 3 /* Beyond the group that is nearest to the attack. */
#define RETREAT_HEXES 3
#define SUPPORT_BPV 40 /* For each OBA module or air strike. */
#define WORKS_BPV 2

typedef struct
{
  int attacker_bpv, attacker_support;
  int defender_bpv, defender_support;
} Facts;

static const AcField fact_fields[] = {
  AC_INT (Facts, attacker_bpv, N_ ("Attacker’s BPV"), 0, AC_MAX_STRENGTH, .initial = 120),
  AC_INT (Facts, attacker_support, N_ ("Attacker’s support"), 0, AC_MAX_STRENGTH),
  AC_INT (Facts, defender_bpv, N_ ("Defender’s BPV"), 0, AC_MAX_STRENGTH, .initial = 120),
  AC_INT (Facts, defender_support, N_ ("Defender’s support"), 0, AC_MAX_STRENGTH),
  { NULL },
};

static void
rule_on_battle (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  int attack = facts->attacker_bpv + facts->attacker_support;
  int defence = facts->defender_bpv + facts->defender_support;

  ac_clash_begin (ruling, ac_term (N_ ("Attacker")), attack, defence);
  AcContender attacker = { attack, ac_clash_score (ruling) };
  ac_clash_begin (ruling, ac_term (N_ ("Defender")), defence, attack);
  AcContender defender = { defence, ac_clash_score (ruling) };

  *(AcClash *) result = ac_clash_decide (ruling, attacker, defender, false);
}

const AcRulingType ac_uf_roll_off_ruling = {
  "upfront.clash",
  N_ ("Rolled-off attack (house rule)"),
  N_ ("A house rule for a battle that is not played: 2d6 each, with a bonus for the stronger."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (AcClash, ac_clash_fields),
  rule_on_battle,
  ac_clash_verdict,
  ac_clash_bracket,
};

/* The groups of one side that do the fighting. */
typedef struct
{
  AcId side;
  GPtrArray *groups; /* AcUfFielded */
  int bpv, support;
} Front;

static void
clear_front (Front *front)
{
  g_ptr_array_unref (front->groups);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Front, clear_front)

static AcCell
hex_of (const AcUfBoard *board, const AcUfFielded *fielded)
{
  return ac_uf_hex (board, fielded->at);
}

/* Of those on the map that are not of `side`; and only those that attack, if any do. NULL if there is none. */
static const AcUfFielded *
nearest_enemy (const AcUfBoard *board, const GPtrArray *groups, const AcUfFielded *from)
{
  const AcUfFielded *best = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < groups->len; i++)
    {
      const AcUfFielded *other = groups->pdata[i];

      if (other->entity.side == from->entity.side || other->duty == AC_UF_ENTERS)
        continue;

      int range = ac_uf_range (board, hex_of (board, from), hex_of (board, other))
                  + (other->duty == AC_UF_ATTACKS ? 0 : G_MAXINT / 2);
      if (range < least)
        {
          best = other;
          least = range;
        }
    }
  return best;
}

static int
range_to_enemy (const AcUfBoard *board, const GPtrArray *groups, const AcUfFielded *fielded)
{
  const AcUfFielded *enemy = nearest_enemy (board, groups, fielded);

  return enemy ? ac_uf_range (board, hex_of (board, fielded), hex_of (board, enemy)) : 0;
}

/* Those that attack; or if none does, those that stand nearest to the enemy. */
static Front
draw_up (const AcUfBoard *board, const AcUfBattle *battle, const GPtrArray *groups, AcId side)
{
  const AcUfPart *part = ac_uf_part (board->world, battle->entity.id, side);
  Front front = { side, g_ptr_array_new (), 0, part ? (part->oba + part->air) * SUPPORT_BPV : 0 };
  bool attacks = false;
  int least = G_MAXINT / 2;

  for (guint i = 0; i < groups->len; i++)
    {
      const AcUfFielded *fielded = groups->pdata[i];

      if (fielded->entity.side == side && fielded->duty != AC_UF_ENTERS)
        least = MIN (least, range_to_enemy (board, groups, fielded));
      attacks |= fielded->entity.side == side && fielded->duty == AC_UF_ATTACKS;
    }
  for (guint i = 0; i < groups->len; i++)
    {
      const AcUfFielded *fielded = groups->pdata[i];

      if (fielded->entity.side != side || fielded->duty == AC_UF_ENTERS
          || (attacks ? fielded->duty != AC_UF_ATTACKS
                      : range_to_enemy (board, groups, fielded) > least + ENGAGED_HEXES))
        continue;
      g_ptr_array_add (front.groups, (gpointer) fielded);
      front.bpv = MIN (front.bpv + ac_force_totals (fielded->force).bpv, AC_MAX_STRENGTH);
    }
  return front;
}

/* Works count if they are in or beside a hex of a group that holds. They are lost if it is driven out. */
static bool
shelters (const AcUfBoard *board, const AcUfWorks *works, const Front *front)
{
  for (guint i = 0; works->entity.side == front->side && i < front->groups->len; i++)
    if (((const AcUfFielded *) front->groups->pdata[i])->duty != AC_UF_ATTACKS
        && ac_uf_range (board, ac_uf_hex (board, works->at), hex_of (board, front->groups->pdata[i])) <= 1)
      return true;
  return false;
}

static void
add_works (const AcUfBoard *board, Front *front)
{
  AC_EACH_ENTITY (AcUfWorks, works, board->world, &ac_uf_works_kind)
    if (shelters (board, works, front))
      front->support = MIN (front->support + WORKS_BPV * works->count, AC_MAX_STRENGTH);
}

/* Leaders and weapons go with the last of the fighting strength. */
static void
write_losses (const AcUfFielded *fielded, int bpv, GArray **losses)
{
  g_autoptr (GArray) left = ac_force_dup (fielded->force);
  g_autoptr (GArray) lines = ac_force_result_lines (fielded->force);

  if (ac_force_take_losses (left, bpv) > 0 && ac_force_totals (left).bpv == 0)
    ac_force_clear (left);

  g_autoptr (GArray) kept = ac_force_result_lines (left);
  AC_EACH (AcPiece, line, lines)
    {
      g_autofree char *key = ac_counter_key (line);
      const AcPiece *rest = ac_result_line (kept, key);
      int lost = line->count - (rest ? rest->count : 0);

      if (lost == 0)
        continue;

      AcLoss *loss = ac_records_add (losses, &ac_loss_record);
      ac_set_text (&loss->counter, key);
      loss->lost = MIN (lost, AC_MAX_COUNT);
    }
}

/* So many hexes along a straight line, stopping short of any that is impassable. */
static AcPoint
go_towards (AcUfBoard *board, AcCell from, AcCell to, int hexes)
{
  g_autoptr (GArray) line = ac_array_new (sizeof (AcCell), NULL);

  if (ac_uf_range (board, from, to) <= AC_UF_LONGEST_LINE)
    ac_uf_add_line (board, from, to, line);
  AC_EACH (AcCell, next, line)
    {
      if (hexes-- <= 0 || !ac_uf_hex_is_on_map (board, *next) || ac_uf_terrain (board, *next)->impassable)
        break;
      from = *next;
    }
  return ac_uf_hex_is_on_map (board, from) ? ac_uf_hex_centre (board, from) : AC_NOWHERE;
}

/* A winner that attacked closes up to where the enemy stood, and the loser falls back towards its own edge. */
static AcPoint
end_of (AcUfBoard *board, const AcUfFielded *fielded, const Front *enemy, bool won)
{
  AcCell from = hex_of (board, fielded);
  const AcUfFielded *nearest = nearest_enemy (board, enemy->groups, fielded);

  if (!won)
    return go_towards (board, from,
                       ac_uf_edge_hex (board, ac_uf_sector (board->world, fielded->entity.side)->edge, fielded->at),
                       RETREAT_HEXES);
  if (fielded->duty != AC_UF_ATTACKS || !nearest)
    return AC_NOWHERE;
  return go_towards (board, from, hex_of (board, nearest), ac_uf_range (board, from, hex_of (board, nearest)) - 1);
}

static void
write_front (AcUfBoard *board, const Front *front, const Front *enemy, int loss, AcUfResultArgs *args)
{
  for (guint i = 0; i < front->groups->len; i++)
    {
      const AcUfFielded *fielded = front->groups->pdata[i];
      AcUfGroupResult *result = ac_records_add (&args->groups, &ac_uf_group_result_record);
      gint64 share = (gint64) loss * ac_force_totals (fielded->force).bpv / MAX (front->bpv, 1);

      result->unit = fielded->unit;
      result->at = end_of (board, fielded, enemy, args->winner == front->side);
      write_losses (fielded, (int) MIN (share, AC_MAX_STRENGTH), &result->losses);
    }
  AC_EACH_ENTITY (AcUfWorks, works, board->world, &ac_uf_works_kind)
    if (args->winner != front->side && shelters (board, works, front))
      *(AcUfRazed *) ac_records_add (&args->razed, &ac_uf_razed_record) = (AcUfRazed){ works->entity.id, works->count };
}

static bool
roll_off (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfBattle *battle = ac_uf_battle_needed (umpire->world, error);

  if (!battle)
    return false;

  g_autoptr (AcUfBoard) board = ac_uf_board_new (umpire->world);
  g_autoptr (GPtrArray) groups = ac_uf_battle_groups (umpire->world, battle);
  g_auto (Front) attacker = draw_up (board, battle, groups, battle->attacker);
  g_auto (Front) defender = draw_up (board, battle, groups, ac_uf_enemy (umpire->world, battle->attacker));
  ac_autoboxed AcUfResultArgs *args = ac_boxed_new (&ac_uf_result.args);
  AcClash clash;

  add_works (board, &defender);
  ac_rule (umpire, &ac_uf_roll_off_ruling, (AcAbout){ attacker.side, defender.side, true },
           &(Facts){ attacker.bpv, attacker.support, defender.bpv, defender.support }, &clash);
  args->turns = battle->turns;
  args->winner = clash.winner == AC_ATTACKER_WINS ? attacker.side : defender.side;
  write_front (board, &attacker, &defender, clash.attacker_loss, args);
  write_front (board, &defender, &attacker, clash.defender_loss, args);
  return ac_uf_result.run (umpire, args, error);
}

static const AcField no_fields[] = { { NULL } };

const AcCommand ac_uf_roll_off = { "upfront.roll-off", N_ ("Roll Off the Battle"), { 1, no_fields }, roll_off };
