#include "rules/asl/units/cvp.h"

#include <string.h>

#define ARMOUR_FOR_A_POINT 5
#define N_TERMS 4

typedef struct
{
  int cvp;
} Worth;

typedef struct
{
  struct
  {
    const char *label;
    int points;
  } term[N_TERMS];
} Sum;

static const AcField fact_fields[] = {
  AC_CHOICE (AcCvpFacts, type, N_ ("Type"), ac_piece_type_choices),
  AC_INT (AcCvpFacts, modifier, N_ ("Leadership modifier"), -9, 9, .only_if = "type=leader"),
  AC_INT (AcCvpFacts, best_armour, N_ ("Best armour factor"), 0, 99, .only_if = "type=vehicle"),
  AC_BOOL (AcCvpFacts, armed, N_ ("Has a main armament"), .only_if = "type=vehicle"),
  AC_CHOICE (AcCvpFacts, crew, N_ ("Crew"), ac_vehicle_crew_choices, .only_if = "type=vehicle"),
  { NULL },
};

static const AcField result_fields[] = { AC_INT (Worth, cvp, N_ ("CVP"), 0, 50), { NULL } };

AcCvpFacts
ac_cvp_facts (const AcCatalogueRow *row)
{
  const char *minus = row->piece.type == AC_PIECE_LEADER ? strrchr (row->piece.name, '-') : NULL;

  return (AcCvpFacts){ row->piece.type, minus ? -MAX (0, g_ascii_digit_value (minus[1])) : 0, row->best_armour,
                       row->armed, row->crew };
}

static Sum
sum_for (const AcCvpFacts *facts)
{
  const char *type = ac_piece_type_choices[facts->type].label;

  switch (facts->type)
    {
    case AC_PIECE_LEADER:
      return (Sum){ { { type, 1 }, { N_ ("Leadership modifier"), MAX (0, -facts->modifier) } } };
    case AC_PIECE_VEHICLE:
      return (Sum){ { { type, 1 },
                      { N_ ("Main armament"), facts->armed },
                      { N_ ("Armour"), (facts->best_armour + ARMOUR_FOR_A_POINT - 1) / ARMOUR_FOR_A_POINT },
                      { N_ ("Crew"), (int) facts->crew } } };
    case AC_PIECE_WEAPON:
      return (Sum){ { { type, 0 } } };
    default:
      return (Sum){ { { type, facts->type == AC_PIECE_HALF_SQUAD ? 1 : 2 } } };
    }
}

int
ac_cvp (const AcCvpFacts *facts)
{
  Sum sum = sum_for (facts);
  int points = 0;

  for (int i = 0; i < N_TERMS; i++)
    points += sum.term[i].points;
  return points;
}

static void
rule_on_cvp (AcRuling *ruling, const void *facts, void *result)
{
  Sum sum = sum_for (facts);

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, sum.term[0].label, sum.term[0].points);
  for (int i = 1; i < N_TERMS; i++)
    ac_test_add (ruling, sum.term[i].label, sum.term[i].points);

  int total = ac_test_total (ruling);
  ((Worth *) result)->cvp = CLAMP (total, 0, (int) result_fields[0].max);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("%d CVP"), ((const Worth *) result)->cvp);
}

const AcRulingType ac_cvp_ruling = {
  "asl.cvp",
  N_ ("Casualty victory points"),
  N_ ("A squad, crew or gun is worth 2, and a half-squad 1. A leader is worth 1, and more for a good modifier. A "
      "vehicle is worth 1, and more for its main armament, armour and crew."),
  AC_RECORD (AcCvpFacts, fact_fields),
  AC_RECORD (Worth, result_fields),
  rule_on_cvp,
  verdict,
};
