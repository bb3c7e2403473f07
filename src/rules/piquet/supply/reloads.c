/* Kellogg's two methods, which both come down to reload cards. */
#include "rules/piquet/supply/systems.h"

static const AcField deadline_facts[] = {
  AC_INT (AcPqDeadlineFacts, regular, N_ ("Regular reload cards"), 0, 20, .initial = 4),
  AC_INT (AcPqDeadlineFacts, militia, N_ ("Militia reload cards"), 0, 20, .initial = 2),
  { NULL },
};

static const AcField deadline_result[] = {
  AC_INT (AcPqDeadline, deadline, N_ ("Last battle turn with every reload"), 1, 99, .initial = 1),
  { NULL },
};

char *
ac_pq_deadline_message (const AcPqDeadlineFacts *facts, int deadline)
{
  g_autofree char *turns = NULL;

  for (int gone = 1; gone <= MAX (1, MAX (facts->regular, facts->militia)); gone++)
    {
      g_autofree char *left = ac_message (N_ ("%d and %d on turn %d"), MAX (0, facts->regular - gone),
                                          MAX (0, facts->militia - gone), deadline + gone);

      ac_pq_list_add (&turns, left);
    }
  return ac_message (N_ ("Reloads run short after battle turn %d. Regular and militia cards left: %s"), deadline,
                     turns);
}

static void
rule_on_deadline (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ((AcPqDeadline *) result)->deadline = ac_test_roll (ruling, 1, 6);
  ac_test_note (ruling, N_ ("House rule: a D6, which the players do not see"));
}

static char *
deadline_verdict (const void *facts, const void *result)
{
  return ac_pq_deadline_message (facts, ((const AcPqDeadline *) result)->deadline);
}

static char *
deadline_bracket (const void *facts, const void *result)
{
  return ac_message (N_ ("After battle turn %d"), ((const AcPqDeadline *) result)->deadline);
}

const AcRulingType ac_pq_deadline_ruling = {
  "piquet.cut-line",
  N_ ("Fighting on a cut line"),
  N_ ("A secret D6 gives the last battle turn on which a group that is cut off has all its reload cards. On each later "
      "turn it loses one regular and one militia card (Kellogg)."),
  AC_RECORD (AcPqDeadlineFacts, deadline_facts),
  AC_RECORD (AcPqDeadline, deadline_result),
  rule_on_deadline,
  deadline_verdict,
  deadline_bracket,
};

void
ac_pq_roll_deadline (AcUmpire *umpire, AcId unit, GPtrArray *notes)
{
  const AcPqSupplyRules *rules = ac_pq_supply_rules (umpire->world);
  AcPqDeadlineFacts facts = { rules->regular_reloads, rules->militia_reloads };
  AcPqDeadline result;

  if (!ac_pq_review_line (umpire, unit, ac_campaign (umpire->world)->turn).cut)
    return;
  ac_rule (umpire, &ac_pq_deadline_ruling, ac_pq_about (umpire->world, unit, AC_NO_ID), &facts, &result);
  ac_pq_edit_larder (umpire->world, unit)->deadline = result.deadline;
  g_ptr_array_add (notes,
                   ac_message (N_ ("The supply line of %s is cut. From a turn that only the referee knows, it loses "
                                   "one regular and one militia reload card each turn."),
                               ac_unit (umpire->world, unit)->name));
}

static const AcField reload_facts[] = {
  AC_INT (AcPqReloadFacts, reloads, N_ ("Reload cards"), 0, AC_PQ_MOST_RELOADS, .initial = 60),
  AC_INT (AcPqReloadFacts, turns, N_ ("Battle turns on which it reloaded"), 0, 9999, .initial = 1),
  { NULL },
};

static const AcField reload_result[] = {
  AC_INT (AcPqReloadsLeft, left, N_ ("Reload cards left"), 0, AC_PQ_MOST_RELOADS),
  { NULL },
};

static void
rule_on_reloads (AcRuling *ruling, const void *data, void *result)
{
  const AcPqReloadFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Reload cards"), facts->reloads);
  ac_test_add (ruling, N_ ("Battle turns on which it reloaded"), -facts->turns);

  int left = ac_test_total (ruling);
  ((AcPqReloadsLeft *) result)->left = CLAMP (left, 0, AC_PQ_MOST_RELOADS);
}

static char *
reloads_verdict (const void *facts, const void *result)
{
  int left = ((const AcPqReloadsLeft *) result)->left;

  return left ? ac_message_count (AC_PLURAL ("%d reload card left", "%d reload cards left"), left)
              : ac_message (N_ ("No reloads left: it may melee, but not fire"));
}

const AcRulingType ac_pq_reloads_ruling = {
  "piquet.reloads",
  N_ ("Reloads used"),
  N_ ("A card from the campaign’s stock for each battle turn on which a group reloaded (Kellogg)."),
  AC_RECORD (AcPqReloadFacts, reload_facts),
  AC_RECORD (AcPqReloadsLeft, reload_result),
  rule_on_reloads,
  reloads_verdict,
};

void
ac_pq_note_reloads (const AcWorld *world, AcId unit, GPtrArray *notes)
{
  g_ptr_array_add (notes,
                   ac_message (ac_pq_reloads (world, unit) == 0
                                   ? N_ ("%s has no reloads left: it may melee, but not fire.")
                                   : N_ ("The reload cards of %s must last the campaign. Take one away after each turn "
                                         "on which it reloads. With none, it cannot fire."),
                               ac_unit (world, unit)->name));
}

void
ac_pq_spend_reloads (AcUmpire *umpire, AcId unit, int reload_turns)
{
  AcPqReloadFacts facts = { ac_pq_reloads (umpire->world, unit), reload_turns };
  AcPqReloadsLeft result;

  if (facts.reloads == 0 || reload_turns <= 0)
    return;
  ac_rule (umpire, &ac_pq_reloads_ruling, ac_pq_about (umpire->world, unit, AC_NO_ID), &facts, &result);
  ac_pq_edit_larder (umpire->world, unit)->reloads = result.left;

  g_autofree char *left = reloads_verdict (&facts, &result);
  ac_pq_supply_news (umpire, unit, N_ ("%s: %s"), ac_unit (umpire->world, unit)->name, left);
}
