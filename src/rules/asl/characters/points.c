#include "rules/asl/characters/points.h"

#define POINTS_A_RANK_LEVEL 5
#define HAZARDOUS_DUTY (-20)

static const AcChoice caution_choices[] = {
  { "none", N_ ("None") },
  { "career", N_ ("May harm a career") },
  { "crippling", N_ ("Barred but in home defence") },
  { "disorder", N_ ("Barred") },
  { "worthless", N_ ("Gives no points") },
  { NULL },
};

static const AcField row_fields[] = {
  AC_TEXT (AcTraitRow, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcTraitRow, points, N_ ("Points"), -999, 999, .help = N_ ("Check against your rulebook")),
  AC_CHOICE (AcTraitRow, caution, N_ ("Caution"), caution_choices),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcTraitRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_trait_table = { "asl.traits", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                .title = N_ ("Advantages and Disadvantages") };

/* By the start of its name, so that "Dependents (two)" and "Unluckiness" are known. */
const AcTraitRow *
ac_trait_find (const AcWorld *tables, const char *name)
{
  AC_EACH (AcTraitRow, row, ac_table_rows (tables, &ac_trait_table))
    if (g_ascii_strncasecmp (name, row->name, strlen (row->name)) == 0)
      return row;
  return NULL;
}

AcCaution
ac_trait_caution (const AcWorld *tables, const AcTrait *trait)
{
  const AcTraitRow *row = ac_trait_find (tables, trait->name);

  return row ? row->caution : AC_NO_CAUTION;
}

bool
ac_trait_is_patron (const AcTrait *trait)
{
  return ac_name_is_of (trait->name, AC_PATRON);
}

char *
ac_trait_title (const AcWorld *world, const AcTrait *trait)
{
  const AcEntity *patron = ac_world_get (world, NULL, trait->patron);

  return patron ? g_strdup_printf (_ ("%s: %s, retired"), trait->name, ac_entity_name (patron))
                : g_strdup (trait->name);
}

int
ac_trait_cost (const AcWorld *tables, const AcTrait *trait)
{
  if (ac_trait_caution (tables, trait) == AC_WORTHLESS)
    return 0;
  return trait->patron && trait->points > 0 ? (trait->points + 1) / 2 : trait->points;
}

int
ac_rank_cost (const AcWorld *tables, AcGrade grade)
{
  return ac_grade (tables, grade)->level * POINTS_A_RANK_LEVEL;
}

AcPoints
ac_build_points (const AcWorld *tables, const AcBuild *build, int earned)
{
  AcPoints points = {
    .budget = ac_gurps_budget (build->peace_months + build->civilian_months, build->combat_months) + earned
              + build->allowance,
    .attributes = ac_attribute_cost (tables, build->st) + ac_attribute_cost (tables, build->dx)
                  + ac_attribute_cost (tables, build->iq) + ac_attribute_cost (tables, build->ht),
    .rank = ac_rank_cost (tables, build->first_grade),
    .duty = HAZARDOUS_DUTY,
  };

  points.surcharge = ac_attributes_surcharged (points.attributes) - points.attributes;
  AC_EACH (AcTrait, trait, build->traits)
    *(trait->points < 0 ? &points.disadvantages : &points.advantages) += ac_trait_cost (tables, trait);
  for (AcPurpose purpose = 0; purpose < AC_N_PURPOSES; purpose++)
    points.skills[purpose] = ac_build_spent_on (build, purpose);

  g_autoptr (GArray) lines = ac_points_lines (&points);
  AC_EACH (AcPointsLine, line, lines)
    points.spent += line->points;
  points.left = points.budget - points.spent;
  return points;
}

GArray *
ac_points_lines (const AcPoints *points)
{
  const AcPointsLine lines[] = {
    { N_ ("Attributes"), points->attributes },
    { N_ ("Surcharge over 80"), points->surcharge },
    { N_ ("Military Rank"), points->rank },
    { N_ ("Hazardous duty"), points->duty },
    { N_ ("Advantages"), points->advantages },
    { N_ ("Disadvantages"), points->disadvantages },
    { N_ ("Templates"), points->skills[AC_FOR_TEMPLATES] },
    { N_ ("Studies"), points->skills[AC_FOR_STUDIES] },
    { N_ ("Specialty"), points->skills[AC_FOR_SPECIALTY] },
    { N_ ("Schools"), points->skills[AC_FOR_SCHOOLS] },
    { N_ ("Other skills"), points->skills[AC_FREE_CHOICE] },
  };

  return g_array_append_vals (ac_array_new (sizeof (AcPointsLine), NULL), lines, G_N_ELEMENTS (lines));
}
