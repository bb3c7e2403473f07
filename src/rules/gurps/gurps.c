#include "rules/gurps/gurps.h"

static char *
describe (AcSuccessRoll roll)
{
  if (roll.critical)
    return g_strdup (ac_term (roll.success ? N_ ("Critical success") : N_ ("Critical failure")));
  return roll.success ? ac_message (N_ ("Made by %d"), roll.margin) : ac_message (N_ ("Missed by %d"), -roll.margin);
}

AcSuccessRoll
ac_gurps_judge (int skill, int dice)
{
  bool critical_success = dice <= 4 || (dice == 5 && skill >= 15) || (dice == 6 && skill >= 16);
  bool critical_failure = dice == 18 || (dice == 17 && skill <= 15) || dice - skill >= 10;
  AcSuccessRoll roll = { .success = critical_success || (dice <= skill && dice < 17) };

  roll.critical = roll.success ? critical_success : critical_failure;
  roll.margin = roll.success ? skill - dice : MIN (skill - dice, -1);
  return roll;
}

AcSuccessRoll
ac_gurps_roll (AcRuling *ruling)
{
  int skill = ac_test_total (ruling);
  int dice = ac_test_roll (ruling, 3, 6);
  AcSuccessRoll roll = ac_gurps_judge (skill, dice);
  g_autofree char *outcome = describe (roll);

  ac_test_note (ruling, N_ ("%d against %d: %s"), dice, skill, outcome);
  return roll;
}

typedef struct
{
  int skill;
  int modifier;
} RollFacts;

static const AcField fact_fields[] = {
  AC_INT (RollFacts, skill, N_ ("Skill"), -AC_MAX_SKILL, 99, AC_REQUIRED, .initial = 12),
  AC_INT (RollFacts, modifier, N_ ("Modifier"), -AC_MAX_SKILL, AC_MAX_SKILL),
  { NULL },
};

static const AcField result_fields[] = {
  AC_BOOL (AcSuccessRoll, success, N_ ("Success")),
  AC_BOOL (AcSuccessRoll, critical, N_ ("Critical")),
  AC_INT (AcSuccessRoll, margin, N_ ("Margin"), -9999, 9999),
  { NULL },
};

static void
rule_on_roll (AcRuling *ruling, const void *data, void *result)
{
  const RollFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Skill"), facts->skill);
  ac_test_add (ruling, N_ ("Modifier"), facts->modifier);
  *(AcSuccessRoll *) result = ac_gurps_roll (ruling);
}

static char *
verdict (const void *facts, const void *result)
{
  return describe (*(const AcSuccessRoll *) result);
}

static char *
bracket (const void *facts, const void *result)
{
  const AcSuccessRoll *roll = result;

  return roll->critical ? describe (*roll) : g_strdup (ac_term (roll->success ? N_ ("Success") : N_ ("Failure")));
}

static const AcRulingType success_roll = {
  "gurps.roll",
  N_ ("Success roll"),
  N_ ("Three dice at or under a skill."),
  AC_RECORD (RollFacts, fact_fields),
  AC_RECORD (AcSuccessRoll, result_fields),
  rule_on_roll,
  verdict,
  bracket,
};

static const AcRulingType *const rulings[] = { &success_roll, NULL };

const AcModule ac_gurps_module = { N_ ("GURPS"), .rulings = rulings };
