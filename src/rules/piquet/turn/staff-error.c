/* Kellogg's Staff Error card, and the Officer Check that mends the worst of it. */
#include "rules/piquet/turn/march.h"
#include "rules/piquet/turn/play.h"

#include <math.h>

/* In degrees: a road that veers less than this goes straight on. */
#define STRAIGHT_ON 20

typedef enum
{
  LEFT,
  HALT,
  RIGHT,
  HALF_RATE,
  QUESTIONS
} Error;

static const AcChoice error_choices[] = {
  { "left", N_ ("Turns left at the next junction") },
  { "halt", N_ ("Halts for the rest of the turn") },
  { "right", N_ ("Turns right at the next junction") },
  { "half-rate", N_ ("Moves at half rate for the rest of the turn") },
  { "questions", N_ ("Questions its orders until an Officer Check") },
  { NULL },
};

typedef struct
{
  AcBand band;
  Error error;
} Row;

static const AcField row_fields[] = { AC_BAND_FIELDS, AC_CHOICE (Row, error, N_ ("Error"), error_choices), { NULL } };
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_pq_staff_error_table = { "piquet.staff-errors",
                                         AC_SEEN_BY_ALL,
                                         AC_RECORD (AcTable, table_fields),
                                         ac_table_check_bands,
                                         .title = N_ ("Staff Errors"),
                                         .advice = N_ ("From and To are the roll of a D6.") };

typedef struct
{
  bool rolls_direction;
} Facts;

typedef struct
{
  Error error;
} Result;

static const AcField fact_fields[] = { AC_BOOL (Facts, rolls_direction, N_ ("Roll for left or right")), { NULL } };
static const AcField result_fields[] = { AC_CHOICE (Result, error, N_ ("Error"), error_choices), { NULL } };

static void
rule_on_error (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);

  const Row *row = ac_table_band (ruling->tables, &ac_pq_staff_error_table, ac_test_roll (ruling, 1, 6));
  Error error = row->error;
  if ((error == LEFT || error == RIGHT) && ((const Facts *) facts)->rolls_direction)
    {
      ac_test_begin (ruling, ac_term (N_ ("Left on 1 to 3")));
      error = ac_test_roll (ruling, 1, 6) <= 3 ? LEFT : RIGHT;
    }
  ((Result *) result)->error = error;
}

static char *
error_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (error_choices, ((const Result *) result)->error));
}

const AcRulingType ac_pq_staff_error_ruling = {
  "piquet.staff-error",
  N_ ("Staff Error"),
  N_ ("A D6 says what goes wrong for one group (Kellogg). On 1 or 3 it takes a wrong turning, on 2 it halts for the "
      "turn, and on 4 it moves at half rate. On 5 or 6 it waits for an Officer Check card."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Result, result_fields),
  rule_on_error,
  error_verdict,
};

typedef struct
{
  GArray *among; /* Messages. */
} LotFacts;

typedef struct
{
  int number;
} Lot;

static const AcField among_item = { "name", N_ ("Name"), .type = AC_FIELD_MESSAGE };
static const AcField lot_fact_fields[] = { AC_LIST (LotFacts, among, N_ ("Among"), &among_item), { NULL } };
static const AcField lot_fields[] = { AC_INT (Lot, number, N_ ("Place in the list"), 1, 100000, .initial = 1),
                                      { NULL } };

static void
rule_on_lot (AcRuling *ruling, const void *facts, void *result)
{
  int count = MAX (1, (int) ac_length (((const LotFacts *) facts)->among));

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("House rule"), N_ ("one of %d, at random"), count);
  ((Lot *) result)->number = ac_test_roll (ruling, 1, count);
}

static char *
lot_verdict (const void *facts, const void *result)
{
  const GArray *among = ((const LotFacts *) facts)->among;
  int number = ((const Lot *) result)->number;

  return ac_length (among) ? g_strdup (g_array_index (among, char *, MIN ((guint) number, among->len) - 1))
                           : ac_message ("%d", number);
}

const AcRulingType ac_pq_lot_ruling = {
  "piquet.staff-error-lot",
  N_ ("Where the error falls"),
  N_ ("House rule: a Staff Error falls on a random group, and a wrong turning with no such branch takes a random "
      "road."),
  AC_RECORD (LotFacts, lot_fact_fields),
  AC_RECORD (Lot, lot_fields),
  rule_on_lot,
  lot_verdict,
};

/* An index into `facts`. One alone needs no die. */
static guint
draw_lot (AcUmpire *umpire, AcId subject, const LotFacts *facts)
{
  Lot lot = { 1 };

  if (facts->among->len > 1)
    ac_rule (umpire, &ac_pq_lot_ruling, ac_pq_about (umpire->world, subject, AC_NO_ID), facts, &lot);
  return MIN ((guint) lot.number, facts->among->len) - 1;
}

void
ac_pq_make_staff_error (AcUmpire *umpire, AcId side)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) groups = ac_pq_groups_of (world, side);
  ac_autoboxed LotFacts *names = ac_boxed_new (&ac_pq_lot_ruling.facts);
  Result result;

  if (groups->len == 0)
    return;
  AC_EACH (AcId, group, groups)
    *(char **) ac_array_grow (names->among) = g_strdup (ac_unit (world, *group)->name);

  AcId unit = g_array_index (groups, AcId, draw_lot (umpire, side, names));
  ac_rule (umpire, &ac_pq_staff_error_ruling, ac_pq_about (world, unit, AC_NO_ID),
           &(Facts){ ac_pq_turn_rules (world)->rolls_direction }, &result);

  AcPqOrder *order = ac_pq_edit_order (world, unit);
  if (result.error == HALT)
    order->halted_turn = ac_campaign (world)->turn;
  else if (result.error == HALF_RATE)
    order->dilatory_turn = ac_campaign (world)->turn;
  else if (result.error == QUESTIONS)
    order->questions = true;
  else
    order->turning = result.error == LEFT ? AC_PQ_TURNS_LEFT : AC_PQ_TURNS_RIGHT;
  ac_pq_report (umpire, unit, N_ ("Staff Error for %s: %s"), ac_unit (world, unit)->name,
                ac_choice_term (error_choices, result.error));
}

void
ac_pq_check_officers (AcUmpire *umpire, AcId side)
{
  AC_EACH_ENTITY (AcPqOrder, order, umpire->world, &ac_pq_order_kind)
    if (order->entity.side == side && order->questions)
      {
        ac_pq_edit_order (umpire->world, order->unit)->questions = false;
        ac_pq_report (umpire, order->unit, N_ ("%s has had its orders confirmed"),
                      ac_unit (umpire->world, order->unit)->name);
      }
}

static guint
nearest_exit (const GArray *exits, double bearing)
{
  guint nearest = 0;

  for (guint i = 1; i < exits->len; i++)
    if (fabs (ac_pq_veer (bearing, g_array_index (exits, AcPqExit, i).bearing))
        < fabs (ac_pq_veer (bearing, g_array_index (exits, AcPqExit, nearest).bearing)))
      nearest = i;
  return nearest;
}

/* The branch on that hand that is nearest to a right angle, or NULL. */
static const AcPqExit *
branch_to (const GArray *exits, double heading, AcPqTurning turning)
{
  const AcPqExit *best = NULL;
  double least = G_MAXDOUBLE;

  AC_EACH (AcPqExit, exit, exits)
    {
      double veer = ac_pq_veer (heading, exit->bearing) * (turning == AC_PQ_TURNS_LEFT ? -1 : +1);

      if (veer > STRAIGHT_ON && veer < 180 - STRAIGHT_ON && fabs (veer - 90) < least)
        {
          least = fabs (veer - 90);
          best = exit;
        }
    }
  return best;
}

bool
ac_pq_take_wrong_road (AcUmpire *umpire, AcId unit, int junction, AcPoint ordered)
{
  const AcPqNetwork *network = ac_pq_network (umpire->world);
  AcPqOrder *order = ac_pq_edit_order (umpire->world, unit);
  AcPoint at = ac_pq_node (network, junction)->at;
  g_autoptr (GArray) exits = ac_pq_exits (network, junction);
  guint right_road = nearest_exit (exits, ac_pq_bearing (at, ordered));
  bool has_heading = ac_point_is_set (order->came_from) && !ac_point_equal (order->came_from, at);
  double heading = has_heading ? ac_pq_bearing (order->came_from, at) : ac_pq_bearing (at, ordered);
  guint behind = has_heading ? nearest_exit (exits, ac_pq_bearing (at, order->came_from)) : right_road;

  g_array_remove_index (exits, MAX (right_road, behind));
  if (behind != right_road)
    g_array_remove_index (exits, MIN (right_road, behind));

  const AcPqExit *wrong = branch_to (exits, heading, order->turning);
  order->turning = AC_PQ_NO_TURNING;
  if (exits->len == 0)
    return false;
  if (!wrong)
    {
      ac_autoboxed LotFacts *roads = ac_boxed_new (&ac_pq_lot_ruling.facts);

      AC_EACH (AcPqExit, exit, exits)
        *(char **) ac_array_grow (roads->among) =
            ac_pq_whereabouts (umpire->world, ac_pq_node (network, exit->node)->at);
      wrong = &g_array_index (exits, AcPqExit, draw_lot (umpire, unit, roads));
    }
  g_array_set_size (order->detour, 0);
  g_array_append_val (order->detour, wrong->by);
  g_array_append_vals (order->detour, &ac_pq_node (network, wrong->node)->at, 1);
  return true;
}
