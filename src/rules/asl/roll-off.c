/* Settling a scenario with dice in place of the table, and bringing the result back to the map. */
#include "rules/asl/rulings/roll-off.h"

#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/battle.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"

/* In contact ranges. */
#define CLEARANCE 1.5

const AcBattle *
ac_battle_to_roll_off (const AcWorld *world)
{
  const AcBattle *open = ac_open_battle (world);

  if (open)
    return open->stage == AC_BATTLE_HAND_OUT ? open : NULL;
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (battle->stage == AC_BATTLE_WAITING && battle->scenario.turn == ac_campaign (world)->turn
        && ac_battle_has_both_forces (world, battle))
      return battle;
  return NULL;
}

typedef struct
{
  char *scenario;
} RollOffArgs;

static const AcField roll_off_fields[] = {
  AC_TEXT (RollOffArgs, scenario, N_ ("Scenario"), .help = N_ ("The name of its sheet; by default, today’s next")),
  { NULL },
};

static const AcBattle *
choose_battle (const AcWorld *world, const char *name, GError **error)
{
  const AcBattle *chosen = ac_has_text (name) ? NULL : ac_battle_to_roll_off (world);

  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (g_str_equal (battle->scenario.name, name) && ac_battle_has_both_forces (world, battle)
        && (battle->stage == AC_BATTLE_WAITING
            || (battle->stage == AC_BATTLE_HAND_OUT && battle == ac_open_battle (world))))
      chosen = battle;
  if (!chosen && ac_has_text (name))
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                 _ ("No scenario called “%s” is waiting to be fought, with both its forces on the map."), name);
  else if (!chosen)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No scenario is ready to be rolled off."));
  return chosen;
}

static int
support_of (const AcPart *part)
{
  gint64 support = (gint64) part->attachment.bpv + part->works;

  return (int) CLAMP (support, -AC_MAX_STRENGTH, AC_MAX_STRENGTH);
}

/* An element may have fought since its sheet was made, so its strength is taken as it is now. */
static AcClash
rule_on_battle (AcUmpire *umpire, const AcBattle *battle)
{
  const AcPart *attacker = ac_part (umpire->world, battle->attacker);
  const AcPart *defender = ac_part (umpire->world, battle->defender);
  AcRollOffFacts facts = {
    .attacker_bpv = ac_force_totals (ac_element (umpire->world, attacker->unit)->troops.force).bpv,
    .defender_bpv = ac_force_totals (ac_element (umpire->world, defender->unit)->troops.force).bpv,
    .attacker_support = support_of (attacker),
    .defender_support = support_of (defender),
    .attacker_posture = attacker->posture,
    .defender_posture = defender->posture,
    .surprised = battle->scenario.surprised,
    .degree = battle->scenario.degree,
    .attacker_name = attacker->name,
    .defender_name = defender->name,
  };
  AcClash clash;

  ac_rule (umpire, &ac_roll_off_ruling, (AcAbout){ attacker->unit, defender->unit, true }, &facts, &clash);
  return clash;
}

static AcCasualties
take_loss (AcWorld *fork, AcId part_id, int bpv, bool won)
{
  AcPart *part = ac_world_edit (fork, ac_part (fork, part_id));
  AcElement *element = ac_world_edit (fork, ac_element (fork, part->unit));

  part->outcome = element->troops.last_battle = won ? AC_WON : AC_LOST;
  part->lost_bpv = ac_force_take_losses (element->troops.force, bpv);
  ac_upkeep_edit (fork, part->unit)->fought_turn = ac_campaign (fork)->turn;
  ac_element_recount (fork, element);
  return (AcCasualties){ part->unit, part->lost_bpv };
}

static void
write_off (AcWorld *fork, AcPart *part)
{
  GArray *force = ((AcElement *) ac_world_edit (fork, ac_element (fork, part->unit)))->troops.force;

  part->lost_bpv += ac_force_totals (force).bpv;
  while (force->len > 0)
    ac_records_remove (force, &ac_piece_record, 0);
  ac_element_recount (fork, ac_element (fork, part->unit));
}

/* The loser gives up its march, and is no longer there for any other enemy that it had met. */
static void
break_off (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcBattle, other, world, &ac_battle_kind)
    if (other->stage < AC_BATTLE_WAITING
        && (ac_part (world, other->attacker)->unit == unit || ac_part (world, other->defender)->unit == unit))
      {
        ac_battle_avoid (world, other);
        ac_detail (umpire, N_ ("No battle at %s"), other->scenario.where);
      }

  AcOrder *order = ac_world_edit (world, ac_order (world, unit));
  g_array_set_size (order->route, 0);
  order->posture = AC_HASTY_DEFENCE;
  order->on_arrival = AC_NO_POSTURE;
}

static bool
roll_off (AcUmpire *umpire, const void *data, GError **error)
{
  AcWorld *world = umpire->world;
  const AcBattle *chosen = choose_battle (world, ((const RollOffArgs *) data)->scenario, error);
  if (!chosen)
    return false;

  AcBattle *battle = ac_world_edit (world, chosen);
  if (battle->stage == AC_BATTLE_HAND_OUT)
    ac_battle_commit (umpire, battle);
  battle->stage = AC_BATTLE_ROLLED_OFF;
  ac_log (umpire, N_ ("“%s” was rolled off"), battle->scenario.title);

  AcClash clash = rule_on_battle (umpire, battle);
  bool won = clash.winner == AC_ATTACKER_WINS;
  AcCasualties attacker = take_loss (world, battle->attacker, clash.attacker_loss, won);
  AcCasualties defender = take_loss (world, battle->defender, clash.defender_loss, !won);
  AcCasualties loser = won ? defender : attacker;

  if (ac_clash_conclude (umpire, won ? attacker : defender, loser, CLEARANCE * ac_operation (world)->contact_metres))
    write_off (world, ac_world_edit (world, ac_part (world, won ? battle->defender : battle->attacker)));
  break_off (umpire, loser.unit);
  return true;
}

const AcCommand ac_asl_roll_off = { "asl.roll-off", N_ ("Roll Off the Battle"),
                                    AC_RECORD (RollOffArgs, roll_off_fields), roll_off };
