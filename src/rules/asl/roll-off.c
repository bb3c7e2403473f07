/* Settling a scenario with dice in place of the table. */
#include "rules/asl/rulings/roll-off.h"

#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/aftermath/result.h"
#include "rules/asl/army.h"
#include "rules/asl/purchases/prices.h"

typedef struct
{
  char *scenario;
} RollOffArgs;

static const AcField roll_off_fields[] = {
  AC_TEXT (RollOffArgs, scenario, N_ ("Scenario"), .help = N_ ("The name of its sheet; by default, the next")),
  { NULL },
};

/* Attachments less detachments, with artillery and works. */
static int
support_of (const AcWorld *world, const AcPart *part)
{
  g_autoptr (GArray) fielded = ac_part_fielded (part);
  gint64 support = (gint64) ac_force_totals (fielded).bpv - ac_force_totals (part->troops.force).bpv
                   + ac_works_bpv (part->purchases.works);

  AC_EACH (AcBattery, battery, part->purchases.batteries)
    {
      const AcObaRow *row = ac_oba_find (world, ac_nation_of (world, part->entity.side), battery->name);

      support += row ? battery->count * row->bpv : 0;
    }
  return (int) CLAMP (support, -AC_MAX_STRENGTH, AC_MAX_STRENGTH);
}

static AcClash
rule_on_battle (AcUmpire *umpire, const AcBattle *battle)
{
  const AcPart *attacker = ac_part (umpire->world, battle->attacker);
  const AcPart *defender = ac_part (umpire->world, battle->defender);
  AcRollOffFacts facts = {
    .attacker_bpv = ac_force_totals (attacker->troops.force).bpv,
    .defender_bpv = ac_force_totals (defender->troops.force).bpv,
    .attacker_support = support_of (umpire->world, attacker),
    .defender_support = support_of (umpire->world, defender),
    .attacker_posture = attacker->posture,
    .defender_posture = defender->posture,
    .surprised = battle->scenario.surprised,
    .degree = battle->scenario.degree,
    .attacker_name = attacker->name,
    .defender_name = defender->name,
  };
  AcClash clash;

  ac_rule (umpire, &ac_roll_off_ruling, ac_battle_about (battle, attacker, defender, true), &facts, &clash);
  return clash;
}

static bool
roll_off (AcUmpire *umpire, const void *data, GError **error)
{
  const AcBattle *battle = ac_battle_to_settle (umpire->world, ((const RollOffArgs *) data)->scenario, error);
  if (!battle)
    return false;

  AcClash clash = rule_on_battle (umpire, battle);
  ac_log (umpire, N_ ("“%s” was rolled off"), battle->scenario.title);
  ac_battle_settle_with_losses (umpire, battle, clash.winner == AC_ATTACKER_WINS ? AC_ATTACKER : AC_DEFENDER,
                                (int[]){ clash.attacker_loss, clash.defender_loss });
  return true;
}

const AcCommand ac_asl_roll_off = { "asl.roll-off", N_ ("Roll Off the Battle"),
                                    AC_RECORD (RollOffArgs, roll_off_fields), roll_off };
