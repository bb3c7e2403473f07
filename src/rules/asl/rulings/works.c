#include "rules/asl/rulings/support.h"

#include <math.h>

static const AcField fact_fields[] = {
  AC_CHOICE (AcWorksFacts, posture, N_ ("Posture"), ac_posture_choices, AC_REQUIRED, .initial = AC_PREPARED_DEFENCE),
  AC_NUMBER (AcWorksFacts, squads, N_ ("Squad equivalents"), 0, 9999, AC_REQUIRED, .initial = 28,
             .help = N_ ("Engineers included")),
  AC_NUMBER (AcWorksFacts, engineer_squads, N_ ("Engineer squads"), 0, 9999),
  AC_INT (AcWorksFacts, engineer_vehicle_bpv, N_ ("BPV of engineer vehicles"), 0, 99999),
  AC_INT (AcWorksFacts, days, N_ ("Days in position"), 0, AC_MAX_DAYS_IN_POSITION, AC_REQUIRED, .initial = 1),
  AC_INT (AcWorksFacts, supply_percent, N_ ("Engineer supplies, per cent"), 0, 500, .initial = 100),
  AC_INT (AcWorksFacts, national_percent, N_ ("National factor, per cent"), 0, 500, .initial = 100),
  { NULL },
};

static const AcField result_fields[] = { AC_INT (AcWorks, bpv, N_ ("Fortification points"), 0, AC_MAX_BUDGET),
                                         { NULL } };

static void
show_factor (AcRuling *ruling, const char *label, int percent)
{
  if (percent != 100)
    ac_test_show (ruling, label, "× %d%%", percent);
}

static void
rule_on_works (AcRuling *ruling, const void *data, void *result)
{
  static const char *const fractions[] = { "", "¼", "½", "¾" };
  const AcWorksFacts *facts = data;
  int posture_percent = ac_posture (ruling->tables, facts->posture)->works_percent;
  int days = MIN (facts->days, 7);
  int weeks = MAX (facts->days / 7, 1);

  /* Counted in quarters, so that half of a half-squad stays exact until the one rounding at the end. */
  int quarters =
      (int) (floor (2 * facts->squads) + 2 * floor (2 * facts->engineer_squads)) + 4 * facts->engineer_vehicle_bpv;
  gint64 bpv =
      (gint64) quarters * days * weeks * facts->supply_percent * facts->national_percent * posture_percent / 4000000;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Half the squads, plus engineers"), "%d%s", quarters / 4, fractions[quarters % 4]);
  ac_test_show (ruling, N_ ("Days in position"), "× %d", days);
  if (weeks > 1)
    ac_test_show (ruling, N_ ("Weeks in position"), "× %d", weeks);
  show_factor (ruling, N_ ("Engineer supplies"), facts->supply_percent);
  show_factor (ruling, N_ ("National factor"), facts->national_percent);
  show_factor (ruling, ac_posture_label (facts->posture), posture_percent);
  ((AcWorks *) result)->bpv = (int) MIN (bpv, AC_MAX_BUDGET);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d fortification point", "%d fortification points"),
                           ((const AcWorks *) result)->bpv);
}

const AcRulingType ac_works_ruling = {
  "asl.fortifications",
  N_ ("Fortifications"),
  N_ ("A force that starts on the boards earns half a point a squad, and more for engineers, for each day since it "
      "last moved or fought. That is multiplied by factors for its posture, supplies and nation."),
  AC_RECORD (AcWorksFacts, fact_fields),
  AC_RECORD (AcWorks, result_fields),
  rule_on_works,
  verdict,
};
