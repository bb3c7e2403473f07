#include "rules/asl/characters/training.h"

#define GRADUATE_POINTS 21
#define TRADE_POINTS 10
#define YEARS_A_SCHOOL 4

/* The branches come first, as in AcBranch. */
typedef enum
{
  BASIC_COURSE = AC_BRANCH_ARMOUR + 1,
  LEADER_COURSE
} Course;

static const AcChoice course_choices[] = {
  { "infantry", N_ ("Infantry") }, { "cavalry", N_ ("Cavalry") }, { "armour", NC_ ("arm", "Armour") },
  { "basic", N_ ("Basic") },       { "leader", N_ ("Leader") },   { NULL },
};

typedef struct
{
  Course course;
  char *skill;
  int level;
  bool nco_only;
} Lesson;

static const AcField lesson_fields[] = {
  AC_CHOICE (Lesson, course, N_ ("Course"), course_choices),
  AC_TEXT (Lesson, skill, N_ ("Skill"), AC_REQUIRED),
  AC_INT (Lesson, level, N_ ("Level"), 1, AC_MAX_SKILL, .initial = 10),
  AC_BOOL (Lesson, nco_only, N_ ("For NCOs only")),
  { NULL },
};
static const AcRecord lesson_record = AC_RECORD (Lesson, lesson_fields);
static const AcField template_table_fields[] = AC_TABLE_FIELDS (&lesson_record);

const AcKind ac_template_table = { "asl.templates", AC_SEEN_BY_ALL, AC_RECORD (AcTable, template_table_fields),
                                   .title = N_ ("Training Templates") };

static const AcField skill_item = { "skills", N_ ("Skill"), .type = AC_FIELD_TEXT, AC_REQUIRED };
static const AcField study_fields[] = {
  AC_TEXT (AcStudyRow, name, N_ ("Name"), AC_REQUIRED),
  AC_BOOL (AcStudyRow, trade, N_ ("A trade")),
  AC_LIST (AcStudyRow, skills, N_ ("Skills"), &skill_item, AC_REQUIRED),
  { NULL },
};
static const AcRecord study_record = AC_RECORD (AcStudyRow, study_fields);
static const AcField study_table_fields[] = AC_TABLE_FIELDS (&study_record);

const AcKind ac_study_table = { "asl.studies", AC_SEEN_BY_ALL, AC_RECORD (AcTable, study_table_fields),
                                .title = N_ ("Academic Studies") };

bool
ac_skill_suits (const AcSkillRow *skill, AcPurpose purpose)
{
  if (purpose == AC_FOR_STUDIES)
    return !skill->military || skill->difficulty >= AC_MENTAL_EASY;
  return purpose != AC_FOR_SCHOOLS || skill->military;
}

bool
ac_build_is_graduate (const AcBuild *build)
{
  return build->first_grade >= AC_O1;
}

int
ac_build_schools (const AcBuild *build)
{
  return ac_build_service_years (build) / YEARS_A_SCHOOL;
}

int
ac_build_owed (const AcBuild *build, AcPurpose purpose)
{
  if (build->imported)
    return 0;
  switch (purpose)
    {
    case AC_FOR_STUDIES:
      return ac_build_is_graduate (build) ? GRADUATE_POINTS : TRADE_POINTS;
    case AC_FOR_SPECIALTY:
      return AC_SPECIALTY_POINTS;
    case AC_FOR_SCHOOLS:
      return ac_build_schools (build) * AC_POINTS_A_SCHOOL;
    default:
      return 0;
    }
}

static bool
attends (const AcBuild *build, const Lesson *lesson)
{
  return (lesson->course >= BASIC_COURSE || lesson->course == (Course) build->branch)
         && !(lesson->nco_only && ac_build_is_graduate (build));
}

/* Two lessons leave the skill to him. */
static char *
skill_taught (const AcBuild *build, const Lesson *lesson)
{
  static const char *const arms[] = { AC_SKILL_FENCING, AC_SKILL_SPEAR, AC_SKILL_LANCE };

  if (ac_name_is_of (lesson->skill, AC_SKILL_ENEMY_ARMY) && ac_has_text (build->enemy))
    return ac_army_skill_name (build->enemy);
  return g_strdup (ac_name_is_of (lesson->skill, AC_SKILL_FENCING) ? arms[build->arm] : lesson->skill);
}

static void
clear_template_skill (gpointer data)
{
  g_free (((AcTemplateSkill *) data)->skill);
}

static AcTemplateSkill *
entry_for (GArray *templates, const char *skill)
{
  AC_EACH_MUTABLE (AcTemplateSkill, entry, templates)
    if (g_ascii_strcasecmp (entry->skill, skill) == 0)
      return entry;

  AcTemplateSkill *added = ac_array_grow (templates);
  added->skill = g_strdup (skill);
  return added;
}

GArray *
ac_build_templates (const AcWorld *tables, const AcBuild *build)
{
  GArray *templates = ac_array_new (sizeof (AcTemplateSkill), clear_template_skill);
  AcAbilities who = ac_build_abilities (build);

  AC_EACH (Lesson, lesson, ac_table_rows (tables, &ac_template_table))
    if (attends (build, lesson))
      {
        g_autofree char *skill = skill_taught (build, lesson);
        AcTemplateSkill *entry = entry_for (templates, skill);
        int natural = ac_skill_natural_level (tables, &who, skill);

        entry->level = MAX (entry->level, lesson->level);
        entry->courses_met += natural >= lesson->level;
        entry->points =
            entry->courses_met + (natural >= entry->level ? 0 : ac_skill_price (tables, &who, skill, entry->level));
      }
  return templates;
}

void
ac_build_train (const AcWorld *tables, AcBuild *build)
{
  g_autoptr (GArray) templates = ac_build_templates (tables, build);

  ac_build_forget (build, AC_FOR_TEMPLATES);
  AC_EACH (AcTemplateSkill, entry, templates)
    ac_build_spend (build, entry->skill, AC_FOR_TEMPLATES, entry->points);
}

void
ac_build_study (AcBuild *build, const AcStudyRow *study)
{
  ac_build_forget (build, AC_FOR_STUDIES);
  for (int left = ac_build_owed (build, AC_FOR_STUDIES), turn = 0; left > 0; left -= 2, turn++)
    ac_build_spend (build, g_array_index (study->skills, char *, turn % study->skills->len), AC_FOR_STUDIES,
                    MIN (left, 2));
}

static const AcField fact_fields[] = {
  AC_CHOICE (AcBuild, grade, N_ ("Rank"), ac_grade_choices, .initial = AC_O1),
  AC_CHOICE (AcBuild, branch, N_ ("Branch"), ac_branch_choices),
  AC_CHOICE (AcBuild, arm, N_ ("Cavalry weapon"), ac_cavalry_arm_choices, .only_if = "branch=cavalry"),
  AC_INT (AcBuild, peace_months, N_ ("Months of service"), 0, AC_MAX_MONTHS),
  AC_ATTRIBUTE_FIELDS (AcBuild),
  { NULL },
};

typedef struct
{
  double templates, points;
} Cost;

static const AcField result_fields[] = {
  AC_NUMBER (Cost, templates, N_ ("Templates"), 0, 99999),
  AC_NUMBER (Cost, points, N_ ("All compulsory skills"), 0, 99999),
  { NULL },
};

static void
rule_on_templates (AcRuling *ruling, const void *facts, void *result)
{
  AcBuild build = *(const AcBuild *) facts;
  Cost *cost = result;

  build.first_grade = build.grade;
  g_autoptr (GArray) templates = ac_build_templates (ruling->tables, &build);

  ac_test_begin (ruling, ac_term (N_ ("Templates")));
  AC_EACH (AcTemplateSkill, entry, templates)
    {
      g_autofree char *points = ac_points_text (entry->points);

      ac_test_show (ruling, entry->skill, N_ ("%s for level %d"), points, entry->level);
      cost->templates += entry->points;
    }
  ac_test_begin (ruling, ac_term (N_ ("Besides")));
  for (AcPurpose purpose = AC_FOR_STUDIES; purpose < AC_N_PURPOSES; purpose++)
    ac_test_add (ruling, ac_purpose_choices[purpose].label, ac_build_owed (&build, purpose));
  cost->points = cost->templates + ac_test_total (ruling);
}

static char *
verdict (const void *facts, const void *result)
{
  g_autofree char *points = ac_points_text (((const Cost *) result)->points);

  return ac_message (N_ ("Compulsory skills cost %s points"), points);
}

const AcRulingType ac_template_ruling = {
  "asl.template-cost",
  N_ ("Cost of compulsory skills"),
  N_ ("Basic, branch and leader training each demand minimum skills. This adds up the points that it takes to reach "
      "them from a character’s attributes, and those for his studies, specialty and schools."),
  AC_RECORD (AcBuild, fact_fields),
  AC_RECORD (Cost, result_fields),
  rule_on_templates,
  verdict,
};
