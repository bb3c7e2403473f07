/* House rule: a battle that nobody plays out. It fills in a result form, which is then treated as any other. */
#include "rules/core/clash.h"
#include "rules/piquet/battle/result.h"

#include <math.h>

#define RELOAD_TURNS 2
#define MOST_STANDS 100000

typedef struct
{
  int stands;
  int quality; /* Twice the average step from a D6. */
  bool unloaded;
} Army;

typedef struct
{
  Army attacker, defender;
} Facts;

static const AcField army_fields[] = {
  AC_INT (Army, stands, N_ ("Stands"), 1, MOST_STANDS, .initial = 16),
  AC_INT (Army, quality, N_ ("Quality"), -2, 6, .help = N_ ("2 for each step by which its average die is above a D6")),
  AC_BOOL (Army, unloaded, N_ ("Out of reload cards")),
  { NULL },
};
static const AcRecord army_record = AC_RECORD (Army, army_fields);

static const AcField fact_fields[] = {
  AC_PART (Facts, attacker, N_ ("Attacker"), Army, &army_record),
  AC_PART (Facts, defender, N_ ("Defender"), Army, &army_record),
  { NULL },
};

static AcContender
contend (AcRuling *ruling, const char *heading, const Army *army, const Army *enemy)
{
  ac_clash_begin (ruling, ac_term (heading), army->stands, enemy->stands);
  ac_test_add (ruling, N_ ("Quality of its dice"), army->quality);
  ac_test_add_if (ruling, army->unloaded, N_ ("Out of reload cards"), -2);
  return (AcContender){ army->stands, ac_clash_score (ruling) };
}

static void
rule_on_battle (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  AcContender attacker = contend (ruling, N_ ("Attacker"), &facts->attacker, &facts->defender);
  AcContender defender = contend (ruling, N_ ("Defender"), &facts->defender, &facts->attacker);

  *(AcClash *) result = ac_clash_decide (ruling, attacker, defender, false);
}

const AcRulingType ac_pq_roll_off_ruling = {
  "piquet.roll-off",
  N_ ("Rolled-off battle (house rule)"),
  N_ ("2D6 a side, with bonuses for numbers and quality. The margin sets the stands lost."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (AcClash, ac_clash_fields),
  rule_on_battle,
  ac_clash_verdict,
  ac_clash_bracket,
};

static Army
weigh (const AcWorld *world, const AcPqBilling *billing, AcId side)
{
  Army army = { .unloaded = true };
  int faces = 0;

  AC_PQ_EACH_PART (part, world, billing)
    if (part->entity.side == side)
      {
        army.stands += ac_pq_part_stands (part);
        army.unloaded &= part->counts_reloads && part->regular_reloads + part->militia_reloads == 0;
        AC_EACH (AcPqFielded, unit, part->fielded)
          faces += unit->stands * (unit->dice.fire + unit->dice.melee + unit->dice.morale);
      }
  army.quality = army.stands ? (int) lround (faces / (3.0 * army.stands)) - 6 : 0;
  army.stands = CLAMP (army.stands, 1, MOST_STANDS);
  return army;
}

static int
compare_morale (gconstpointer a, gconstpointer b)
{
  return ((const AcPqFielded *) a)->dice.morale - ((const AcPqFielded *) b)->dice.morale;
}

/* Of AcPqFielded, borrowed: the shakiest first. */
static GArray *
line_up (const AcWorld *world, const AcPqBilling *billing, AcId side)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (AcPqFielded));

  AC_PQ_EACH_PART (part, world, billing)
    AC_EACH (AcPqFielded, unit, part->entity.side == side ? part->fielded : NULL)
      if (unit->regiment)
        g_array_append_vals (units, unit, 1);
  g_array_sort (units, compare_morale);
  return units;
}

/* The winner's losses fall one at a time, and the loser's two at a time. A beaten unit routs if it loses half of its
 * stands, and is unralliable if it loses them all. */
static void
share_losses (const GArray *units, int loss, bool beaten, AcPqResultArgs *result)
{
  guint first = ac_length (result->units);

  AC_EACH (AcPqFielded, unit, units)
    ((AcPqUnitResult *) ac_records_add (&result->units, &ac_pq_unit_result_record))->regiment = unit->regiment;
  for (int round = 0; round < AC_PQ_MAX_STANDS; round++)
    for (guint i = 0; i < units->len; i++)
      {
        int stands = g_array_index (units, AcPqFielded, i).stands;
        AcPqUnitResult *line = &g_array_index (result->units, AcPqUnitResult, first + i);
        int taken = MIN (MIN (beaten ? 2 : 1, loss), stands - line->lost);

        line->lost += taken;
        loss -= taken;
        if (beaten && 2 * line->lost >= stands)
          line->rout = line->lost == stands ? AC_PQ_UNRALLIABLE : AC_PQ_ROUTED;
      }
}

static void
fill_in (const AcWorld *world, const AcPqBilling *billing, const AcClash *clash, AcPqResultArgs *result)
{
  bool attacker_won = clash->winner == AC_ATTACKER_WINS;
  g_autoptr (GArray) winners = line_up (world, billing, attacker_won ? billing->attacker : billing->defender);
  g_autoptr (GArray) losers = line_up (world, billing, attacker_won ? billing->defender : billing->attacker);
  int winner_loss = attacker_won ? clash->attacker_loss : clash->defender_loss;
  int loser_loss = attacker_won ? clash->defender_loss : clash->attacker_loss;

  result->winner = attacker_won ? AC_PQ_ATTACKER_WON : AC_PQ_DEFENDER_WON;
  share_losses (winners, winner_loss, false, result);
  if (winners->len > 0 && loser_loss >= 4 * MAX (winner_loss, 1))
    g_array_index (result->units, AcPqUnitResult, winners->len - 1).honour = true;
  share_losses (losers, loser_loss, true, result);
  AC_PQ_EACH_PART (part, world, billing)
    if (part->unit && part->asks_reload_turns)
      *(AcPqReloading *) ac_records_add (&result->reloads, &ac_pq_reloading_record) =
          (AcPqReloading){ part->unit, MIN (RELOAD_TURNS, part->regular_reloads + part->militia_reloads) };
}

static bool
roll_off (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqBattle *battle = ac_pq_battle_to_settle (umpire->world, ((const AcPqBattleArgs *) data)->battle, error);

  if (!battle)
    return false;

  const AcPqBilling *billing = &battle->billing;
  Facts facts = { weigh (umpire->world, billing, billing->attacker),
                  weigh (umpire->world, billing, billing->defender) };
  ac_autoboxed AcPqResultArgs *result = ac_boxed_new (&ac_pq_result.args);
  AcClash clash;

  ac_rule (umpire, &ac_pq_roll_off_ruling, ac_pq_about (umpire->world, battle->entity.id, AC_NO_ID), &facts, &clash);
  fill_in (umpire->world, billing, &clash, result);
  ac_pq_battle_conclude (umpire, battle, result, AC_PQ_BATTLE_ROLLED_OFF);
  return true;
}

static const AcField roll_off_fields[] = { AC_PQ_BATTLE_FIELD, { NULL } };

const AcCommand ac_pq_roll_off = { "piquet.roll-off", N_ ("Roll It Off"), AC_RECORD (AcPqBattleArgs, roll_off_fields),
                                   roll_off, .deed = true };
