/* What a battle's losses do to a brigade's quality. */
#include "rules/syw/rulings/rulings.h"

static const AcField fact_fields[] = {
  AC_INT (AcSywCasualtyFacts, integrity_lost, N_ ("Unit Integrity lost"), 0, 999, AC_REQUIRED),
  AC_INT (AcSywCasualtyFacts, units, N_ ("Units in the brigade"), 1, 99, AC_REQUIRED, .initial = 4),
  AC_INT (AcSywCasualtyFacts, adjustment, N_ ("Adjustment so far"), -99, 0),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcSywCasualtyResult, adjustment, N_ ("Adjustment"), -9999, 0),
  AC_BOOL (AcSywCasualtyResult, smashed, N_ ("Smashed"), .unlisted = true),
  { NULL },
};

bool
ac_syw_is_smashed (const AcSywCasualtyResult *result)
{
  return result->adjustment <= -AC_SYW_SMASHED_AT;
}

static void
conclude (void *answer)
{
  AcSywCasualtyResult *result = answer;

  result->smashed = ac_syw_is_smashed (result);
}

static void
rule (AcRuling *ruling, const void *data, void *answer)
{
  const AcSywCasualtyFacts *facts = data;
  AcSywCasualtyResult *result = answer;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Integrity lost ÷ units"), "%d ÷ %d", facts->integrity_lost, facts->units);
  ac_test_base (ruling, N_ ("To the nearest point"),
                -((2 * facts->integrity_lost + facts->units) / (2 * facts->units)));
  ac_test_add (ruling, N_ ("Earlier losses"), facts->adjustment);

  int total = ac_test_total (ruling);
  result->adjustment = MIN (total, 0);
  conclude (result);
}

static char *
verdict (const void *facts, const void *answer)
{
  const AcSywCasualtyResult *result = answer;

  return ac_message (ac_syw_is_smashed (result) ? N_ ("Smashed at %d") : N_ ("Quality adjustment %d"),
                     result->adjustment);
}

const AcRulingType ac_syw_casualties_ruling = {
  "syw.casualties",
  N_ ("Casualties"),
  N_ ("Unit Integrity lost, divided by the brigade’s units, comes off their quality until it is reinforced. At −5 the "
      "brigade is smashed."),
  AC_RECORD (AcSywCasualtyFacts, fact_fields),
  AC_RECORD (AcSywCasualtyResult, result_fields),
  rule,
  verdict,
  .conclude = conclude,
};
