#include "rules/asl/rulings/recon.h"

#include "rules/gurps/gurps.h"

const AcChoice ac_fieldcraft_choices[] = {
  { "normal", N_ ("Normal") },
  { "lax", N_ ("Lax") },
  { "stealthy", N_ ("Stealthy") },
  { NULL },
};

#define OUTCOMES                                                                                                       \
  { "not-tried", N_ ("Not tried") }, { "failed", N_ ("Failed") }, { "success", N_ ("Succeeded") },                     \
      { "critical", N_ ("Took a prisoner") },                                                                          \
  {                                                                                                                    \
    "lost", N_ ("Scout killed or captured")                                                                            \
  }

const AcChoice ac_recon_choices[] = { OUTCOMES, { NULL } };
const AcChoice ac_recon_or_roll_choices[] = {
  OUTCOMES, { "roll", N_ ("Roll for it") }, { "interrogate", N_ ("Question a prisoner") }, { NULL }
};

static const AcField fact_fields[] = {
  AC_INT (AcReconFacts, stealth, N_ ("Stealth"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  AC_INT (AcReconFacts, iq, N_ ("IQ"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  AC_CHOICE (AcReconFacts, enemy, N_ ("The enemy is"), ac_fieldcraft_choices),
  AC_INT (AcReconFacts, modifier, N_ ("Other modifiers"), -20, 20),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcReconResult, outcome, N_ ("Outcome"), ac_recon_choices),
  { NULL },
};

static AcSuccessRoll
try_skill (AcRuling *ruling, const AcReconFacts *facts, const char *label, int skill)
{
  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, label, skill);
  ac_test_add_if (ruling, facts->enemy == AC_LAX, N_ ("Lax enemy"), +1);
  ac_test_add_if (ruling, facts->enemy == AC_STEALTHY, N_ ("Stealthy enemy"), -1);
  ac_test_add (ruling, N_ ("Other modifiers"), facts->modifier);
  return ac_gurps_roll (ruling);
}

static void
rule_on_recon (AcRuling *ruling, const void *data, void *result)
{
  const AcReconFacts *facts = data;
  AcSuccessRoll stealth = try_skill (ruling, facts, N_ ("Stealth"), facts->stealth);
  AcSuccessRoll iq = try_skill (ruling, facts, N_ ("IQ"), facts->iq);
  AcRecon *outcome = &((AcReconResult *) result)->outcome;

  if ((!stealth.success && stealth.critical) || (!iq.success && iq.critical))
    *outcome = AC_RECON_LOST;
  else if (!stealth.success || !iq.success)
    *outcome = AC_RECON_FAILED;
  else
    *outcome = stealth.critical || iq.critical ? AC_RECON_CRITICAL : AC_RECON_SUCCESS;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_recon_choices, ((const AcReconResult *) result)->outcome));
}

const AcRulingType ac_recon_ruling = {
  "asl.recon",
  N_ ("Reconnaissance"),
  N_ ("A scout must make both a Stealth roll and an IQ roll."),
  AC_RECORD (AcReconFacts, fact_fields),
  AC_RECORD (AcReconResult, result_fields),
  rule_on_recon,
  verdict,
};
