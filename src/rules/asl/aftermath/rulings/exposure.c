#include "rules/asl/aftermath/rulings.h"

static const AcField fact_fields[] = {
  AC_INT (AcExposureFacts, loss_percent, N_ ("His side’s losses, per cent"), 0, 100, AC_REQUIRED, .initial = 25),
  { NULL },
};

static const AcField result_fields[] = { AC_CHOICE (AcExposure, fate, N_ ("His counter"), ac_fate_choices), { NULL } };

static void
rule_on_exposure (AcRuling *ruling, const void *data, void *result)
{
  int losses = ((const AcExposureFacts *) data)->loss_percent;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Eliminated on"), N_ ("%d or less"), losses / 5);
  ac_test_show (ruling, N_ ("Wounded on"), N_ ("%d or less"), losses / 2);

  int roll = ac_test_roll (ruling, 1, 100);
  ((AcExposure *) result)->fate = roll <= losses / 5 ? AC_ELIMINATED : roll <= losses / 2 ? AC_WOUNDED : AC_UNHURT;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_fate_choices, ((const AcExposure *) result)->fate));
}

const AcRulingType ac_exposure_ruling = {
  "asl.exposure",
  N_ ("Under fire (house rule)"),
  N_ ("In a battle that is settled by dice, each character rolls d100. He is eliminated at or under a fifth of his "
      "side’s percentage of losses, and wounded at or under half of it."),
  AC_RECORD (AcExposureFacts, fact_fields),
  AC_RECORD (AcExposure, result_fields),
  rule_on_exposure,
  verdict,
};
