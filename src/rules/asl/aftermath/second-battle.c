/* A second battle on one day, between forces that both held the field. */
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/aftermath/result.h"
#include "rules/asl/orders.h"

bool
ac_battle_may_be_renewed (const AcWorld *world, const AcBattle *battle)
{
  AcId attacker = ac_part (world, battle->attacker)->unit;
  AcId defender = ac_part (world, battle->defender)->unit;

  return battle->stage == AC_BATTLE_FOUGHT && ac_battle_has_both_forces (world, battle)
         && ac_contact_today (world, attacker) == battle && ac_contact_today (world, defender) == battle
         && ac_is_locked_in_contact (world, attacker) && ac_is_locked_in_contact (world, defender);
}

typedef struct
{
  char *scenario;
  AcBattleRole attacks;
  bool attacker_short, defender_short;
  int attacker_elr, defender_elr;
} AgainArgs;

static const AcChoice attacker_choices[] = {
  { "attacker", N_ ("The same side as before") },
  { "defender", N_ ("The other side counter-attacks") },
  { NULL },
};

static const AcField again_fields[] = {
  AC_TEXT (AgainArgs, scenario, N_ ("Scenario"), .help = N_ ("The name of the first battle’s sheet")),
  AC_CHOICE (AgainArgs, attacks, N_ ("Who attacks"), attacker_choices),
  AC_BOOL (AgainArgs, attacker_short, N_ ("The new attacker is short of ammunition")),
  AC_INT (AgainArgs, attacker_elr, N_ ("Taken off the attacker’s ELR"), 0, 5),
  AC_BOOL (AgainArgs, defender_short, N_ ("The new defender is short of ammunition")),
  AC_INT (AgainArgs, defender_elr, N_ ("Taken off the defender’s ELR"), 0, 5),
  { NULL },
};

static void
ready_again (AcWorld *fork, AcId id, const AcPart *before, bool short_of_ammunition, int elr_penalty)
{
  AcPart *part = ac_world_edit (fork, ac_part (fork, id));

  AC_EACH (AcContingent, old, before->contingents)
    if (old->unit && !ac_part_contingent (part, old->unit) && ac_unit_is_on_map (fork, ac_unit (fork, old->unit)))
      ((AcContingent *) ac_records_add (&part->contingents, &ac_contingent_record))->unit = old->unit;
  part->ammunition_spent = short_of_ammunition;
  part->elr_penalty = elr_penalty;
  ac_part_muster (fork, part);
}

static bool
fight_again (AcUmpire *umpire, const void *data, GError **error)
{
  const AgainArgs *args = data;
  AcWorld *world = umpire->world;
  const AcBattle *first = NULL;

  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_may_be_renewed (world, battle)
        && (!ac_has_text (args->scenario) || g_str_equal (battle->scenario.name, args->scenario)))
      first = battle;
  if (!first)
    return ac_refuse (error, _ ("A second battle must follow one that was fought today, where both held the field."));

  const AcPart *attacker = ac_battle_part (world, first, args->attacks);
  const AcPart *defender = ac_battle_part (world, first, !args->attacks);
  AcOrder *attack = ac_world_edit (world, ac_order (world, attacker->unit));
  AcOrder *defence = ac_world_edit (world, ac_order (world, defender->unit));

  attack->posture = AC_PREPARED_ATTACK;
  if (ac_posture (world, defence->posture)->attacks)
    defence->posture = AC_PREPARED_DEFENCE;

  AcBattle *second = ac_battle_open (umpire, attacker->unit, defender->unit);
  second->renewed = true;
  ready_again (world, second->attacker, attacker, args->attacker_short, args->attacker_elr);
  ready_again (world, second->defender, defender, args->defender_short, args->defender_elr);
  ac_log (umpire, N_ ("%s attacks %s in a second battle"), attacker->name, defender->name);
  return true;
}

const AcCommand ac_asl_fight_again = { "asl.fight-again", N_ ("Fight Again"), AC_RECORD (AgainArgs, again_fields),
                                       fight_again, .deed = true };
