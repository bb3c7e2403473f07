/* Close assault, and what a fighting position is worth in it. */
#include "rules/stargrunt/rulings/assault.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/parts.h"

static const AcField charge_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgChargeFacts),
  AC_SG_CONFIDENCE_FIELD (AcSgChargeFacts),
  AC_BOOL (AcSgChargeFacts, against_works, N_ ("Against a fighting position")),
  { NULL },
};

static bool
check_charge (const AcWorld *tables, const void *facts, GError **error)
{
  return ((const AcSgChargeFacts *) facts)->confidence <= AC_SG_SHAKEN
         || ac_refuse (error, _ ("Broken and routed troops do not charge."));
}

static void
rule_on_charge (AcRuling *ruling, const void *data, void *result)
{
  static const int threats[] = { [AC_SG_CONFIDENT] = 0, [AC_SG_STEADY] = 1, [AC_SG_SHAKEN] = 3 };
  const AcSgChargeFacts *facts = data;

  ac_sg_test_begin (ruling, NULL, facts->quality, facts->leadership);
  ac_test_add (ruling, ac_sg_confidence_choices[facts->confidence].label, threats[facts->confidence]);
  ac_test_add_if (ruling, facts->against_works, N_ ("Against a fighting position"), 1);
  ((AcSgPassed *) result)->passed = ac_sg_test_roll (ruling, facts->quality) == 0;
}

static char *
charge_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Charges"), N_ ("Will not charge"));
}

const AcRulingType ac_sg_charge_ruling = {
  "stargrunt.charge",
  N_ ("Charge"),
  N_ ("A reaction test at 0, 1 or 3 for Confident, Steady or Shaken troops, and 1 more against a fighting position."),
  AC_RECORD (AcSgChargeFacts, charge_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_charge,
  charge_verdict,
  .check = check_charge,
};

static const AcField stand_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgStandFacts),
  AC_SG_CONFIDENCE_FIELD (AcSgStandFacts),
  AC_CHOICE (AcSgStandFacts, menace, N_ ("Facing"), ac_sg_menace_choices),
  AC_SG_THREAT_FIELD (AcSgStandFacts, .initial = 2, .help = N_ ("For a close assault, the odds rounded down")),
  AC_BOOL (AcSgStandFacts, in_works, N_ ("In a fighting position")),
  AC_BOOL (AcSgStandFacts, in_position, N_ ("In position")),
  AC_BOOL (AcSgStandFacts, floor_on_total, N_ ("The least of 1 is on the whole target"),
           .help = N_ ("Otherwise it is on the threat level alone")),
  AC_SG_LONE_FIELD (AcSgStandFacts),
  { NULL },
};

static void
rule_on_stand (AcRuling *ruling, const void *data, void *result)
{
  const AcSgStandFacts *facts = data;
  int relief = !facts->in_works ? 0 : facts->in_position ? 2 : 1;
  int room = MAX (0, facts->threat + (facts->floor_on_total ? facts->leadership : 0) - 1);

  ac_sg_test_begin (ruling, NULL, facts->quality, facts->leadership);
  ac_test_add (ruling, ac_sg_menace_choices[facts->menace].label, facts->threat);
  ac_test_add (ruling, facts->in_position ? N_ ("In position in a fighting position") : N_ ("In a fighting position"),
               -MIN (relief, room));
  *(AcSgNerve *) result = ac_sg_lose_nerve (facts->confidence, ac_sg_test_roll (ruling, facts->quality), facts->lone);
}

static char *
stand_verdict (const void *facts, const void *result)
{
  return ac_sg_nerve_verdict (result, ((const AcSgStandFacts *) facts)->lone);
}

const AcRulingType ac_sg_stand_ruling = {
  "stargrunt.stand",
  N_ ("Standing firm"),
  N_ ("A confidence test against an assault, an overrun or an AFV. A fighting position eases it by 1, or 2 in "
      "position."),
  AC_RECORD (AcSgStandFacts, stand_fields),
  AC_RECORD (AcSgNerve, ac_sg_nerve_fields),
  rule_on_stand,
  stand_verdict,
};

static const AcField final_fire_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgFinalFireFacts),
  AC_INT (AcSgFinalFireFacts, suppression, N_ ("Suppression markers"), 0, AC_SG_MAX_SUPPRESSION),
  AC_BOOL (AcSgFinalFireFacts, by_the_book, N_ ("By the rulebook"), .help = N_ ("Suppressed troops may test to fire")),
  { NULL },
};

static void
rule_on_final_fire (AcRuling *ruling, const void *data, void *result)
{
  const AcSgFinalFireFacts *facts = data;
  AcSgPassed *fires = result;

  if (facts->suppression > 0 && facts->by_the_book)
    {
      fires->passed = ac_sg_react (ruling, NULL, facts->quality, facts->leadership, facts->suppression);
      return;
    }
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Suppression markers"), "%d", facts->suppression);
  fires->passed = facts->suppression == 0;
}

static char *
final_fire_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Fires at the attackers"), N_ ("Keeps its head down"));
}

const AcRulingType ac_sg_final_fire_ruling = {
  "stargrunt.final-fire",
  N_ ("Final defensive fire"),
  N_ ("Defenders shoot at a charge that falls short, unless they are suppressed. By the rulebook, suppressed defenders "
      "may still fire if their quality die beats leadership plus their markers."),
  AC_RECORD (AcSgFinalFireFacts, final_fire_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_final_fire,
  final_fire_verdict,
};

static const AcField melee_fact_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgMeleeFacts, attacker_quality, N_ ("Attacker’s quality")),
  AC_BOOL (AcSgMeleeFacts, attacker_powered, N_ ("Attacker is in power armour")),
  AC_SG_QUALITY_FIELD (AcSgMeleeFacts, defender_quality, N_ ("Defender’s quality")),
  AC_BOOL (AcSgMeleeFacts, defender_powered, N_ ("Defender is in power armour")),
  AC_BOOL (AcSgMeleeFacts, first_round, N_ ("First round"), .initial = true),
  AC_BOOL (AcSgMeleeFacts, in_cover, N_ ("Defender is in cover")),
  AC_BOOL (AcSgMeleeFacts, in_works, N_ ("Defender is in a fighting position")),
  AC_INT (AcSgMeleeFacts, suppression, N_ ("Defender’s suppression markers"), 0, AC_SG_MAX_SUPPRESSION),
  { NULL },
};

static const AcChoice fall_choices[] = {
  { "neither", N_ ("Neither") },
  { "attacker", N_ ("The attacker") },
  { "defender", N_ ("The defender") },
  { NULL },
};

static const AcChoice fallen_choices[] = {
  { "stunned", N_ ("Stunned") },
  { "wounded", N_ ("Wounded") },
  { "dead", N_ ("Dead") },
  { NULL },
};

static const AcField melee_fields[] = {
  AC_SG_DIE (AcSgMelee, attacker_die, N_ ("Attacker’s die"), 8),
  AC_SG_DIE (AcSgMelee, defender_die, N_ ("Defender’s die"), 8),
  AC_CHOICE (AcSgMelee, falls, N_ ("Who falls"), fall_choices),
  AC_CHOICE (AcSgMelee, fate, N_ ("Fate"), fallen_choices),
  { NULL },
};

/* Power armour's doubled score is never summed. */
static int
strike (AcRuling *ruling, const char *label, int die, bool powered)
{
  return ac_sg_roll_times (ruling, label, die, powered ? 2 : 1, false);
}

static void
rule_on_melee (AcRuling *ruling, const void *data, void *result)
{
  const AcSgMeleeFacts *facts = data;
  AcSgMelee *melee = result;

  ac_test_begin (ruling, NULL);
  ac_test_add_if (ruling, facts->first_round && (facts->in_cover || facts->in_works), N_ ("Defender’s cover"), 1);
  ac_test_add_if (ruling, facts->first_round && facts->in_works, N_ ("Suppressed in a trench"),
                  -MAX (0, facts->suppression - 1));
  melee->attacker_die = ac_sg_quality_die (facts->attacker_quality);
  melee->defender_die = ac_sg_shift (ac_sg_quality_die (facts->defender_quality), ac_test_total (ruling));

  int attack = strike (ruling, N_ ("Attacker"), melee->attacker_die, facts->attacker_powered);
  int defence = strike (ruling, N_ ("Defender"), melee->defender_die, facts->defender_powered);
  if (attack == defence)
    return;
  melee->falls = attack > defence ? AC_SG_DEFENDER_FALLS : AC_SG_ATTACKER_FALLS;
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("The loser"), N_ ("1–2 dead, 3–4 wounded"));
  melee->fate = AC_SG_DEAD - (ac_test_roll (ruling, 1, 6) - 1) / 2;
}

static char *
melee_bracket (const void *facts, const void *result)
{
  static const char *const verdicts[] = { N_ ("Neither falls"), N_ ("The attacker falls"), N_ ("The defender falls") };

  return g_strdup (ac_term (verdicts[((const AcSgMelee *) result)->falls]));
}

static char *
melee_verdict (const void *facts, const void *result)
{
  const AcSgMelee *melee = result;
  g_autofree char *who = melee_bracket (facts, result);

  return melee->falls == AC_SG_NEITHER_FALLS
             ? g_steal_pointer (&who)
             : ac_message (N_ ("%s: %s"), who, ac_choice_term (fallen_choices, melee->fate));
}

const AcRulingType ac_sg_melee_ruling = {
  "stargrunt.close-combat",
  N_ ("Close combat"),
  N_ ("Two figures each roll their quality die, and the lower falls; on a tie neither does. In the first round cover "
      "raises the defender’s die, and suppression in a trench lowers it."),
  AC_RECORD (AcSgMeleeFacts, melee_fact_fields),
  AC_RECORD (AcSgMelee, melee_fields),
  rule_on_melee,
  melee_verdict,
  melee_bracket,
};
