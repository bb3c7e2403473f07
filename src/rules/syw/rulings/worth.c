/* What squares and objectives are worth in National Will. */
#include "rules/syw/rulings/rulings.h"

#define MOST_WORTH 999

static int
roll_worth (AcRuling *ruling, const char *heading, bool doubled)
{
  ac_test_begin (ruling, heading);
  ac_test_base (ruling, N_ ("D6 plus"), 4);
  if (doubled)
    ac_test_show (ruling, N_ ("On the baseline"), "× %d", 2);

  int worth = (ac_test_total (ruling) + ac_test_roll (ruling, 1, 6)) * (doubled ? 2 : 1);
  return CLAMP (worth, 0, MOST_WORTH);
}

static const AcField objective_facts[] = {
  AC_INT (AcSywObjectiveFacts, row, N_ ("Row"), 1, AC_SYW_MAX_ROWS, .initial = 1, .help = N_ ("From the south")),
  AC_SYW_SQUARE (AcSywObjectiveFacts, square, N_ ("Square"), .help = N_ ("0 to roll for one in that row")),
  AC_BOOL (AcSywObjectiveFacts, doubled, N_ ("Worth double")),
  { NULL },
};

static const AcField objective_result[] = {
  AC_INT (AcSywObjectiveResult, square, N_ ("Square"), 1, AC_SYW_MAX_SQUARES, .initial = 1),
  AC_INT (AcSywObjectiveResult, value, N_ ("Value"), 0, MOST_WORTH),
  { NULL },
};

static void
rule_on_objective (AcRuling *ruling, const void *data, void *answer)
{
  const AcSywObjectiveFacts *facts = data;
  AcSywObjectiveResult *result = answer;
  int columns = ac_syw_grid (ruling->tables)->columns;
  g_autofree char *heading = facts->square ? ac_message (N_ ("Square %d"), facts->square)
                                           : ac_message (N_ ("Its column in row %d"), facts->row);

  result->square = facts->square;
  if (!facts->square)
    {
      ac_test_begin (ruling, heading);
      result->square = (facts->row - 1) * columns + ac_test_roll (ruling, 1, columns);
    }
  result->value = roll_worth (ruling, facts->square ? heading : NULL, facts->doubled);
}

static char *
objective_verdict (const void *facts, const void *answer)
{
  const AcSywObjectiveResult *result = answer;

  return ac_message (N_ ("Square %d, worth %d"), result->square, result->value);
}

static char *
objective_bracket (const void *facts, const void *result)
{
  return ac_message (N_ ("Worth %d"), ((const AcSywObjectiveResult *) result)->value);
}

static bool
check_objective (const AcWorld *tables, const void *data, GError **error)
{
  const AcSywObjectiveFacts *facts = data;
  const AcSywGrid *grid = ac_syw_grid (tables);

  if (facts->square)
    return ac_syw_check_square (grid, facts->square, error);
  return facts->row <= ac_syw_rows (grid) || ac_refuse (error, _ ("The grid has only %d rows."), ac_syw_rows (grid));
}

const AcRulingType ac_syw_objective_ruling = {
  "syw.objective",
  N_ ("Objective"),
  N_ ("An objective is worth D6 + 4, rolled once. Its square’s owner loses that much more with the square."),
  AC_RECORD (AcSywObjectiveFacts, objective_facts),
  AC_RECORD (AcSywObjectiveResult, objective_result),
  rule_on_objective,
  objective_verdict,
  objective_bracket,
  check_objective,
};

static const AcField worth_facts[] = {
  AC_SYW_SQUARE (AcSywWorthFacts, square, N_ ("Square"), .unlisted = true),
  AC_BOOL (AcSywWorthFacts, retaken, N_ ("Retaken")),
  AC_BOOL (AcSywWorthFacts, doubled, N_ ("Worth double")),
  AC_INT (AcSywWorthFacts, objectives, N_ ("Objectives there"), 0, 10 * MOST_WORTH),
  { NULL },
};

static const AcField worth_result[] = { AC_INT (AcSywWorthResult, will, N_ ("National Will"), 0, AC_SYW_MAX_WILL),
                                        { NULL } };

static void
rule_on_worth (AcRuling *ruling, const void *data, void *result)
{
  const AcSywWorthFacts *facts = data;
  g_autofree char *heading =
      facts->square
          ? ac_message (facts->retaken ? N_ ("Square %d is retaken") : N_ ("Square %d is lost"), facts->square)
          : NULL;

  ((AcSywWorthResult *) result)->will = roll_worth (ruling, heading, facts->doubled) + facts->objectives;
  if (facts->objectives)
    ac_test_show (ruling, N_ ("Objectives"), "%+d", facts->objectives);
}

static char *
worth_verdict (const void *facts, const void *result)
{
  return ac_message (((const AcSywWorthFacts *) facts)->retaken ? N_ ("Regains %d National Will")
                                                                : N_ ("Loses %d National Will"),
                     ((const AcSywWorthResult *) result)->will);
}

const AcRulingType ac_syw_worth_ruling = {
  "syw.square-worth",
  N_ ("Territory"),
  N_ ("A home square costs its owner D6 + 4 National Will when it is lost, and gives a fresh roll back when it is "
      "retaken."),
  AC_RECORD (AcSywWorthFacts, worth_facts),
  AC_RECORD (AcSywWorthResult, worth_result),
  rule_on_worth,
  worth_verdict,
};
