/* What a night brings up from the rear. */
#include "rules/asl/aftermath/rulings.h"

#define NIGHTLY_PERCENT 10

static const AcField replacement_facts[] = {
  AC_NUMBER (AcReplacementFacts, establishment, N_ ("Establishment"), 0, 99999, AC_REQUIRED, .initial = 28,
             .help = N_ ("Of squads, or of one type of weapon")),
  AC_NUMBER (AcReplacementFacts, present, N_ ("Present"), 0, 99999, AC_REQUIRED, .initial = 20),
  AC_INT (AcReplacementFacts, carried_percent, N_ ("Carried from last night, per cent"), 0, 99),
  { NULL },
};

static const AcField replacement_result[] = {
  AC_NUMBER (AcReplacements, arrive, N_ ("Arrive"), 0, 99999),
  AC_INT (AcReplacements, carried_percent, N_ ("Carried forward, per cent"), 0, 99),
  { NULL },
};

AcReplacements
ac_replacements_due (const AcReplacementFacts *facts)
{
  double gap = MAX (facts->establishment - facts->present, 0);
  int percent = facts->carried_percent + (int) (facts->establishment * NIGHTLY_PERCENT);
  int whole = percent / 100;

  return percent >= gap * 100 ? (AcReplacements){ gap } : (AcReplacements){ whole, percent % 100 };
}

static void
rule_on_replacements (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ac_test_note (ruling, N_ ("%d%% of the establishment a night, until it is full"), NIGHTLY_PERCENT);
  *(AcReplacements *) result = ac_replacements_due (facts);
}

static char *
replacement_verdict (const void *facts, const void *result)
{
  const AcReplacements *due = result;
  int halves = (int) (2 * due->arrive);

  return ac_message (N_ ("%d%s tonight, with %d%% of another carried forward"), halves / 2, halves % 2 ? "½" : "",
                     due->carried_percent);
}

const AcRulingType ac_replacement_ruling = {
  "asl.replacements",
  N_ ("Nightly replacements"),
  N_ ("Each night brings a tenth of an element’s establishment of squads, and of each type of weapon, until it is "
      "full. Fractions are carried over to the next night."),
  AC_RECORD (AcReplacementFacts, replacement_facts),
  AC_RECORD (AcReplacements, replacement_result),
  rule_on_replacements,
  replacement_verdict,
};

static const AcField grade_item = { "lost", N_ ("Grade"), .type = AC_FIELD_TEXT };

static const AcField draw_facts[] = {
  AC_LIST (AcLeaderDrawFacts, lost, N_ ("Leaders lost"), &grade_item, .help = N_ ("Such as 8-0, 9-1")),
  { NULL },
};

static const AcField draw_result[] = {
  AC_INT (AcLeaderDraw, drawn, N_ ("Which of them, counting from the first"), 0, 99999),
  { NULL },
};

static void
rule_on_draw (AcRuling *ruling, const void *data, void *result)
{
  const GArray *lost = ((const AcLeaderDrawFacts *) data)->lost;
  int count = (int) ac_length (lost);

  ac_test_begin (ruling, NULL);
  for (int i = 0; i < count; i++)
    ac_test_show (ruling, N_ ("Lost"), N_ ("%s, on a %d"), g_array_index (lost, char *, i), i + 1);
  ((AcLeaderDraw *) result)->drawn = count > 1 ? ac_test_roll (ruling, 1, count) : count;
}

static char *
draw_verdict (const void *facts, const void *result)
{
  const GArray *lost = ((const AcLeaderDrawFacts *) facts)->lost;
  guint drawn = ((const AcLeaderDraw *) result)->drawn;

  if (drawn < 1 || drawn > ac_length (lost))
    return ac_message (N_ ("No leader arrives"));
  return ac_message (N_ ("A new %s arrives"), g_array_index (lost, char *, drawn - 1));
}

const AcRulingType ac_leader_draw_ruling = {
  "asl.replacement-leader",
  N_ ("Replacement leader"),
  N_ ("One leader a night is replaced, drawn at random from the grades that were lost."),
  AC_RECORD (AcLeaderDrawFacts, draw_facts),
  AC_RECORD (AcLeaderDraw, draw_result),
  rule_on_draw,
  draw_verdict,
};
