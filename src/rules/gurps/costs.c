#include "rules/gurps/costs.h"

#include "rules/gurps/contest.h"
#include "rules/gurps/skills.h"

#define STARTING_POINTS 100
#define POINTS_A_COMBAT_MONTH 2

const AcChoice ac_difficulty_choices[] = {
  { "physical-easy", N_ ("Physical, easy") },       { "physical-average", N_ ("Physical, average") },
  { "physical-hard", N_ ("Physical, hard") },       { "mental-easy", N_ ("Mental, easy") },
  { "mental-average", N_ ("Mental, average") },     { "mental-hard", N_ ("Mental, hard") },
  { "mental-very-hard", N_ ("Mental, very hard") }, { NULL },
};

typedef struct
{
  AcBand band;
  int points, each;
} AttributeRow;

static const AcField attribute_row_fields[] = {
  AC_BAND_FIELDS,
  AC_INT (AttributeRow, points, N_ ("Points for the first score"), -999, 999),
  AC_INT (AttributeRow, each, N_ ("For each further score"), 0, 99),
  { NULL },
};
static const AcRecord attribute_row_record = AC_RECORD (AttributeRow, attribute_row_fields);
static const AcField attribute_table_fields[] = AC_TABLE_FIELDS (&attribute_row_record);
static const AcKind attribute_table = { "gurps.attribute-costs", AC_SEEN_BY_ALL,
                                        AC_RECORD (AcTable, attribute_table_fields), ac_table_check_bands,
                                        .title = N_ ("Attribute Costs") };

/* The lowest level costs half a point. Each further level doubles the cost, but adds no more than `step`. */
typedef struct
{
  AcDifficulty difficulty;
  int lowest, step;
} CostRow;

static const AcField cost_row_fields[] = {
  AC_CHOICE (CostRow, difficulty, N_ ("Kind"), ac_difficulty_choices),
  AC_INT (CostRow, lowest, N_ ("Level for half a point"), -9, 0),
  AC_INT (CostRow, step, N_ ("Most for one more level"), 1, 99, .initial = 2),
  { NULL },
};
static const AcRecord cost_row_record = AC_RECORD (CostRow, cost_row_fields);
static const AcField cost_table_fields[] = AC_TABLE_FIELDS (&cost_row_record);
static const AcKind cost_table = { "gurps.skill-costs", AC_SEEN_BY_ALL, AC_RECORD (AcTable, cost_table_fields),
                                   ac_table_check_choices, .title = N_ ("Skill Costs") };

int
ac_gurps_budget (int peace_months, int combat_months)
{
  return STARTING_POINTS + peace_months + POINTS_A_COMBAT_MONTH * combat_months;
}

int
ac_attribute_cost (const AcWorld *tables, int score)
{
  const AttributeRow *row = ac_table_band (tables, &attribute_table, score);

  return row->points + (score - row->band.from) * row->each;
}

int
ac_attributes_surcharged (int book)
{
  return book + MAX (0, book - AC_ATTRIBUTE_LIMIT);
}

double
ac_skill_cost (const AcWorld *tables, AcDifficulty difficulty, int level)
{
  const CostRow *row = ac_table_row (tables, &cost_table, difficulty);
  double cost = 0.5;

  for (int reached = row->lowest; reached < level; reached++)
    cost += MIN (cost, row->step);
  return cost;
}

int
ac_skill_bought (const AcWorld *tables, AcDifficulty difficulty, double points)
{
  const CostRow *row = ac_table_row (tables, &cost_table, difficulty);
  int level = row->lowest;
  double next = 1;

  for (; next <= points; level++)
    next += MIN (next, row->step);
  return level;
}

char *
ac_points_text (double points)
{
  int halves = abs ((int) (points * 2));
  const char *sign = points < 0 ? "−" : "";

  return halves == 1 ? g_strconcat (sign, "½", NULL)
                     : g_strdup_printf ("%s%d%s", sign, halves / 2, halves % 2 ? "½" : "");
}

typedef struct
{
  double points;
  int book;
} Price;

#define POINTS_FIELD AC_NUMBER (Price, points, N_ ("Points"), -99999, 99999)

static const AcField price_fields[] = { POINTS_FIELD, { NULL } };

static char *
price_verdict (const void *facts, const void *result)
{
  g_autofree char *points = ac_points_text (((const Price *) result)->points);

  return ac_message (N_ ("Character points: %s"), points);
}

typedef struct
{
  int peace_months, combat_months;
} BudgetFacts;

static const AcField budget_fields[] = {
  AC_INT (BudgetFacts, peace_months, N_ ("Months of peace"), 0, 2 * AC_MAX_MONTHS,
          .help = N_ ("In the army, or as a civilian since college")),
  AC_INT (BudgetFacts, combat_months, N_ ("Months of combat"), 0, AC_MAX_MONTHS),
  { NULL },
};

static void
rule_on_budget (AcRuling *ruling, const void *data, void *result)
{
  const BudgetFacts *facts = data;
  int fresh = ac_gurps_budget (0, 0);

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Fresh from college"), fresh);
  ac_test_add (ruling, N_ ("Months of peace, at 1"), ac_gurps_budget (facts->peace_months, 0) - fresh);
  ac_test_add (ruling, N_ ("Months of combat, at 2"), ac_gurps_budget (0, facts->combat_months) - fresh);
  ((Price *) result)->points = ac_test_total (ruling);
}

static const AcRulingType budget_ruling = {
  "gurps.budget",
  N_ ("Starting character points"),
  N_ ("A hundred points, with 1 more for each month of peace and 2 for each month of combat."),
  AC_RECORD (BudgetFacts, budget_fields),
  AC_RECORD (Price, price_fields),
  rule_on_budget,
  price_verdict,
};

static const AcField attribute_fields[] = { AC_ATTRIBUTE_FIELDS (AcAbilities), { NULL } };
static const AcField attribute_price_fields[] = {
  AC_INT (Price, book, N_ ("Book cost"), -99999, 99999),
  POINTS_FIELD,
  { NULL },
};

static void
rule_on_attributes (AcRuling *ruling, const void *data, void *result)
{
  Price *price = result;

  ac_test_begin (ruling, ac_term (N_ ("Book cost")));
  for (const AcField *field = attribute_fields; field->name; field++)
    ac_test_add (ruling, field->label, ac_attribute_cost (ruling->tables, *(int *) ac_field_value (field, data)));
  price->book = ac_test_total (ruling);

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Book cost"), price->book);
  ac_test_add (ruling, N_ ("Points over 80 count again"), ac_attributes_surcharged (price->book) - price->book);
  price->points = ac_test_total (ruling);
}

static const AcRulingType attribute_ruling = {
  "gurps.attribute-cost",
  N_ ("Cost of attributes"),
  N_ ("The book cost of all four, with whatever is over 80 paid twice."),
  AC_RECORD (AcAbilities, attribute_fields),
  AC_RECORD (Price, attribute_price_fields),
  rule_on_attributes,
  price_verdict,
};

typedef struct
{
  AcDifficulty difficulty;
  int attribute, level;
} SkillFacts;

static const AcField skill_fields[] = {
  AC_CHOICE (SkillFacts, difficulty, N_ ("Kind of skill"), ac_difficulty_choices, .initial = AC_MENTAL_AVERAGE),
  AC_INT (SkillFacts, attribute, N_ ("Attribute"), 1, AC_MAX_SKILL, .initial = 10,
          .help = N_ ("DX for a physical skill, IQ for a mental one")),
  AC_INT (SkillFacts, level, N_ ("Level wanted"), 1, AC_MAX_SKILL, .initial = 12),
  { NULL },
};

static void
rule_on_skill (AcRuling *ruling, const void *data, void *result)
{
  const SkillFacts *facts = data;

  ac_test_begin (ruling, ac_choice_term (ac_difficulty_choices, facts->difficulty));
  ac_test_base (ruling, N_ ("Level wanted"), facts->level);
  ac_test_add (ruling, N_ ("Attribute"), -facts->attribute);
  ((Price *) result)->points = ac_skill_cost (ruling->tables, facts->difficulty, ac_test_total (ruling));
}

static const AcRulingType skill_ruling = {
  "gurps.skill-cost",
  N_ ("Cost of a skill"),
  N_ ("By its difficulty, and by how far the level lies from its attribute."),
  AC_RECORD (SkillFacts, skill_fields),
  AC_RECORD (Price, price_fields),
  rule_on_skill,
  price_verdict,
};

static const AcKind *const tables[] = { &attribute_table, &cost_table, &ac_skill_table, NULL };
static const AcRulingType *const rulings[] = {
  &budget_ruling, &attribute_ruling, &skill_ruling, &ac_gurps_contest_ruling, NULL,
};

const AcModule ac_gurps_costs_module = { N_ ("GURPS points and contests"), .tables = tables, .rulings = rulings };
