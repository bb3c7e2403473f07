#include "rules/asl/characters/build.h"

const AcChoice ac_grade_choices[] = {
  { "e7", N_ ("Platoon sergeant") },
  { "e8", N_ ("First sergeant") },
  { "e9", N_ ("Sergeant major") },
  { "cwo1", N_ ("Warrant officer 1") },
  { "cwo2", N_ ("Warrant officer 2") },
  { "cwo3", N_ ("Warrant officer 3") },
  { "o1", N_ ("Second lieutenant") },
  { "o2", N_ ("First lieutenant") },
  { "o3", N_ ("Captain") },
  { "o4", N_ ("Major") },
  { "o5", N_ ("Lieutenant colonel") },
  { "o6", N_ ("Colonel") },
  { "o7", N_ ("Brigadier") },
  { NULL },
};

const AcChoice ac_branch_choices[] = {
  { "infantry", N_ ("Infantry") },
  { "cavalry", N_ ("Cavalry") },
  { "armour", NC_ ("arm", "Armour") },
  { NULL },
};

const AcChoice ac_cavalry_arm_choices[] = {
  { "sabre", N_ ("Sabre") },
  { "spear", N_ ("Spear") },
  { "lance", N_ ("Lance") },
  { NULL },
};

static const AcField trait_fields[] = {
  AC_TEXT (AcTrait, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcTrait, points, N_ ("Points"), -999, 999),
  AC_REF (AcTrait, patron, N_ ("Retired character"), "asl.character", .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcRecord ac_trait_record = AC_RECORD (AcTrait, trait_fields);

static const AcField build_fields[] = {
  AC_BUILD_FIELDS,
  AC_CHOICE (AcBuild, first_grade, N_ ("First rank"), ac_grade_choices, .initial = AC_O1, .unlisted = true),
  AC_BOOL (AcBuild, imported, N_ ("Imported"), .unlisted = true),
  AC_INT (AcBuild, allowance, N_ ("Points that he came with"), 0, G_MAXINT / 2, .unlisted = true),
  { NULL },
};

const AcRecord ac_build_record = AC_RECORD (AcBuild, build_fields);

static const AcField grade_fields[] = {
  AC_CHOICE (AcGradeRow, grade, N_ ("Rank"), ac_grade_choices),
  AC_INT (AcGradeRow, level, N_ ("Level of Military Rank"), 1, 8, .initial = 1),
  AC_INT (AcGradeRow, usual_years, N_ ("Usual years of service"), 0, 50),
  { NULL },
};
static const AcRecord grade_record = AC_RECORD (AcGradeRow, grade_fields);
static const AcField grade_table_fields[] = AC_TABLE_FIELDS (&grade_record);

const AcKind ac_grade_table = { "asl.grades", AC_SEEN_BY_ALL, AC_RECORD (AcTable, grade_table_fields),
                                ac_table_check_choices, .title = N_ ("Ranks") };

const AcGradeRow *
ac_grade (const AcWorld *tables, AcGrade grade)
{
  return ac_table_row (tables, &ac_grade_table, grade);
}

AcAbilities
ac_build_abilities (const AcBuild *build)
{
  return (AcAbilities){ build->st, build->dx, build->iq, build->ht, build->skills };
}

int
ac_build_skill (const AcWorld *tables, const AcBuild *build, const char *skill)
{
  AcAbilities abilities = ac_build_abilities (build);

  return ac_skill_level (tables, &abilities, skill);
}

int
ac_build_service_years (const AcBuild *build)
{
  return (build->peace_months + build->combat_months) / 12;
}

int
ac_build_combat_years (const AcBuild *build)
{
  return MAX (build->combat_years, (build->combat_months + 11) / 12);
}

AcSkillLine *
ac_build_spend (AcBuild *build, const char *skill, AcPurpose purpose, double points)
{
  AC_EACH_MUTABLE (AcSkillLine, line, build->skills)
    if (line->purpose == purpose && g_ascii_strcasecmp (line->name, skill) == 0)
      {
        line->points += points;
        return line;
      }

  AcSkillLine *added = ac_records_add (&build->skills, &ac_skill_line_record);
  ac_set_text (&added->name, skill);
  added->purpose = purpose;
  added->points = points;
  return added;
}

double
ac_build_points_in (const AcBuild *build, const char *skill, AcPurpose purpose)
{
  double points = 0;

  AC_EACH (AcSkillLine, line, build->skills)
    if (line->purpose == purpose && g_ascii_strcasecmp (line->name, skill) == 0)
      points += line->points;
  return points;
}

double
ac_build_spent_on (const AcBuild *build, AcPurpose purpose)
{
  double points = 0;

  AC_EACH (AcSkillLine, line, build->skills)
    if (line->purpose == purpose)
      points += line->points;
  return points;
}

void
ac_build_forget (AcBuild *build, AcPurpose purpose)
{
  for (guint i = ac_length (build->skills); i > 0; i--)
    if (g_array_index (build->skills, AcSkillLine, i - 1).purpose == purpose)
      ac_records_remove (build->skills, &ac_skill_line_record, i - 1);
}

static int
alphabetically (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
ac_build_skill_names (const AcBuild *build)
{
  GPtrArray *names = g_ptr_array_new ();

  AC_EACH (AcSkillLine, line, build->skills)
    g_ptr_array_add (names, line->name);
  g_ptr_array_sort (names, alphabetically);
  for (guint i = names->len; i > 1; i--)
    if (alphabetically (&names->pdata[i - 2], &names->pdata[i - 1]) == 0)
      g_ptr_array_remove_index (names, i - 1);
  return names;
}
