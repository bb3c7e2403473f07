/* A house procedure for a battle that nobody will fight on the table. None of it is in the source. */
#include "rules/syw/rulings/rulings.h"

#define NUMBER(member, label, low, high, ...)                                                                          \
  AC_INT (AcSywRollOffTable, member, label, low, high, AC_PUBLIC, __VA_ARGS__)

const AcField ac_syw_roll_off_fields[] = {
  AC_ENTITY_FIELDS,
  NUMBER (brigade_points, N_ ("Points for a brigade"), 0, 9,
          .help = N_ ("Each side adds its points and its general’s rating to 2D6")),
  NUMBER (batteries_a_point, N_ ("Batteries to a point"), 1, 99),
  NUMBER (penalties_a_point, N_ ("Quality adjustments that lose a point"), 1, 99),
  NUMBER (defence_points, N_ ("Points for defending"), 0, 9),
  NUMBER (draw_margin, N_ ("Widest margin that is a draw"), 0, 20),
  NUMBER (winner_loss, N_ ("Integrity lost if not beaten: D6 plus"), -6, 20, .help = N_ ("By each brigade")),
  NUMBER (loser_loss, N_ ("Integrity lost if beaten: D6 plus"), -6, 20),
  NUMBER (general_falls, N_ ("A beaten general falls on a D12 up to"), 0, 12),
  { NULL },
};

const AcKind ac_syw_roll_off_table = { "syw.roll-off-numbers", AC_SEEN_BY_ALL,
                                       AC_RECORD (AcSywRollOffTable, ac_syw_roll_off_fields),
                                       .title = N_ ("Battles Rolled Off") };

static const AcField force_fields[] = {
  AC_TEXT (AcSywRollOffForce, name, N_ ("Name")),
  AC_SYW_RATING (AcSywRollOffForce, rating, N_ ("General’s rating")),
  AC_INT (AcSywRollOffForce, brigades, N_ ("Brigades"), 0, 99, .initial = 5),
  AC_INT (AcSywRollOffForce, batteries, N_ ("Batteries"), 0, 999),
  AC_INT (AcSywRollOffForce, penalties, N_ ("Quality adjustments, added up"), 0, 9999),
  AC_BOOL (AcSywRollOffForce, defending, N_ ("Defending")),
  { NULL },
};
static const AcRecord force_record = AC_RECORD (AcSywRollOffForce, force_fields);

static const AcField fact_fields[] = {
  AC_PART (AcSywRollOffFacts, first, N_ ("First army"), AcSywRollOffForce, &force_record),
  AC_PART (AcSywRollOffFacts, second, N_ ("Second army"), AcSywRollOffForce, &force_record),
  { NULL },
};

static const AcChoice winner_choices[] = {
  { "first", N_ ("The first army") },
  { "second", N_ ("The second army") },
  { "draw", N_ ("Neither: a draw") },
  { NULL },
};

static const AcField result_fields[] = { AC_CHOICE (AcSywContestResult, winner, N_ ("Winner"), winner_choices),
                                         { NULL } };

static const char *
name_of (const AcSywRollOffFacts *facts, AcSywVictor which)
{
  const char *name = which == AC_SYW_FIRST_WINS ? facts->first.name : facts->second.name;

  return ac_has_text (name) ? name : ac_choice_term (winner_choices, which);
}

static int
score (AcRuling *ruling, const char *name, const AcSywRollOffForce *force)
{
  const AcSywRollOffTable *table = ac_world_only (ruling->tables, &ac_syw_roll_off_table);

  ac_test_begin (ruling, name);
  ac_test_add (ruling, N_ ("Brigades"), force->brigades * table->brigade_points);
  ac_test_add (ruling, N_ ("General"), force->rating);
  ac_test_add (ruling, N_ ("Guns"), force->batteries / table->batteries_a_point);
  ac_test_add (ruling, N_ ("Casualties and tiredness"), -(force->penalties / table->penalties_a_point));
  ac_test_add_if (ruling, force->defending, N_ ("Defending"), table->defence_points);

  int total = ac_test_total (ruling) + ac_test_roll (ruling, 2, 6);
  ac_test_note (ruling, N_ ("Total %d"), total);
  return total;
}

static void
rule_on_winner (AcRuling *ruling, const void *data, void *result)
{
  const AcSywRollOffFacts *facts = data;
  const AcSywRollOffTable *table = ac_world_only (ruling->tables, &ac_syw_roll_off_table);
  int first = score (ruling, name_of (facts, AC_SYW_FIRST_WINS), &facts->first);
  int margin = first - score (ruling, name_of (facts, AC_SYW_SECOND_WINS), &facts->second);

  ((AcSywContestResult *) result)->winner = abs (margin) <= table->draw_margin ? AC_SYW_NEITHER_WINS
                                            : margin > 0                       ? AC_SYW_FIRST_WINS
                                                                               : AC_SYW_SECOND_WINS;
}

static char *
winner_verdict (const void *facts, const void *result)
{
  AcSywVictor winner = ((const AcSywContestResult *) result)->winner;

  return winner == AC_SYW_NEITHER_WINS ? ac_message (N_ ("A draw"))
                                       : ac_message (N_ ("%s wins"), name_of (facts, winner));
}

const AcRulingType ac_syw_roll_off_ruling = {
  "syw.roll-off-winner",
  N_ ("Rolled-Off Battle"),
  N_ ("A house rule: each side rolls 2D6, adds points for its brigades, guns and general and for defending, and takes "
      "some off for casualties and tiredness. The higher total wins."),
  AC_RECORD (AcSywRollOffFacts, fact_fields),
  AC_RECORD (AcSywContestResult, result_fields),
  rule_on_winner,
  winner_verdict,
};

static const AcField toll_facts[] = { AC_BOOL (AcSywTollFacts, beaten, N_ ("Beaten")), { NULL } };

static const AcField toll_result[] = {
  AC_INT (AcSywTollResult, integrity_lost, N_ ("Unit Integrity lost by each brigade"), 0, 999),
  AC_BOOL (AcSywTollResult, general_fell, N_ ("The general falls")),
  { NULL },
};

static void
rule_on_toll (AcRuling *ruling, const void *facts, void *answer)
{
  const AcSywRollOffTable *table = ac_world_only (ruling->tables, &ac_syw_roll_off_table);
  AcSywTollResult *result = answer;
  bool beaten = ((const AcSywTollFacts *) facts)->beaten;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, beaten ? N_ ("Beaten") : N_ ("Not beaten"), beaten ? table->loser_loss : table->winner_loss);

  int lost = ac_test_total (ruling) + ac_test_roll (ruling, 1, 6);
  result->integrity_lost = CLAMP (lost, 0, 999);
  if (!beaten || table->general_falls == 0)
    return;

  g_autofree char *heading = ac_message (N_ ("The general falls on %d or less"), table->general_falls);
  ac_test_begin (ruling, heading);
  result->general_fell = ac_test_roll (ruling, 1, 12) <= table->general_falls;
}

static char *
toll_bracket (const void *facts, const void *result)
{
  return ac_message (N_ ("Each brigade loses %d Unit Integrity"), ((const AcSywTollResult *) result)->integrity_lost);
}

static char *
toll_verdict (const void *facts, const void *result)
{
  g_autofree char *losses = toll_bracket (facts, result);

  return ((const AcSywTollResult *) result)->general_fell ? ac_message (N_ ("%s, and the general falls"), losses)
                                                          : g_steal_pointer (&losses);
}

const AcRulingType ac_syw_toll_ruling = {
  "syw.roll-off-losses",
  N_ ("Rolled-Off Losses"),
  N_ ("A house rule: one D6 gives the Unit Integrity lost by every brigade of a side, with more added if it was "
      "beaten. A beaten general also falls on a low D12."),
  AC_RECORD (AcSywTollFacts, toll_facts),
  AC_RECORD (AcSywTollResult, toll_result),
  rule_on_toll,
  toll_verdict,
  toll_bracket,
};
