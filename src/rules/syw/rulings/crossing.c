/* Two enemies that march into each other's squares. */
#include "rules/syw/rulings/rulings.h"

static const AcChoice winner_choices[] = {
  { "first", N_ ("This army gets there first") },
  { "second", N_ ("The enemy gets here first") },
  { "tie", N_ ("A tie: roll again") },
  { NULL },
};

static const AcField fact_fields[] = {
  AC_SYW_RATING (AcSywCrossingFacts, rating, N_ ("General’s rating")),
  AC_SYW_RATING (AcSywCrossingFacts, other_rating, N_ ("Enemy general’s rating")),
  { NULL },
};

static const AcField result_fields[] = { AC_CHOICE (AcSywContestResult, winner, N_ ("Outcome"), winner_choices),
                                         { NULL } };

static int
roll (AcRuling *ruling, const char *heading, int rating)
{
  ac_test_begin (ruling, ac_term (heading));
  ac_test_add (ruling, N_ ("General"), rating);

  int total = ac_test_total (ruling) + ac_test_roll (ruling, 1, 12);
  ac_test_note (ruling, N_ ("Total %d"), total);
  return total;
}

static void
rule (AcRuling *ruling, const void *data, void *result)
{
  const AcSywCrossingFacts *facts = data;
  int own = roll (ruling, N_ ("This army"), facts->rating);
  int other = roll (ruling, N_ ("The enemy"), facts->other_rating);

  ((AcSywContestResult *) result)->winner = own == other  ? AC_SYW_NEITHER_WINS
                                            : own > other ? AC_SYW_FIRST_WINS
                                                          : AC_SYW_SECOND_WINS;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (winner_choices, ((const AcSywContestResult *) result)->winner));
}

const AcRulingType ac_syw_crossing_ruling = {
  "syw.crossing",
  N_ ("Crossing Marches"),
  N_ ("A house rule: when enemies would swap squares, each rolls a D12 and adds its general’s rating. The higher "
      "marches into the other’s square, and both halt."),
  AC_RECORD (AcSywCrossingFacts, fact_fields),
  AC_RECORD (AcSywContestResult, result_fields),
  rule,
  verdict,
};
