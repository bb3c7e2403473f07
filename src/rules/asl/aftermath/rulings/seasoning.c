/* What a battle does to the quality of those who come through it. */
#include "rules/asl/aftermath/rulings.h"

#define MOST_ELR 5

static const AcField elr_facts[] = {
  AC_INT (AcElrFacts, elr, N_ ("ELR"), 0, MOST_ELR, AC_REQUIRED, .initial = 3),
  AC_BOOL (AcElrFacts, heavy_losses, N_ ("Lost more than half")),
  AC_BOOL (AcElrFacts, victory, N_ ("Met its victory conditions")),
  AC_INT (AcElrFacts, days_in_combat, N_ ("Days of combat running"), 1, 1000000, .initial = 1),
  { NULL },
};

static const AcField elr_result[] = { AC_INT (AcElr, elr, N_ ("ELR"), 0, MOST_ELR), { NULL } };

static void
rule_on_elr (AcRuling *ruling, const void *data, void *result)
{
  const AcElrFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_add_if (ruling, facts->heavy_losses, N_ ("Lost more than half"), +1);
  ac_test_add_if (ruling, facts->victory, N_ ("Met its victory conditions"), -1);
  ac_test_add (ruling, N_ ("Further days of combat"), MIN (facts->days_in_combat - 1, 99));

  int total = ac_test_total (ruling) + ac_test_roll (ruling, 2, 6);
  ac_test_note (ruling, N_ ("%d: it rises on 3 or less, and falls on 11 or more"), total);
  ((AcElr *) result)->elr = CLAMP (facts->elr + (total < 4) - (total > 10), 0, MOST_ELR);
}

static char *
elr_verdict (const void *facts, const void *result)
{
  int before = ((const AcElrFacts *) facts)->elr;
  int after = ((const AcElr *) result)->elr;

  return after == before  ? ac_message (N_ ("ELR stays at %d"), after)
         : after > before ? ac_message (N_ ("ELR rises to %d"), after)
                          : ac_message (N_ ("ELR falls to %d"), after);
}

const AcRulingType ac_elr_ruling = {
  "asl.elr",
  N_ ("ELR change"),
  N_ ("After a battle, ELR rises on a 2d6 of 3 or less and falls on 11 or more. Victory takes 1 off the roll. Losing "
      "over half adds 1, and so does each further day of combat without a rest."),
  AC_RECORD (AcElrFacts, elr_facts),
  AC_RECORD (AcElr, elr_result),
  rule_on_elr,
  elr_verdict,
};

static const AcField hardening_facts[] = {
  AC_NUMBER (AcHardeningFacts, squads, N_ ("Squad equivalents"), 0, 99999, AC_REQUIRED, .initial = 24,
             .help = N_ ("After the stragglers have returned")),
  AC_INT (AcHardeningFacts, leaders, N_ ("Leaders"), 0, 99999, .initial = 6, .help = N_ ("Not players’ characters")),
  AC_INT (AcHardeningFacts, enemy_eliminated_percent, N_ ("Enemy eliminated, per cent"), 0, 100),
  { NULL },
};

static const AcField hardening_result[] = {
  AC_INT (AcHardening, percent, N_ ("Per cent"), 0, 100, .unlisted = true),
  AC_INT (AcHardening, squads, N_ ("Squads"), 0, 99999),
  AC_INT (AcHardening, leaders, N_ ("Leaders"), 0, 99999),
  { NULL },
};

static void
rule_on_hardening (AcRuling *ruling, const void *data, void *result)
{
  const AcHardeningFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Base"), 6);
  ac_test_add (ruling, N_ ("Tenths of the enemy eliminated"), facts->enemy_eliminated_percent / 10);

  int total = ac_test_total (ruling) + ac_test_roll (ruling, 2, 6);
  int percent = CLAMP (total, 0, 100);

  ac_test_note (ruling, N_ ("%d%% of the squads and of the leaders, rounded down"), percent);
  *(AcHardening *) result =
      (AcHardening){ percent, (int) (2 * facts->squads) * percent / 200, facts->leaders * percent / 100 };
}

static char *
hardening_verdict (const void *facts, const void *result)
{
  const AcHardening *hardening = result;
  g_autofree char *squads = ac_message_count (AC_PLURAL ("%d squad", "%d squads"), hardening->squads);
  g_autofree char *leaders = ac_message_count (AC_PLURAL ("%d leader", "%d leaders"), hardening->leaders);

  return ac_message (N_ ("%s and %s harden"), squads, leaders);
}

const AcRulingType ac_hardening_ruling = {
  "asl.hardening",
  N_ ("Battle hardening"),
  N_ ("2d6 and 6, with 1 for each tenth of the enemy eliminated, is the percentage of squads and leaders that come out "
      "one step better."),
  AC_RECORD (AcHardeningFacts, hardening_facts),
  AC_RECORD (AcHardening, hardening_result),
  rule_on_hardening,
  hardening_verdict,
};
