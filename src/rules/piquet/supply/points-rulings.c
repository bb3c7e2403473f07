/* Palmer's sums. */
#include "rules/piquet/supply/rulings.h"

#define LOSS_PERCENT 10 /* For each day's march. */

static const AcField amount_fields[] = { AC_INT (AcPqAmount, points, N_ ("Supply points"), 0, AC_PQ_MOST_SUPPLY),
                                         { NULL } };

static char *
amount_verdict (const void *facts, const void *result)
{
  return ac_pq_load_message (((const AcPqAmount *) result)->points);
}

static const AcField upkeep_facts[] = {
  AC_INT (AcPqUpkeepFacts, infantry, N_ ("Infantry units"), 0, 9999),
  AC_INT (AcPqUpkeepFacts, cavalry, N_ ("Cavalry units"), 0, 9999),
  AC_INT (AcPqUpkeepFacts, artillery, N_ ("Artillery units"), 0, 9999),
  AC_CHOICE (AcPqUpkeepFacts, upkeep, N_ ("Daily upkeep"), ac_pq_upkeep_choices),
  AC_INT (AcPqUpkeepFacts, stands, N_ ("Stands"), 0, 999999, .only_if = "upkeep=stand"),
  AC_INT (AcPqUpkeepFacts, days, N_ ("Days"), 1, 366, .initial = 1),
  { NULL },
};

AcPqUpkeepFacts
ac_pq_upkeep_facts (const AcWorld *world, AcId unit, int days)
{
  AcPqMuster muster = ac_pq_muster (world, unit);

  return (AcPqUpkeepFacts){ .infantry = muster.regiments_of[AC_PQ_INFANTRY],
                            .cavalry = muster.regiments_of[AC_PQ_CAVALRY],
                            .artillery = muster.regiments_of[AC_PQ_ARTILLERY],
                            .stands = muster.stands,
                            .upkeep = ac_pq_supply_rules (world)->upkeep,
                            .days = days };
}

int
ac_pq_upkeep_of (const AcPqUpkeepFacts *facts)
{
  int horse = facts->upkeep == AC_PQ_UPKEEP_DEAR_HORSE ? 4 : 3;

  return facts->upkeep == AC_PQ_UPKEEP_BY_STAND ? facts->stands
                                                : facts->artillery + 2 * facts->infantry + horse * facts->cavalry;
}

static void
add_upkeep (AcRuling *ruling, const char *label, AcPqUpkeepRule rule, AcPqUpkeepFacts part)
{
  part.upkeep = rule;
  ac_test_add (ruling, label, ac_pq_upkeep_of (&part));
}

static void
rule_on_upkeep (AcRuling *ruling, const void *data, void *result)
{
  const AcPqUpkeepFacts *facts = data;

  ac_test_begin (ruling, NULL);
  add_upkeep (ruling, N_ ("Stands"), facts->upkeep, (AcPqUpkeepFacts){ .stands = facts->stands });
  add_upkeep (ruling, N_ ("Infantry"), facts->upkeep, (AcPqUpkeepFacts){ .infantry = facts->infantry });
  add_upkeep (ruling, N_ ("Cavalry"), facts->upkeep, (AcPqUpkeepFacts){ .cavalry = facts->cavalry });
  add_upkeep (ruling, N_ ("Artillery"), facts->upkeep, (AcPqUpkeepFacts){ .artillery = facts->artillery });
  ac_test_show (ruling, N_ ("Days"), "× %d", facts->days);

  gint64 points = (gint64) ac_test_total (ruling) * facts->days;
  ((AcPqAmount *) result)->points = (int) CLAMP (points, 0, AC_PQ_MOST_SUPPLY);
}

const AcRulingType ac_pq_upkeep_ruling = {
  "piquet.upkeep",
  N_ ("Upkeep"),
  N_ ("Each day a unit uses 1 supply point if artillery, 2 if infantry and 3 if cavalry, unless the supply rules "
      "choose another rate. A battle uses two or three days’ worth (Palmer)."),
  AC_RECORD (AcPqUpkeepFacts, upkeep_facts),
  AC_RECORD (AcPqAmount, amount_fields),
  rule_on_upkeep,
  amount_verdict,
};

static const AcField condition_facts[] = {
  AC_INT (AcPqConditionFacts, points, N_ ("Supply points"), 0, AC_PQ_MOST_SUPPLY),
  AC_INT (AcPqConditionFacts, upkeep, N_ ("A day’s upkeep"), 0, AC_PQ_MOST_SUPPLY, .initial = 10),
  { NULL },
};

static const AcField condition_result[] = { AC_CHOICE (AcPqCondition, want, N_ ("Condition"), ac_pq_want_choices),
                                            { NULL } };

AcPqWant
ac_pq_want_of (AcPqConditionFacts facts)
{
  return facts.points >= facts.upkeep ? AC_PQ_FED : facts.points > 0 ? AC_PQ_SHORT : AC_PQ_STARVING;
}

static void
rule_on_condition (AcRuling *ruling, const void *data, void *result)
{
  const AcPqConditionFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Supply points"), facts->points);
  ac_test_show (ruling, N_ ("A day’s upkeep"), "%d", facts->upkeep);
  ac_test_note (ruling, N_ ("House rule: less than a day’s upkeep costs morale, and none costs everything"));
  ((AcPqCondition *) result)->want = ac_pq_want_of ((AcPqConditionFacts){ ac_test_total (ruling), facts->upkeep });
}

static char *
condition_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_pq_want_choices, ((const AcPqCondition *) result)->want));
}

const AcRulingType ac_pq_condition_ruling = {
  "piquet.condition",
  N_ ("Supplies for a battle"),
  N_ ("A group’s supply points are compared with a day’s upkeep as it goes into battle (Palmer). With fewer, its "
      "morale dice drop a step; with none, all its dice do."),
  AC_RECORD (AcPqConditionFacts, condition_facts),
  AC_RECORD (AcPqCondition, condition_result),
  rule_on_condition,
  condition_verdict,
};

static const AcChoice passage_choices[] = {
  { "open", N_ ("Open") },
  { "cut-today", N_ ("Cut this turn") },
  { "cut-earlier", N_ ("Cut before this turn") },
  { NULL },
};

static const AcChoice fate_choices[] = {
  { "delivered", N_ ("Delivered") },
  { "lost", N_ ("Lost") },
  { "captured", N_ ("Captured") },
  { NULL },
};

static const AcField convoy_facts[] = {
  AC_INT (AcPqConvoyFacts, points, N_ ("Points on the card"), 0, AC_PQ_MOST_SUPPLY, .initial = 50),
  AC_INT (AcPqConvoyFacts, marches, N_ ("Full days’ march"), 0, 9999),
  AC_CHOICE (AcPqConvoyFacts, line, N_ ("Line"), passage_choices),
  { NULL },
};

static const AcField convoy_result[] = {
  AC_CHOICE (AcPqConvoy, fate, N_ ("The load is"), fate_choices),
  AC_INT (AcPqConvoy, points, N_ ("Supply points"), 0, AC_PQ_MOST_SUPPLY),
  { NULL },
};

int
ac_pq_load_after (int points, int marches)
{
  return points * MAX (0, 100 - LOSS_PERCENT * marches) / 100;
}

static void
rule_on_convoy (AcRuling *ruling, const void *data, void *result)
{
  static const AcPqLoadFate fates[] = { AC_PQ_LOAD_DELIVERED, AC_PQ_LOAD_LOST, AC_PQ_LOAD_CAPTURED };
  const AcPqConvoyFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Points on the card"), facts->points);
  ac_test_show (ruling, N_ ("Full days’ march"), "%d", facts->marches);
  ac_test_add (ruling, N_ ("Used on the way"), ac_pq_load_after (facts->points, facts->marches) - facts->points);
  ac_test_show (ruling, N_ ("Line"), "%s", ac_choice_term (passage_choices, facts->line));
  ac_test_note (ruling, N_ ("House rule: a tenth for each day; a fresh cut loses the load, and an older one takes it"));

  int points = ac_test_total (ruling);
  *(AcPqConvoy *) result = (AcPqConvoy){ fates[facts->line], CLAMP (points, 0, AC_PQ_MOST_SUPPLY) };
}

static char *
convoy_verdict (const void *facts, const void *data)
{
  const AcPqConvoy *result = data;
  g_autofree char *load = ac_pq_load_message (result->points);

  return ac_message (result->fate == AC_PQ_LOAD_DELIVERED ? N_ ("%s delivered")
                     : result->fate == AC_PQ_LOAD_LOST    ? N_ ("%s lost")
                                                          : N_ ("%s captured, and the card becomes Dress Line"),
                     load);
}

const AcRulingType ac_pq_convoy_ruling = {
  "piquet.convoy",
  N_ ("Supply card"),
  N_ ("A load loses a tenth for each full day’s march to its destination. A line that was cut this turn loses it all, "
      "and on one that was cut earlier the enemy captures it (Palmer)."),
  AC_RECORD (AcPqConvoyFacts, convoy_facts),
  AC_RECORD (AcPqConvoy, convoy_result),
  rule_on_convoy,
  convoy_verdict,
};

static const AcField foraging_facts[] = {
  AC_INT (AcPqForagingFacts, units, N_ ("Units"), 0, 9999, .initial = 4),
  AC_INT (AcPqForagingFacts, days, N_ ("Days"), 1, 366, .initial = 1),
  AC_INT (AcPqForagingFacts, stock, N_ ("Left in the area"), 0, 2 * AC_PQ_MOST_SUPPLY, .initial = 150),
  { NULL },
};

static void
rule_on_foraging (AcRuling *ruling, const void *data, void *result)
{
  const AcPqForagingFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("One a day for each unit"), facts->units * facts->days);
  ac_test_show (ruling, N_ ("Left in the area"), "%d", facts->stock);

  int points = ac_test_total (ruling);
  ((AcPqAmount *) result)->points = CLAMP (points, 0, facts->stock);
}

const AcRulingType ac_pq_foraging_ruling = {
  "piquet.foraging",
  N_ ("Living off the land"),
  N_ ("At dawn each unit gathers one supply point a day from its area’s stock, which never grows back (Palmer)."),
  AC_RECORD (AcPqForagingFacts, foraging_facts),
  AC_RECORD (AcPqAmount, amount_fields),
  rule_on_foraging,
  amount_verdict,
};
