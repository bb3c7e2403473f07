#include "rules/asl/rulings/support.h"

#define LEAST_SAN 2

static const AcField fact_fields[] = {
  AC_CHOICE (AcSniperFacts, posture, N_ ("Posture"), ac_posture_choices, AC_REQUIRED, .initial = AC_HASTY_DEFENCE),
  AC_BOOL (AcSniperFacts, fought_before, N_ ("Has fought in this operation"), .help = N_ ("And lost no more than 75%")),
  AC_INT (AcSniperFacts, bought, N_ ("Increases bought"), 0, 20, .help = N_ ("At 10 BPV each")),
  AC_CHOICE (AcSniperFacts, quality, N_ ("Most squads are"), ac_quality_choices),
  AC_BOOL (AcSniperFacts, partisan, N_ ("Partisans")),
  AC_BOOL (AcSniperFacts, night, N_ ("Night")),
  AC_INT (AcSniperFacts, national, N_ ("National modifier"), -9, 9),
  AC_INT (AcSniperFacts, enemy_excess, N_ ("Enemy’s excess over 6"), 0, 9999),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcSnipers, san, N_ ("SAN"), 0, 7),
  AC_INT (AcSnipers, excess, N_ ("Taken from the enemy’s"), 0, 9999),
  { NULL },
};

static void
rule_on_snipers (AcRuling *ruling, const void *data, void *result)
{
  const AcSniperFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Base"), LEAST_SAN);
  ac_test_add (ruling, ac_posture_label (facts->posture), ac_posture (ruling->tables, facts->posture)->san);
  ac_test_add_if (ruling, facts->fought_before, N_ ("Has fought in this operation"), +1);
  ac_test_add (ruling, N_ ("Increases bought"), facts->bought);
  ac_test_add_if (ruling, facts->quality == AC_ELITE, N_ ("Mostly elite"), +1);
  ac_test_add_if (ruling, facts->quality == AC_SECOND_LINE || facts->quality == AC_GREEN_TROOPS,
                  N_ ("Mostly 2nd line or green"), -1);
  ac_test_add_if (ruling, facts->quality == AC_CONSCRIPT, N_ ("Mostly conscript"), -2);
  ac_test_add_if (ruling, facts->partisan, N_ ("Partisans"), +1);
  ac_test_add_if (ruling, facts->night, N_ ("Night"), +1);
  ac_test_add (ruling, N_ ("National modifier"), facts->national);

  int sum = ac_test_total (ruling);
  int left = sum - facts->enemy_excess;

  if (facts->enemy_excess > 0)
    ac_test_show (ruling, N_ ("Enemy’s excess over 6"), "%+d", -facts->enemy_excess);
  if (left < LEAST_SAN || left > AC_MOST_SAN)
    ac_test_note (ruling, N_ ("%d is kept between %d and %d"), left, LEAST_SAN, AC_MOST_SAN);
  *(AcSnipers *) result = (AcSnipers){ CLAMP (left, LEAST_SAN, AC_MOST_SAN), MAX (sum - AC_MOST_SAN, 0) };
}

static char *
verdict (const void *facts, const void *result)
{
  const AcSnipers *snipers = result;

  return snipers->excess > 0 ? ac_message (N_ ("SAN %d, and %d off the enemy’s"), snipers->san, snipers->excess)
                             : ac_message (N_ ("SAN %d"), snipers->san);
}

const AcRulingType ac_sniper_ruling = {
  "asl.san",
  N_ ("Snipers"),
  N_ ("The Sniper Activation Number rises or falls with posture, troop quality and night. Whatever is over 6 comes off "
      "the enemy’s."),
  AC_RECORD (AcSniperFacts, fact_fields),
  AC_RECORD (AcSnipers, result_fields),
  rule_on_snipers,
  verdict,
};
