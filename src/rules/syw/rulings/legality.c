/* Which orders an army may be given. */
#include "rules/syw/rulings/rulings.h"

const AcChoice ac_syw_fault_choices[] = {
  { "none", N_ ("The orders are legal.") },
  { "not-adjacent", N_ ("A march goes to one of the eight squares around the last.") },
  { "barred", N_ ("From a square shared with the enemy, an army can advance only into a friendly or occupied one.") },
  { "no-cavalry", N_ ("An army with no cavalry cannot scout.") },
  { "scouted-twice", N_ ("An army can scout a square only once in a turn.") },
  { "out-of-reach",
    N_ ("Scouts cover two squares next to the one where the army starts, or one of those and a square beyond it.") },
  { "beyond-river", N_ ("Scouts cannot pass through a river square, unless the army starts in it.") },
  { "repeated", N_ ("Only marching and scouting can be ordered twice in a turn.") },
  { "posture", N_ ("An army that tries two marches cannot be Cautious, and one that tries three must be Aggressive.") },
  { NULL },
};

typedef struct
{
  bool legal;
  AcSywFault fault;
  int effort;
} Result;

static const AcField fact_fields[] = {
  AC_INT (AcSywOrderFacts, square, N_ ("Start square"), 1, AC_SYW_MAX_SQUARES, AC_REQUIRED, .initial = 18),
  AC_SYW_POSTURE (AcSywOrderFacts, posture),
  AC_SYW_EFFORT_LIST (AcSywOrderFacts, efforts),
  AC_BOOL (AcSywOrderFacts, cavalry, N_ ("Has cavalry"), .initial = true),
  AC_SYW_SQUARES (AcSywOrderFacts, barred, N_ ("Squares barred by the enemy")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_BOOL (Result, legal, N_ ("Legal")),
  AC_CHOICE (Result, fault, N_ ("Fault"), ac_syw_fault_choices),
  AC_INT (Result, effort, N_ ("Effort at fault"), 0, AC_SYW_EFFORTS),
  { NULL },
};

static bool
is_near (const AcSywGrid *grid, int start, int square)
{
  return square == start || ac_syw_adjoin (grid, start, square);
}

int
ac_syw_scouting_link (const AcSywGrid *grid, int start, AcSywEffort effort, int square)
{
  return is_near (grid, start, square) ? 0 : effort.squares[effort.squares[0] == square];
}

static bool
was_scouted (const AcSywPlan *plan, int before, int square)
{
  for (int i = 0; i < before; i++)
    if (plan->efforts[i].kind == AC_SYW_SCOUT
        && (plan->efforts[i].squares[0] == square || plan->efforts[i].squares[1] == square))
      return true;
  return false;
}

static AcSywFault
scouting_fault (const AcSywGrid *grid, const AcSywOrderFacts *facts, const AcSywPlan *plan, int index)
{
  AcSywEffort effort = plan->efforts[index];

  if (!facts->cavalry)
    return AC_SYW_NO_CAVALRY;
  for (int i = 0; i < 2; i++)
    {
      int square = effort.squares[i];
      int link = effort.squares[!i];

      if (ac_syw_is_square (grid, square) && (square == link || was_scouted (plan, index, square)))
        return AC_SYW_SCOUTED_TWICE;
      if (is_near (grid, facts->square, square))
        continue;
      if (!ac_syw_adjoin (grid, facts->square, link) || !ac_syw_adjoin (grid, link, square))
        return AC_SYW_OUT_OF_REACH;
      if (ac_syw_square (grid, link)->river)
        return AC_SYW_BEYOND_RIVER;
    }
  return AC_SYW_LEGAL;
}

AcSywFault
ac_syw_effort_fault (const AcSywGrid *grid, const AcSywOrderFacts *facts, const AcSywPlan *plan, int index)
{
  AcSywEffort effort = plan->efforts[index];
  AcSywPlan earlier = *plan;

  earlier.count = index;

  bool first = ac_syw_plan_count (&earlier, effort.kind) == 0;
  if (effort.kind == AC_SYW_SCOUT)
    return scouting_fault (grid, facts, plan, index);
  if (effort.kind != AC_SYW_MARCH)
    return first ? AC_SYW_LEGAL : AC_SYW_REPEATED;
  if (!ac_syw_adjoin (grid, ac_syw_plan_square (plan, facts->square, index), effort.squares[0]))
    return AC_SYW_NOT_ADJACENT;
  return first && ac_syw_squares_hold (facts->barred, effort.squares[0]) ? AC_SYW_BARRED : AC_SYW_LEGAL;
}

AcSywFault
ac_syw_posture_fault (const AcWorld *tables, AcSywPosture posture, const AcSywPlan *plan)
{
  return ac_syw_plan_count (plan, AC_SYW_MARCH) > ac_syw_posture (tables, posture)->most_marches
             ? AC_SYW_TOO_FAST_FOR_POSTURE
             : AC_SYW_LEGAL;
}

AcSywFault
ac_syw_orders_fault (const AcWorld *tables, const AcSywOrderFacts *facts, const AcSywPlan *plan, int *effort)
{
  for (*effort = 1; *effort <= plan->count; ++*effort)
    {
      AcSywFault fault = ac_syw_effort_fault (ac_syw_grid (tables), facts, plan, *effort - 1);
      if (fault)
        return fault;
    }
  *effort = 0;
  return ac_syw_posture_fault (tables, facts->posture, plan);
}

static void
rule (AcRuling *ruling, const void *data, void *answer)
{
  const AcSywOrderFacts *facts = data;
  Result *result = answer;
  AcSywPlan plan = ac_syw_plan_of (facts->efforts);
  g_autofree char *efforts = ac_syw_plan_message (&plan);

  ac_test_begin (ruling, efforts);
  ac_test_show (ruling, N_ ("Start square"), "%d", facts->square);
  ac_test_show (ruling, N_ ("Posture"), "%s", ac_choice_term (ac_syw_posture_choices, facts->posture));
  result->fault = ac_syw_orders_fault (ruling->tables, facts, &plan, &result->effort);
  result->legal = !result->fault;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_syw_fault_choices, ((const Result *) result)->fault));
}

static bool
check (const AcWorld *tables, const void *data, GError **error)
{
  const AcSywOrderFacts *facts = data;
  AcSywPlan plan;

  return ac_syw_check_square (ac_syw_grid (tables), facts->square, error)
         && ac_syw_plan_read (facts->efforts, &plan, error);
}

const AcRulingType ac_syw_orders_ruling = {
  "syw.check-orders",
  N_ ("Check Orders"),
  N_ ("Each march must go to a neighbouring square, and only marching and scouting may repeat. Two marches rule out "
      "Cautious, and three need Aggressive. Scouts need cavalry, reach two squares at most, and cannot pass through a "
      "river square."),
  AC_RECORD (AcSywOrderFacts, fact_fields),
  AC_RECORD (Result, result_fields),
  rule,
  verdict,
  .check = check,
};
