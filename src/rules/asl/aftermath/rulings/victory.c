#include "rules/asl/aftermath/rulings.h"

#define CVP(member, label, ...) AC_INT (AcVictoryFacts, member, label, 0, AC_MAX_STRENGTH, __VA_ARGS__)

static const AcField fact_fields[] = {
  AC_CHOICE (AcVictoryFacts, posture, N_ ("Posture"), ac_posture_choices, .initial = AC_HASTY_ATTACK),
  AC_PART (AcVictoryFacts, terms, N_ ("Victory conditions"), AcTerms, &ac_terms_record, .unlisted = true),
  AC_BOOL (AcVictoryFacts, has_feature, N_ ("Has the prominent feature")),
  CVP (start_cvp, N_ ("CVP at the start"), .initial = 60),
  CVP (lost_cvp, N_ ("CVP lost"), .initial = 0),
  CVP (exited_own, N_ ("CVP off its own edge"), .initial = 0),
  CVP (exited_far, N_ ("CVP off the enemy’s edge"), .initial = 0),
  CVP (enemy_start_cvp, N_ ("Enemy’s CVP at the start"), .initial = 60),
  CVP (enemy_lost_cvp, N_ ("Enemy’s CVP lost"), .initial = 0),
  CVP (enemy_exited_far, N_ ("Enemy’s CVP off its edge"), .initial = 0),
  { NULL },
};

static const AcField result_fields[] = { AC_BOOL (AcVictory, victory, N_ ("Victory conditions met")), { NULL } };

/* Negative, zero or positive, as `cvp` is under, at or over that share of `whole`. */
static gint64
against_share (int cvp, int percent, int whole)
{
  return (gint64) cvp * 100 - (gint64) whole * percent;
}

static bool
is_met (const AcClause *clause, const AcVictoryFacts *facts)
{
  int percent = clause->percent;

  switch (clause->goal)
    {
    case AC_GOAL_CROSS:
    case AC_GOAL_EXIT:
      return against_share (facts->exited_far, percent, facts->start_cvp) >= 0;
    case AC_GOAL_WITHDRAW:
      return against_share (facts->exited_own, percent, facts->start_cvp) >= 0;
    case AC_GOAL_TAKE:
    case AC_GOAL_HOLD:
      return facts->has_feature;
    case AC_GOAL_TAKE_LOSING_AT_MOST:
      return facts->has_feature && against_share (facts->lost_cvp, percent, facts->start_cvp) <= 0;
    case AC_GOAL_TAKE_LOSING_UNDER:
      return facts->has_feature && against_share (facts->lost_cvp, percent, facts->start_cvp) < 0;
    case AC_GOAL_INFLICT_MORE:
      return facts->enemy_lost_cvp > facts->lost_cvp;
    case AC_GOAL_DENY_EXIT:
      return against_share (facts->enemy_exited_far, percent, facts->enemy_start_cvp) <= 0;
    default:
      return against_share (facts->enemy_lost_cvp, percent, facts->enemy_start_cvp) >= 0
             && facts->exited_own > facts->enemy_exited_far;
    }
}

/* `ruling` may be NULL. */
static bool
judge (const AcWorld *tables, const AcVictoryFacts *facts, AcRuling *ruling)
{
  ac_autoboxed AcTerms *usual = ac_boxed_new (&ac_terms_record);
  const AcTerms *terms = ac_length (facts->terms.clauses) > 0 ? &facts->terms : usual;
  bool any = false;
  bool all = true;

  ac_terms_for_posture (tables, facts->posture, usual);
  AC_EACH (AcClause, clause, terms->clauses)
    if (clause->ticked)
      {
        bool met = is_met (clause, facts);

        any |= met;
        all &= met;
        if (ruling)
          ac_test_show (ruling, ac_goal_choices[clause->goal].label, "%s", ac_term (met ? N_ ("Yes") : N_ ("No")));
      }
  return terms->all ? any && all : any;
}

bool
ac_terms_are_met (const AcWorld *tables, const AcVictoryFacts *facts)
{
  return judge (tables, facts, NULL);
}

static void
rule_on_victory (AcRuling *ruling, const void *data, void *result)
{
  const AcVictoryFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("CVP lost"), N_ ("%d of %d"), facts->lost_cvp, facts->start_cvp);
  ac_test_show (ruling, N_ ("Enemy’s CVP lost"), N_ ("%d of %d"), facts->enemy_lost_cvp, facts->enemy_start_cvp);
  ((AcVictory *) result)->victory = judge (ruling->tables, facts, ruling);
}

static char *
verdict (const void *facts, const void *result)
{
  return ((const AcVictory *) result)->victory ? ac_message (N_ ("Victory conditions met"))
                                               : ac_message (N_ ("Victory conditions not met"));
}

const AcRulingType ac_victory_ruling = {
  "asl.victory",
  N_ ("Victory"),
  N_ ("The CVP that a side lost, inflicted and exited, and who has the feature, are compared with that side’s own "
      "victory conditions. So both sides may win, or neither."),
  AC_RECORD (AcVictoryFacts, fact_fields),
  AC_RECORD (AcVictory, result_fields),
  rule_on_victory,
  verdict,
};
