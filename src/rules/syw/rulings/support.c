/* When and where a supporting brigade reaches the table. */
#include "rules/syw/rulings/rulings.h"

static const AcField fact_fields[] = { { NULL } };

static const AcField result_fields[] = {
  AC_INT (AcSywSupportResult, turn, N_ ("Turn of arrival"), 1, 99, .initial = 2),
  AC_CHOICE (AcSywSupportResult, entry, N_ ("Entry point"), ac_syw_entry_choices),
  { NULL },
};

static void
rule (AcRuling *ruling, const void *facts, void *answer)
{
  AcSywSupportResult *result = answer;

  ac_test_begin (ruling, ac_term (N_ ("Turn")));
  ac_test_base (ruling, N_ ("D4 plus"), 1);

  int turn = ac_test_total (ruling) + ac_test_roll (ruling, 1, 4);
  result->turn = CLAMP (turn, 1, 99);

  ac_test_begin (ruling, ac_term (N_ ("Entry: 1 left, 2 to 5 baseline, 6 right")));

  int entry = ac_test_roll (ruling, 1, 6);
  result->entry = entry == 1 ? AC_SYW_LEFT_WING : entry == 6 ? AC_SYW_RIGHT_WING : AC_SYW_BASELINE;
}

static char *
verdict (const void *facts, const void *answer)
{
  const AcSywSupportResult *result = answer;

  return ac_message (N_ ("Turn %d · %s"), result->turn, ac_choice_term (ac_syw_entry_choices, result->entry));
}

const AcRulingType ac_syw_support_ruling = {
  "syw.support",
  N_ ("Support"),
  N_ ("A supporting brigade may arrive on turn D4 + 1 of the battle. A D6 says where: 1 on the left wing, 6 on the "
      "right, and otherwise on the baseline."),
  { sizeof (int), fact_fields },
  AC_RECORD (AcSywSupportResult, result_fields),
  rule,
  verdict,
};
