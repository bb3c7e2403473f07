/* What a character's points have been spent on. */
#pragma once

#include "rules/gurps/skills.h"

/* In order of command. */
typedef enum
{
  AC_E7,
  AC_E8,
  AC_E9,
  AC_CWO1,
  AC_CWO2,
  AC_CWO3,
  AC_O1,
  AC_O2,
  AC_O3,
  AC_O4,
  AC_O5,
  AC_O6,
  AC_O7,
} AcGrade;

typedef enum
{
  AC_BRANCH_INFANTRY,
  AC_BRANCH_CAVALRY,
  AC_BRANCH_ARMOUR
} AcBranch;

typedef enum
{
  AC_SABRE,
  AC_SPEAR,
  AC_LANCE
} AcCavalryArm;

/* An advantage; or with negative points, a disadvantage. */
typedef struct
{
  char *name;
  int points;
  AcId patron; /* A retired character, who halves the cost. */
} AcTrait;

typedef struct
{
  AcGrade grade;
  AcGrade first_grade; /* What his points paid for. Promotion changes only `grade`. */
  AcBranch branch;
  AcCavalryArm arm;
  char *enemy; /* The nation whose army he has studied. */
  int peace_months, combat_months, civilian_months;
  int combat_years;   /* Those with any combat, if that is more than his months of it must span. */
  int campaign_years; /* At war since play began. They bring no points. */
  bool veteran;       /* He completed an operation before play began. */
  bool home_defence;
  int st, dx, iq, ht;
  bool imported;  /* He then owes no templates, */
  int allowance;  /* and has these points beyond his budget. */
  GArray *traits; /* AcTrait */
  GArray *skills; /* AcSkillLine */
} AcBuild;

typedef struct
{
  AcGrade grade;
  int level;       /* Of Military Rank. */
  int usual_years; /* Of service, for a ready-made character. */
} AcGradeRow;

/* clang-format off */
#define AC_BUILD_FIELDS \
  AC_CHOICE (AcBuild, grade, N_("Rank"), ac_grade_choices, .initial = AC_O1), \
  AC_CHOICE (AcBuild, branch, N_("Branch"), ac_branch_choices), \
  AC_CHOICE (AcBuild, arm, N_("Cavalry weapon"), ac_cavalry_arm_choices, .only_if = "branch=cavalry"), \
  AC_TEXT (AcBuild, enemy, N_("Enemy army studied")), \
  AC_INT (AcBuild, peace_months, N_("Months of peacetime service"), 0, AC_MAX_MONTHS), \
  AC_INT (AcBuild, combat_months, N_("Months of combat"), 0, AC_MAX_MONTHS), \
  AC_INT (AcBuild, civilian_months, N_("Months as a civilian after college"), 0, AC_MAX_MONTHS), \
  AC_INT (AcBuild, combat_years, N_("Years that saw any combat"), 0, 50), \
  AC_INT (AcBuild, campaign_years, N_("Years at war since play began"), 0, 50), \
  AC_BOOL (AcBuild, veteran, N_("Has already completed an operation")), \
  AC_BOOL (AcBuild, home_defence, N_("Serves in home defence")), \
  AC_ATTRIBUTE_FIELDS (AcBuild), \
  AC_RECORDS (AcBuild, traits, N_("Advantages and disadvantages"), &ac_trait_record), \
  AC_RECORDS (AcBuild, skills, N_("Skills"), &ac_skill_line_record)
/* clang-format on */

extern const AcChoice ac_grade_choices[], ac_branch_choices[], ac_cavalry_arm_choices[];
extern const AcRecord ac_trait_record, ac_build_record;
extern const AcKind ac_grade_table;

const AcGradeRow *ac_grade (const AcWorld *tables, AcGrade grade);

/* It borrows the skills. */
AcAbilities ac_build_abilities (const AcBuild *build);
int ac_build_skill (const AcWorld *tables, const AcBuild *build, const char *skill);

/* Whole years in the army before play began, and how many of his years there saw any combat. */
int ac_build_service_years (const AcBuild *build);
int ac_build_combat_years (const AcBuild *build);

/* Adds to the line with this name and purpose, or to a new one. */
AcSkillLine *ac_build_spend (AcBuild *build, const char *skill, AcPurpose purpose, double points);
double ac_build_points_in (const AcBuild *build, const char *skill, AcPurpose purpose);
double ac_build_spent_on (const AcBuild *build, AcPurpose purpose);
void ac_build_forget (AcBuild *build, AcPurpose purpose);

/* The name of each skill that has points, once, in alphabetical order. The names are borrowed. */
GPtrArray *ac_build_skill_names (const AcBuild *build);
