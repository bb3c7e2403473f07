#include "rules/gurps/contest.h"

AcContest
ac_gurps_compare (AcSuccessRoll first, AcSuccessRoll second)
{
  int lead = first.success != second.success ? first.success - second.success : first.margin - second.margin;
  AcContest contest = { .by = abs (first.margin - second.margin) };

  if (lead != 0)
    contest.winner = lead > 0 ? AC_FIRST_WINS : AC_SECOND_WINS;
  return contest;
}

static AcSuccessRoll
roll_for (AcRuling *ruling, const char *label, AcContestant contestant)
{
  ac_test_begin (ruling, contestant.name);
  ac_test_base (ruling, label, contestant.skill);
  return ac_gurps_roll (ruling);
}

AcContest
ac_gurps_contest (AcRuling *ruling, const char *label, AcContestant first, AcContestant second)
{
  AcSuccessRoll first_roll = roll_for (ruling, label, first);

  return ac_gurps_compare (first_roll, roll_for (ruling, label, second));
}

typedef struct
{
  int first, second;
} Facts;

static const AcField fact_fields[] = {
  AC_INT (Facts, first, N_ ("First skill"), -AC_MAX_SKILL, 99, AC_REQUIRED, .initial = 12),
  AC_INT (Facts, second, N_ ("Second skill"), -AC_MAX_SKILL, 99, AC_REQUIRED, .initial = 12),
  { NULL },
};

static const AcChoice winner_choices[] = {
  { "tie", N_ ("A tie") },
  { "first", N_ ("The first wins") },
  { "second", N_ ("The second wins") },
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcContest, winner, N_ ("Winner"), winner_choices),
  AC_INT (AcContest, by, N_ ("By"), 0, 9999),
  { NULL },
};

static void
rule_on_contest (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;

  *(AcContest *) result =
      ac_gurps_contest (ruling, N_ ("Skill"), (AcContestant){ ac_term (N_ ("First")), facts->first },
                        (AcContestant){ ac_term (N_ ("Second")), facts->second });
}

static char *
bracket (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (winner_choices, ((const AcContest *) result)->winner));
}

static char *
verdict (const void *facts, const void *result)
{
  const AcContest *contest = result;

  return contest->winner == AC_CONTEST_TIED
             ? bracket (facts, result)
             : ac_message (N_ ("%s by %d"), ac_choice_term (winner_choices, contest->winner), contest->by);
}

const AcRulingType ac_gurps_contest_ruling = {
  "gurps.contest",
  N_ ("Quick contest"),
  N_ ("Each rolls once. Success beats failure; otherwise the better margin wins."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (AcContest, result_fields),
  rule_on_contest,
  verdict,
  bracket,
};
