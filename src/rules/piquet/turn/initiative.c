#include "rules/piquet/turn/turn.h"

static const AcField side_item = { "side", N_ ("Side"), .type = AC_FIELD_TEXT };

static const AcField fact_fields[] = {
  AC_LIST (AcPqInitiativeFacts, sides, N_ ("Sides"), &side_item),
  AC_INT (AcPqInitiativeFacts, left, N_ ("Impetus left in the phase"), 1, AC_PQ_PHASE_IMPETUS,
          .initial = AC_PQ_PHASE_IMPETUS),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcPqInitiative, winner, N_ ("Winner"), 0, 999, .help = N_ ("1 for the first side, and so on; 0 for a tie")),
  AC_INT (AcPqInitiative, impetus, N_ ("Impetus"), 0, AC_PQ_PHASE_IMPETUS),
  { NULL },
};

static char *
name_of (const AcPqInitiativeFacts *facts, int number)
{
  return (guint) number <= ac_length (facts->sides) ? g_strdup (g_array_index (facts->sides, char *, number - 1))
                                                    : ac_message (N_ ("Side %d"), number);
}

static void
rule_on_initiative (AcRuling *ruling, const void *data, void *result)
{
  const AcPqInitiativeFacts *facts = data;
  int best = 0, second = 0, winner = 0;

  for (int number = 1; number <= MAX (2, (int) ac_length (facts->sides)); number++)
    {
      g_autofree char *name = name_of (facts, number);

      ac_test_begin (ruling, name);

      int roll = ac_test_roll (ruling, 1, 20);
      second = MAX (second, MIN (best, roll));
      winner = roll > best ? number : winner;
      best = MAX (best, roll);
    }
  if (best - second > facts->left)
    ac_test_note (ruling, N_ ("The phase has only %d impetus left"), facts->left);
  *(AcPqInitiative *) result = (AcPqInitiative){ best > second ? winner : 0, MIN (best - second, facts->left) };
}

static char *
bracket (const void *facts, const void *data)
{
  const AcPqInitiative *result = data;

  if (result->winner == 0)
    return ac_message (N_ ("A tie: the turn ends"));

  g_autofree char *name = name_of (facts, result->winner);
  return ac_message (N_ ("%s has the initiative"), name);
}

static char *
verdict (const void *facts, const void *data)
{
  const AcPqInitiative *result = data;

  if (result->winner == 0)
    return bracket (facts, result);

  g_autofree char *name = name_of (facts, result->winner);
  return ac_message (N_ ("%s wins %d impetus"), name, result->impetus);
}

const AcRulingType ac_pq_initiative_ruling = {
  "piquet.initiative",
  N_ ("Initiative"),
  N_ ("A D20 each. The highest wins its lead as impetus, up to what is left of the phase’s 20. Check against your "
      "rulebook. House rule: a tie ends the turn."),
  AC_RECORD (AcPqInitiativeFacts, fact_fields),
  AC_RECORD (AcPqInitiative, result_fields),
  rule_on_initiative,
  verdict,
  bracket,
};
