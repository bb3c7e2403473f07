/* Whether an army that shares a square with the enemy attacks or withdraws as it was told to. */
#include "rules/syw/rulings/rulings.h"

static const AcChoice intent_choices[] = { { "attack", N_ ("Attack") }, { "withdraw", N_ ("Withdraw") }, { NULL } };

static const AcField fact_fields[] = {
  AC_CHOICE (AcSywContactFacts, intent, N_ ("Intent"), intent_choices, AC_REQUIRED),
  AC_SYW_RATING (AcSywContactFacts, rating, N_ ("General’s rating")),
  AC_SYW_POSTURE (AcSywContactFacts, posture),
  AC_BOOL (AcSywContactFacts, river, N_ ("In a river square")),
  AC_INT (AcSywContactFacts, scouting, N_ ("Scouting modifier"), -9, 9),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcSywContactResult, total, N_ ("Total"), -9999, 9999, .unlisted = true),
  AC_BOOL (AcSywContactResult, success, N_ ("Succeeds")),
  { NULL },
};

static void
rule (AcRuling *ruling, const void *data, void *answer)
{
  const AcSywContactFacts *facts = data;
  AcSywContactResult *result = answer;
  const AcSywPostureRow *posture = ac_syw_posture (ruling->tables, facts->posture);
  bool withdraws = facts->intent;

  ac_test_begin (ruling, ac_choice_term (intent_choices, facts->intent));
  ac_test_add (ruling, N_ ("General"), facts->rating);
  ac_test_add (ruling, N_ ("Scouting"), facts->scouting);
  ac_test_add_if (ruling, facts->river, N_ ("River square"), withdraws ? +1 : -1);
  ac_test_add (ruling, ac_syw_posture_choices[facts->posture].label, withdraws ? posture->withdraw : posture->attack);
  result->total = ac_test_total (ruling) + ac_test_roll (ruling, 1, 12);
  result->success = result->total >= AC_SYW_PASS;
  ac_test_note (ruling, N_ ("Total %d, needing %d"), result->total, AC_SYW_PASS);
}

static char *
verdict (const void *facts, const void *result)
{
  if (!((const AcSywContactResult *) result)->success)
    return ac_message (N_ ("Stands in defence"));
  return ac_message (((const AcSywContactFacts *) facts)->intent ? N_ ("Withdraws") : N_ ("Attacks"));
}

const AcRulingType ac_syw_contact_ruling = {
  "syw.contact",
  N_ ("Attack or Withdraw"),
  N_ ("An army attacks or withdraws on 5 or more, on a D12 changed by its general’s rating, its posture, its side’s "
      "scouting of the square and any river. If it fails, it stands in defence."),
  AC_RECORD (AcSywContactFacts, fact_fields),
  AC_RECORD (AcSywContactResult, result_fields),
  rule,
  verdict,
};
