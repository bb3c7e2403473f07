#include "rules/asl/rulings/length.h"

static const AcField fact_fields[] = {
  AC_CHOICE (AcLengthFacts, crossing, N_ ("Posture that must cross the boards"), ac_optional_posture_choices,
             .initial = AC_NO_POSTURE),
  AC_INT (AcLengthFacts, hexes, N_ ("Hexes to cross"), 1, 80, .initial = 20),
  { NULL },
};

static const AcField result_fields[] = { AC_INT (AcLength, turns, N_ ("Turns"), 1, AC_MAX_GAME_TURNS), { NULL } };

int
ac_length_pace (const AcWorld *tables, const AcLengthFacts *facts)
{
  return facts->crossing == AC_NO_POSTURE ? 0 : ac_posture (tables, facts->crossing)->hexes_a_turn;
}

static void
rule_on_length (AcRuling *ruling, const void *data, void *result)
{
  const AcLengthFacts *facts = data;
  int pace = ac_length_pace (ruling->tables, facts);
  int turns = 0;

  ac_test_begin (ruling, NULL);
  if (pace > 0)
    {
      ac_test_show (ruling, N_ ("Hexes to cross"), "%d", facts->hexes);
      ac_test_show (ruling, ac_posture_label (facts->crossing), N_ ("%d hexes a turn"), pace);
      ac_test_base (ruling, N_ ("Turns on foot"), (facts->hexes + pace - 1) / pace);
      ac_test_note (ruling, N_ ("Allow fewer if the force is mounted"));
      turns = ac_test_total (ruling);
    }
  else
    {
      ac_test_base (ruling, N_ ("Standard length"), 8);
      turns = ac_test_total (ruling);

      int sign = ac_test_roll (ruling, 1, 6) <= 3 ? -1 : +1;
      int change = sign * ac_test_roll (ruling, 1, 3);
      ac_test_note (ruling, sign < 0 ? N_ ("Low d6: %d shorter") : N_ ("High d6: %d longer"), abs (change));
      turns += change;
    }
  ((AcLength *) result)->turns = CLAMP (turns, 1, AC_MAX_GAME_TURNS);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d turn", "%d turns"), ((const AcLength *) result)->turns);
}

const AcRulingType ac_length_ruling = {
  "asl.length",
  N_ ("Scenario length"),
  N_ ("Eight turns, more or less by a d3; or the time that it takes to cross the boards."),
  AC_RECORD (AcLengthFacts, fact_fields),
  AC_RECORD (AcLength, result_fields),
  rule_on_length,
  verdict,
};
