/* Scouts against a square, and whatever screens it. */
#include "rules/syw/rulings/rulings.h"

static const AcField fact_fields[] = {
  AC_INT (AcSywScoutingFacts, hussars, N_ ("Hussar regiments"), 0, 99),
  AC_INT (AcSywScoutingFacts, dragoons, N_ ("Dragoon regiments"), 0, 99),
  AC_INT (AcSywScoutingFacts, cossacks, N_ ("Cossack regiments"), 0, 99),
  AC_INT (AcSywScoutingFacts, others, N_ ("Other scouting factors"), 0, 999, .unlisted = true),
  AC_INT (AcSywScoutingFacts, screen, N_ ("Enemy screen"), 0, 9999),
  AC_BOOL (AcSywScoutingFacts, river, N_ ("Into a river square")),
  AC_INT (AcSywScoutingFacts, river_modifier, N_ ("River modifier"), -4, 0, .initial = -1, .only_if = "river=true"),
  AC_BOOL (AcSywScoutingFacts, deduct_screen, N_ ("Deduct the screen from the scouts")),
  AC_SYW_SQUARE (AcSywScoutingFacts, square, N_ ("Square"), .unlisted = true),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcSywScoutingResult, outcome, N_ ("Outcome"), ac_syw_outcome_choices),
  AC_INT (AcSywScoutingResult, modifier, N_ ("To attack or withdraw there"), -9, 9, .unlisted = true),
  { NULL },
};

int
ac_syw_scouting_modifier (AcSywOutcome outcome)
{
  static const int modifiers[] = { [AC_SYW_LOWER] = -1, [AC_SYW_HIGHER] = +1, [AC_SYW_DOUBLE] = +2 };

  return modifiers[outcome];
}

static AcSywOutcome
compare (int scouts, int die, int opposed)
{
  if (scouts < opposed)
    return die == 1 ? AC_SYW_MISLED : AC_SYW_LOWER;
  if (scouts == opposed)
    return AC_SYW_EQUAL;
  return scouts >= 2 * opposed ? AC_SYW_DOUBLE : AC_SYW_HIGHER;
}

static void
conclude (void *answer)
{
  AcSywScoutingResult *result = answer;

  result->modifier = ac_syw_scouting_modifier (result->outcome);
}

static void
rule (AcRuling *ruling, const void *data, void *answer)
{
  const AcSywScoutingFacts *facts = data;
  AcSywScoutingResult *result = answer;
  g_autofree char *heading =
      facts->square ? ac_message (N_ ("Scouts, into square %d"), facts->square) : ac_message (N_ ("Scouts"));

  ac_test_begin (ruling, heading);
  ac_test_add (ruling, N_ ("Hussars"), facts->hussars * ac_syw_troops (ruling->tables, AC_SYW_HUSSARS)->scouting);
  ac_test_add (ruling, N_ ("Dragoons"), facts->dragoons * ac_syw_troops (ruling->tables, AC_SYW_DRAGOONS)->scouting);
  ac_test_add (ruling, N_ ("Cossacks"), facts->cossacks * ac_syw_troops (ruling->tables, AC_SYW_COSSACKS)->scouting);
  ac_test_add (ruling, N_ ("Other troops"), facts->others);
  ac_test_add_if (ruling, facts->river, N_ ("River square"), facts->river_modifier);
  ac_test_add_if (ruling, facts->deduct_screen, N_ ("Screen"), -facts->screen);

  int factors = ac_test_total (ruling);
  int die = ac_test_roll (ruling, 1, 6);
  ac_test_note (ruling, N_ ("Total %d"), factors + die);

  ac_test_begin (ruling, ac_term (N_ ("Against")));
  ac_test_add_if (ruling, !facts->deduct_screen, N_ ("Screen"), facts->screen);

  int opposed = ac_test_total (ruling) + ac_test_roll (ruling, 1, 12);
  ac_test_note (ruling, N_ ("Total %d"), opposed);
  result->outcome = compare (factors + die, die, opposed);
  conclude (result);
}

static char *
verdict (const void *facts, const void *result)
{
  AcSywOutcome outcome = ((const AcSywScoutingResult *) result)->outcome;
  const char *learned = ac_choice_term (ac_syw_outcome_choices, outcome);
  int modifier = ac_syw_scouting_modifier (outcome);

  return modifier ? ac_message (N_ ("%s. %+d to attack or withdraw there"), learned, modifier) : g_strdup (learned);
}

const AcRulingType ac_syw_scouting_ruling = {
  "syw.scouting",
  N_ ("Scouting"),
  N_ ("A D6 and the scouting factors, against a D12 and any screen. Beating it out-scouts the square. Losing on a "
      "natural 1 gives a false report."),
  AC_RECORD (AcSywScoutingFacts, fact_fields),
  AC_RECORD (AcSywScoutingResult, result_fields),
  rule,
  verdict,
  .conclude = conclude,
};
