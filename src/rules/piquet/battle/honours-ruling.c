#include "rules/piquet/battle/rulings.h"

#define SPECIAL_FACES 4
#define MOST_ROLLS 6

const AcChoice ac_pq_award_choices[] = {
  { "none", N_ ("No change") },
  { "fire", N_ ("Fire UP1") },
  { "melee", N_ ("Melee UP1") },
  { "morale", N_ ("Morale UP1") },
  { "quality", N_ ("Raised one class, and UP1 in all three") },
  { "training", N_ ("Trained as light troops or horse artillery") },
  { "any-one", N_ ("UP1 in one value of the owner’s choice") },
  { "any-two", N_ ("UP1 in two values of the owner’s choice") },
  { NULL },
};

typedef struct
{
  AcBand band;
  AcPqAward award;
  bool special;
} Row;

static const AcField row_fields[] = {
  AC_BAND_FIELDS,
  AC_CHOICE (Row, award, N_ ("Award"), ac_pq_award_choices),
  AC_BOOL (Row, special, N_ ("Roll on the special table")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_pq_honours_table = { "piquet.honour-rolls",
                                     AC_SEEN_BY_ALL,
                                     AC_RECORD (AcTable, table_fields),
                                     ac_table_check_bands,
                                     .title = N_ ("Battle Honours"),
                                     .advice = N_ ("From and To are the total of a D20, after modifiers.") };
const AcKind ac_pq_special_table = { "piquet.special-rolls", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                     ac_table_check_bands, .title = N_ ("Special Honours") };

static const AcField fact_fields[] = {
  AC_BOOL (AcPqHonourFacts, top_class, N_ ("Guard or unique")),
  AC_BOOL (AcPqHonourFacts, untrainable, N_ ("Cavalry, or already light")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcPqHonourResult, award, N_ ("Award"), ac_pq_award_choices),
  { NULL },
};

static bool
applies (const AcPqHonourFacts *facts, AcPqAward award)
{
  return !(award == AC_PQ_AWARD_QUALITY && facts->top_class) && !(award == AC_PQ_AWARD_TRAINING && facts->untrainable);
}

static AcPqAward
special_on (const AcRuling *ruling, int face)
{
  return ((const Row *) ac_table_band (ruling->tables, &ac_pq_special_table, face))->award;
}

/* Rerolling has to end somewhere, so at last it is one die among those that apply, which gives the same odds. */
static AcPqAward
roll_special (AcRuling *ruling, const AcPqHonourFacts *facts)
{
  AcPqAward possible[SPECIAL_FACES];
  int count = 0;

  ac_test_begin (ruling, ac_term (N_ ("Special table")));
  for (int roll = 0; roll < MOST_ROLLS; roll++)
    {
      AcPqAward award = special_on (ruling, ac_test_roll (ruling, 1, SPECIAL_FACES));

      if (applies (facts, award))
        return award;
      ac_test_note (ruling, N_ ("House rule: what cannot apply to this unit is rolled again"));
    }
  for (int face = 1; face <= SPECIAL_FACES; face++)
    if (applies (facts, special_on (ruling, face)))
      possible[count++] = special_on (ruling, face);
  if (count == 0)
    return AC_PQ_AWARD_NONE;

  int face = ac_test_roll (ruling, 1, count);
  return possible[CLAMP (face, 1, count) - 1];
}

static void
rule_on_honour (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);

  int total = ac_test_total (ruling);
  total += ac_test_roll (ruling, 1, 20);

  const Row *row = ac_table_band (ruling->tables, &ac_pq_honours_table, total);
  ((AcPqHonourResult *) result)->award = row->special ? roll_special (ruling, facts) : row->award;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_pq_award_choices, ((const AcPqHonourResult *) result)->award));
}

const AcRulingType ac_pq_honours_ruling = {
  "piquet.honours",
  N_ ("Battle honour"),
  N_ ("A D20 for an honoured unit: a low roll raises its fire, melee or morale die for good, and a 20 earns a D4 on "
      "the special table. Most rolls change nothing. The enemy is not told."),
  AC_RECORD (AcPqHonourFacts, fact_fields),
  AC_RECORD (AcPqHonourResult, result_fields),
  rule_on_honour,
  verdict,
};
