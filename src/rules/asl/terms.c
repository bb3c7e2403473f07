#include "rules/asl/terms.h"

#define BOARD_WIDTH 10
#define BOARD_LENGTH 32

/* Fifteen rows from its own edge, and six from the enemy's. */
#define FORWARD_SETUP_DEPTH 21

const AcChoice ac_terrain_choices[] = {
  { "farmland", N_ ("Farmland") }, { "open", N_ ("Open ground") }, { "woods", N_ ("Woods") },
  { "hills", N_ ("Hills") },       { "village", N_ ("Village") },  { "town", N_ ("Town") },
  { "river", N_ ("River") },       { "marsh", N_ ("Marsh") },      { NULL },
};

const AcChoice ac_goal_choices[] = {
  { "cross", N_ ("Cross the boards in time") },
  { "take", N_ ("Take the feature") },
  { "take-losing-at-most", N_ ("Take the feature, losing no more than a share") },
  { "take-losing-under", N_ ("Take the feature, losing less than a share") },
  { "exit", N_ ("Exit off the enemy’s edge") },
  { "inflict-more", N_ ("Inflict more losses than it takes") },
  { "hold", N_ ("Hold the feature") },
  { "deny-exit", N_ ("Keep the enemy from exiting") },
  { "inflict-and-outrun", N_ ("Inflict losses, and exit more than the enemy") },
  { "withdraw", N_ ("Exit off its own edge") },
  { NULL },
};

static const AcField board_fields[] = {
  AC_CHOICE (AcBoard, terrain, N_ ("Terrain"), ac_terrain_choices),
  AC_TEXT (AcBoard, number, N_ ("Board number")),
  { NULL },
};
const AcRecord ac_board_record = AC_RECORD (AcBoard, board_fields);

static const AcField grounds_fields[] = {
  AC_RECORDS (AcGrounds, boards, N_ ("Boards"), &ac_board_record),
  AC_BOOL (AcGrounds, lengthwise, N_ ("The attack runs along the boards")),
  AC_TEXT (AcGrounds, feature, N_ ("Prominent feature")),
  { NULL },
};
const AcRecord ac_grounds_record = AC_RECORD (AcGrounds, grounds_fields);

static const AcField clause_fields[] = {
  AC_CHOICE (AcClause, goal, N_ ("Goal"), ac_goal_choices),
  AC_INT (AcClause, percent, N_ ("Per cent"), 0, 100),
  AC_BOOL (AcClause, ticked, N_ ("In force"), .initial = true),
  { NULL },
};
static const AcRecord clause_record = AC_RECORD (AcClause, clause_fields);

static const AcField terms_fields[] = {
  AC_RECORDS (AcTerms, clauses, N_ ("Clauses"), &clause_record),
  AC_BOOL (AcTerms, all, N_ ("All are needed")),
  { NULL },
};
const AcRecord ac_terms_record = AC_RECORD (AcTerms, terms_fields);

typedef struct
{
  AcPosture posture;
  AcGoal goal;
  int percent;
} Row;

static const AcField row_fields[] = {
  AC_CHOICE (Row, posture, N_ ("Posture"), ac_posture_choices),
  AC_CHOICE (Row, goal, N_ ("Goal"), ac_goal_choices),
  AC_INT (Row, percent, N_ ("Per cent"), 0, 100),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_objective_table = { "asl.objectives", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                    .title = N_ ("Victory Conditions") };

int
ac_grounds_depth (const AcGrounds *grounds)
{
  return grounds->lengthwise ? BOARD_LENGTH : BOARD_WIDTH * (int) ac_length (grounds->boards);
}

bool
ac_grounds_too_shallow (const AcWorld *tables, const AcGrounds *grounds, AcPosture posture)
{
  return ac_posture (tables, posture)->setup == AC_SETUP_FORWARD && ac_grounds_depth (grounds) < FORWARD_SETUP_DEPTH;
}

void
ac_terms_for_posture (const AcWorld *tables, AcPosture posture, AcTerms *terms)
{
  g_array_set_size (terms->clauses, 0);
  AC_EACH (Row, row, ac_table_rows (tables, &ac_objective_table))
    if (row->posture == posture)
      g_array_append_vals (terms->clauses, &(AcClause){ row->goal, row->percent, true }, 1);
  terms->all = ac_posture (tables, posture)->all_objectives;
}

bool
ac_terms_have (const AcTerms *terms, AcGoal goal)
{
  AC_EACH (AcClause, clause, terms->clauses)
    if (clause->ticked && clause->goal == goal)
      return true;
  return false;
}

char *
ac_clause_text (const AcClause *clause, const AcClauseFacts *facts)
{
  int percent = clause->percent;
  int at_least = (int) (((gint64) facts->cvp * percent + 99) / 100);
  int at_most = (int) ((gint64) facts->cvp * percent / 100);

  switch (clause->goal)
    {
    case AC_GOAL_CROSS:
    case AC_GOAL_EXIT:
    case AC_GOAL_WITHDRAW:
      return g_strdup_printf (_ ("exit at least %d CVP (%d%% of %d) off the %s edge"), at_least, percent, facts->cvp,
                              clause->goal == AC_GOAL_WITHDRAW ? facts->own_edge : facts->far_edge);
    case AC_GOAL_TAKE:
      return g_strdup_printf (_ ("take %s"), facts->feature);
    case AC_GOAL_TAKE_LOSING_AT_MOST:
      return g_strdup_printf (_ ("take %s, losing no more than %d CVP (%d%% of %d)"), facts->feature, at_most, percent,
                              facts->cvp);
    case AC_GOAL_TAKE_LOSING_UNDER:
      return g_strdup_printf (_ ("take %s, losing fewer than %d CVP (%d%% of %d)"), facts->feature, at_least, percent,
                              facts->cvp);
    case AC_GOAL_INFLICT_MORE:
      return g_strdup (_ ("inflict more CVP than it loses"));
    case AC_GOAL_HOLD:
      return g_strdup_printf (_ ("hold %s"), facts->feature);
    case AC_GOAL_DENY_EXIT:
      return g_strdup_printf (_ ("keep the enemy from exiting more than %d%% of his CVP off the %s edge"), percent,
                              facts->own_edge);
    default:
      return g_strdup_printf (
          _ ("eliminate at least %d%% of the enemy’s CVP and exit more CVP off the %s edge than he does"), percent,
          facts->own_edge);
    }
}
