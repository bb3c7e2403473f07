#include "rules/asl/rulings/intelligence.h"

#include "model/unit.h"
#include "rules/gurps/gurps.h"

const AcChoice ac_accuracy_choices[] = {
  { "exact", N_ ("Exact") },          { "within-5", N_ ("Within 5%") },
  { "within-10", N_ ("Within 10%") }, { "within-25", N_ ("Within 25%") },
  { "within-50", N_ ("Within 50%") }, { "within-100", N_ ("Within 100%") },
  { "wrong", N_ ("Wildly wrong") },   { NULL },
};

static const AcChoice vehicle_choices[] = {
  { "none", N_ ("Nothing") },
  { "presence", N_ ("Whether there are any") },
  { "types", N_ ("Types and numbers") },
  { NULL },
};

static const AcField row_fields[] = {
  AC_CHOICE (AcAccuracyRow, accuracy, N_ ("Accuracy"), ac_accuracy_choices),
  AC_INT (AcAccuracyRow, least_margin, N_ ("Least margin"), -99, 99),
  AC_INT (AcAccuracyRow, error_percent, N_ ("Greatest error"), 0, 100),
  AC_CHOICE (AcAccuracyRow, vehicles, N_ ("Known of vehicles"), vehicle_choices),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcAccuracyRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_accuracy_table = { "asl.accuracy", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                   ac_table_check_choices, .title = N_ ("Accuracy of Intelligence") };

static const AcAccuracyRow *
row_for (const AcWorld *tables, AcAccuracy accuracy)
{
  return ac_table_row (tables, &ac_accuracy_table, accuracy);
}

static const AcField fact_fields[] = {
  AC_INT (AcIntelligenceFacts, strategy, N_ ("Strategy"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 13),
  AC_CHOICE (AcIntelligenceFacts, recon, N_ ("Reconnaissance"), ac_recon_choices),
  AC_INT (AcIntelligenceFacts, modifier, N_ ("Other modifiers"), -20, 20),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcIntelligence, accuracy, N_ ("Accuracy"), ac_accuracy_choices),
  AC_CHOICE (AcIntelligence, vehicles, N_ ("Known of vehicles"), vehicle_choices, .unlisted = true),
  AC_INT (AcIntelligence, margin, N_ ("Margin"), -9999, 9999),
  { NULL },
};

static void
rule_on_intelligence (AcRuling *ruling, const void *data, void *result)
{
  const AcIntelligenceFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Strategy"), facts->strategy);
  ac_test_add_if (ruling, facts->recon == AC_RECON_NOT_TRIED, N_ ("No reconnaissance"), +2);
  ac_test_add_if (ruling, facts->recon == AC_RECON_SUCCESS, N_ ("Reconnaissance succeeded"), +3);
  ac_test_add_if (ruling, facts->recon == AC_RECON_CRITICAL, N_ ("Took a prisoner"), +5);
  ac_test_add (ruling, N_ ("Other modifiers"), facts->modifier);

  AcSuccessRoll roll = ac_gurps_roll (ruling);
  AcAccuracy accuracy = AC_WITHIN_5;

  while (accuracy < AC_WITHIN_100 && roll.margin < row_for (ruling->tables, accuracy)->least_margin)
    accuracy++;
  if (roll.critical)
    accuracy = roll.success ? AC_EXACT : AC_WRONG;
  *(AcIntelligence *) result = (AcIntelligence){ accuracy, row_for (ruling->tables, accuracy)->vehicles, roll.margin };
}

static char *
intelligence_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_accuracy_choices, ((const AcIntelligence *) result)->accuracy));
}

const AcRulingType ac_intelligence_ruling = {
  "asl.intelligence",
  N_ ("Operational intelligence"),
  N_ ("The brigade commander rolls 3d6 against his Strategy, with a bonus for reconnaissance. The better his margin, "
      "the closer to the truth his side’s reports of the enemy’s strength will be."),
  AC_RECORD (AcIntelligenceFacts, fact_fields),
  AC_RECORD (AcIntelligence, result_fields),
  rule_on_intelligence,
  intelligence_verdict,
};

AcIntelligence
ac_intelligence_improve (const AcWorld *tables, AcIntelligence known)
{
  if (known.accuracy == AC_EXACT)
    return known;

  const AcAccuracyRow *row = row_for (tables, known.accuracy - 1);
  return (AcIntelligence){ row->accuracy, row->vehicles, MAX (known.margin, row->least_margin) };
}

static const AcField estimate_fact_fields[] = {
  AC_INT (AcEstimateFacts, strength, N_ ("True strength in BPV"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 280),
  AC_INT (AcEstimateFacts, vehicles, N_ ("True number of vehicles"), 0, AC_MAX_STRENGTH),
  AC_CHOICE (AcEstimateFacts, accuracy, N_ ("Accuracy"), ac_accuracy_choices, AC_REQUIRED, .initial = AC_WITHIN_25),
  { NULL },
};

static const AcField estimate_fields[] = {
  AC_INT (AcEstimate, strength, N_ ("Reported BPV"), 0, AC_MAX_STRENGTH),
  AC_INT (AcEstimate, vehicles, N_ ("Reported vehicles"), 0, AC_MAX_STRENGTH),
  { NULL },
};

/* The error rounds toward zero, so a report never leaves its band; and something is never reported as nothing. */
static int
misreport (int truth, int error_percent)
{
  gint64 reported = truth + (gint64) truth * error_percent / 100;

  return truth == 0 ? 0 : (int) CLAMP (reported, 1, AC_MAX_STRENGTH);
}

static void
rule_on_estimate (AcRuling *ruling, const void *data, void *result)
{
  const AcEstimateFacts *facts = data;
  int error_percent = 0;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("True strength"), N_ ("%d BPV"), facts->strength);
  ac_test_show (ruling, N_ ("Intelligence"), "%s", ac_choice_term (ac_accuracy_choices, facts->accuracy));
  if (facts->accuracy == AC_WRONG)
    {
      error_percent = ac_test_roll (ruling, 1, 100) <= 50 ? -75 : 200;
      ac_test_note (ruling, N_ ("A quarter or triple (house rule)"));
    }
  else if (facts->accuracy != AC_EXACT)
    {
      error_percent =
          row_for (ruling->tables, facts->accuracy)->error_percent * (2 * ac_test_roll (ruling, 1, 100) - 101) / 99;
      ac_test_note (ruling, N_ ("Error %+d%%"), error_percent);
    }
  *(AcEstimate *) result =
      (AcEstimate){ misreport (facts->strength, error_percent), misreport (facts->vehicles, error_percent) };
}

static char *
estimate_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("The enemy is reported as %d BPV"), ((const AcEstimate *) result)->strength);
}

static char *
estimate_bracket (const void *facts, const void *result)
{
  int error = ((const AcEstimate *) result)->strength - ((const AcEstimateFacts *) facts)->strength;

  return g_strdup (ac_term (error < 0 ? N_ ("Too low") : error > 0 ? N_ ("Too high") : N_ ("Right")));
}

const AcRulingType ac_estimate_ruling = {
  "asl.estimate",
  N_ ("Report of the enemy"),
  N_ ("The strength that a side is told, drawn from within its band of error."),
  AC_RECORD (AcEstimateFacts, estimate_fact_fields),
  AC_RECORD (AcEstimate, estimate_fields),
  rule_on_estimate,
  estimate_verdict,
  estimate_bracket,
};
