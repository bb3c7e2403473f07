/* Every legal plan for an army, as a table. There are too many to list, but apart from marches, whether one effort may
 * follow another hangs on those two alone. */
#include "rules/syw/choices.h"
#include "rules/syw/turn/turn.h"

#define SCOUTING_REACH 2

typedef struct
{
  const AcWorld *world;
  const AcSywGrid *grid;
  const AcSywOrderFacts *order;
  const AcSywEffortFacts *effort;
  GArray *efforts; /* AcSywEffort: one for each step. */
  AcSequence *sequence;
} Table;

/* Where scouts go makes no odds to what follows. */
static int
move_of (AcSywEffort effort)
{
  return effort.kind == AC_SYW_MARCH ? AC_SYW_NO_EFFORT + effort.squares[0] : (int) effort.kind;
}

static bool
may_end_with (const Table *table, const AcSywPlan *plan)
{
  return !ac_syw_effort_fault (table->grid, table->order, plan, plan->count - 1);
}

static void
add_step (Table *table, AcSywEffort effort)
{
  AcSywPlan alone = { 1, { effort } };

  if (effort.kind != AC_SYW_MARCH && !may_end_with (table, &alone))
    return;
  g_array_append_val (table->efforts, effort);
  *(AcSequenceStep *) ac_array_grow (table->sequence->steps) = (AcSequenceStep){
    .value = ac_syw_effort_text (effort),
    .label = ac_message_render_take (ac_syw_effort_message (effort)),
    .group = _ (ac_syw_effort_choices[effort.kind].label),
    .regions = { effort.squares[0], effort.squares[1] },
    .travels = effort.kind == AC_SYW_MARCH,
    .move = move_of (effort),
    .clashes = ac_array_new (sizeof (int), NULL),
  };
}

static void
list_steps (Table *table)
{
  int start = table->order->square;

  AC_SYW_EACH_SQUARE (square, table->grid)
    if (ac_syw_distance (table->grid, start, square) <= AC_SYW_EFFORTS)
      add_step (table, (AcSywEffort){ AC_SYW_MARCH, { square } });
  AC_SYW_EACH_SQUARE (square, table->grid)
    AC_SYW_EACH_SQUARE (other, table->grid)
      if (square < other && ac_syw_distance (table->grid, start, square) <= SCOUTING_REACH)
        add_step (table, (AcSywEffort){ AC_SYW_SCOUT, { square, other } });
  for (AcSywEffortKind kind = AC_SYW_SCREEN; kind < AC_SYW_NO_EFFORT; kind++)
    add_step (table, (AcSywEffort){ kind });
}

static void
list_clashes (const Table *table)
{
  const AcSywEffort *efforts = (const AcSywEffort *) table->efforts->data;

  for (int i = 0; i < (int) table->efforts->len; i++)
    for (int j = 0; j < (int) table->efforts->len; j++)
      if (efforts[i].kind != AC_SYW_MARCH && efforts[j].kind != AC_SYW_MARCH
          && !may_end_with (table, &(AcSywPlan){ 2, { efforts[i], efforts[j] } }))
        g_array_append_val (g_array_index (table->sequence->steps, AcSequenceStep, i).clashes, j);
}

static int
add_state (const Table *table, AcSywPlan plan)
{
  AcSequenceState state = { ac_array_new (sizeof (AcSequenceMove), NULL) };
  int last_move = -1;

  for (AcSywPosture posture = 0; ac_syw_posture_choices[posture].name; posture++)
    state.allows |= ac_syw_posture_fault (table->world, posture, &plan) ? 0 : 1U << posture;
  for (guint i = 0; plan.count < AC_SYW_EFFORTS && i < table->efforts->len; i++)
    {
      AcSywEffort effort = g_array_index (table->efforts, AcSywEffort, i);
      AcSywPlan longer = plan;

      longer.efforts[longer.count++] = effort;
      if (move_of (effort) == last_move || !may_end_with (table, &longer))
        continue;
      last_move = move_of (effort);
      if (effort.kind == AC_SYW_SCOUT)
        longer.efforts[plan.count] = (AcSywEffort){ AC_SYW_SCOUT };

      AcSequenceMove move = { last_move, add_state (table, longer),
                              ac_syw_plan_chance (table->world, table->effort, &longer) };
      if (g_array_index (table->sequence->states, AcSequenceState, move.state).allows)
        g_array_append_val (state.moves, move);
    }
  return ac_sequence_add_state (table->sequence, state);
}

void
ac_syw_tabulate_efforts (const AcWorld *world, AcId unit, AcSequence *sequence)
{
  const AcSywArmy *army = ac_syw_army (world, unit);
  ac_autoboxed AcSywOrderFacts *order = ac_syw_order_facts (world, army);
  ac_autoboxed AcSywEffortFacts *effort = ac_syw_effort_facts (world, army, &(AcSywPlan){ 0 });
  g_autoptr (GArray) efforts = ac_array_new (sizeof (AcSywEffort), NULL);
  Table table = { world, ac_syw_grid (world), order, effort, efforts, sequence };

  sequence->field = "efforts";
  sequence->governs = "posture";
  list_steps (&table);
  list_clashes (&table);
  add_state (&table, (AcSywPlan){ 0 });
}
