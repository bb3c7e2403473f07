/* Three tests work through an army's efforts in order. A failure spends one, and the next tries the same effort. */
#include "rules/syw/rulings/rulings.h"

#define FACES 12

static const AcField fact_fields[] = {
  AC_INT (AcSywEffortFacts, square, N_ ("Start square"), 1, AC_SYW_MAX_SQUARES, AC_REQUIRED, .initial = 18),
  AC_SYW_RATING (AcSywEffortFacts, rating, N_ ("General’s rating")),
  AC_INT (AcSywEffortFacts, tired, N_ ("Tiredness"), 0, AC_SYW_MAX_TIRED),
  AC_BOOL (AcSywEffortFacts, pontoons, N_ ("Has the pontoon train")),
  AC_SYW_EFFORT_LIST (AcSywEffortFacts, efforts),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcSywEffortResult, completed, N_ ("Efforts carried out"), 0, AC_SYW_EFFORTS),
  AC_SYW_SQUARE (AcSywEffortResult, square, N_ ("Square reached"), .unlisted = true),
  { NULL },
};

typedef struct
{
  int general, terrain, river, tired;
  bool leaves_river;
} Modifiers;

static Modifiers
modifiers_of (const AcWorld *tables, const AcSywEffortFacts *facts, const AcSywPlan *plan, int index)
{
  AcSywEffortKind kind = plan->efforts[index].kind;
  bool from_start = kind == AC_SYW_SCOUT || kind == AC_SYW_SCREEN;
  const AcSywSquare *ground = ac_syw_square (
      ac_syw_grid (tables), from_start ? facts->square : ac_syw_plan_square (plan, facts->square, index));

  return (Modifiers){ facts->rating, ground->terrain, ground->river, -facts->tired,
                      kind == AC_SYW_MARCH && !facts->pontoons };
}

static int
begin_effort (AcRuling *ruling, const AcSywEffortFacts *facts, const AcSywPlan *plan, int index)
{
  Modifiers modifiers = modifiers_of (ruling->tables, facts, plan, index);
  g_autofree char *heading = ac_syw_effort_message (plan->efforts[index]);

  ac_test_begin (ruling, heading);
  ac_test_add (ruling, N_ ("General"), modifiers.general);
  ac_test_add (ruling, N_ ("Terrain"), modifiers.terrain);
  ac_test_add_if (ruling, modifiers.leaves_river, N_ ("Leaving a river square"), modifiers.river);
  ac_test_add (ruling, N_ ("Tired out"), modifiers.tired);
  return ac_test_total (ruling);
}

double
ac_syw_plan_chance (const AcWorld *tables, const AcSywEffortFacts *facts, const AcSywPlan *plan)
{
  double reached[AC_SYW_EFFORTS + 1] = { 1 };

  for (int test = 0; test < AC_SYW_EFFORTS; test++)
    for (int i = MIN (test, plan->count - 1); i >= 0; i--)
      {
        Modifiers all = modifiers_of (tables, facts, plan, i);
        int needed = AC_SYW_PASS - (all.general + all.terrain + all.leaves_river * all.river + all.tired);
        double passing = reached[i] * CLAMP (FACES + 1 - needed, 0, FACES) / FACES;

        reached[i] -= passing;
        reached[i + 1] += passing;
      }
  return reached[plan->count];
}

static void
rule (AcRuling *ruling, const void *data, void *answer)
{
  const AcSywEffortFacts *facts = data;
  AcSywEffortResult *result = answer;
  AcSywPlan plan = ac_syw_plan_of (facts->efforts);
  int tests = AC_SYW_EFFORTS;

  for (int i = 0; i < plan.count; i++)
    {
      int needed = AC_SYW_PASS - begin_effort (ruling, facts, &plan, i);
      bool tried = tests > 0;
      bool passed = false;

      for (; tests > 0 && !passed; tests--)
        passed = ac_test_roll (ruling, 1, FACES) >= needed;
      result->completed += passed;
      if (tried)
        ac_test_note (ruling, passed ? N_ ("Needs %d: passed") : N_ ("Needs %d: failed"), needed);
      else
        ac_test_note (ruling, N_ ("No test is left"));
    }
  result->square = ac_syw_plan_square (&plan, facts->square, result->completed);
}

static char *
verdict (const void *facts, const void *result)
{
  int ordered = (int) ac_length (((const AcSywEffortFacts *) facts)->efforts);

  if (ordered == 0)
    return ac_message (N_ ("No efforts"));
  return ac_message (N_ ("%d of %d carried out"), MIN (((const AcSywEffortResult *) result)->completed, ordered),
                     ordered);
}

static bool
check (const AcWorld *tables, const void *data, GError **error)
{
  const AcSywEffortFacts *facts = data;
  const AcSywGrid *grid = ac_syw_grid (tables);
  AcSywPlan plan;

  if (!ac_syw_check_square (grid, facts->square, error) || !ac_syw_plan_read (facts->efforts, &plan, error))
    return false;
  for (int i = 0; i < plan.count; i++)
    if (plan.efforts[i].kind == AC_SYW_MARCH
        && ac_syw_effort_fault (grid, &(AcSywOrderFacts){ facts->square }, &plan, i))
      return ac_refuse (error, "%s", _ (ac_syw_fault_choices[AC_SYW_NOT_ADJACENT].label));
  return true;
}

const AcRulingType ac_syw_efforts_ruling = {
  "syw.efforts",
  N_ ("Efforts"),
  N_ ("An army has three D12 tests, each passed on 5 or more. A failed effort is tried again with the next test, so "
      "the later ones may never be reached."),
  AC_RECORD (AcSywEffortFacts, fact_fields),
  AC_RECORD (AcSywEffortResult, result_fields),
  rule,
  verdict,
  .check = check,
};
