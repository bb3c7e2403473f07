/* What the army and his schooling require of a character. */
#pragma once

#include "rules/asl/characters/build.h"

#define AC_SPECIALTY_POINTS 8
#define AC_POINTS_A_SCHOOL 4

/* One skill of his templates, taken over all his courses. */
typedef struct
{
  char *skill;
  int level;       /* The highest minimum. */
  int courses_met; /* By its default alone. Each costs a point. */
  double points;
} AcTemplateSkill;

/* A cluster of skills that a college or a trade teaches. */
typedef struct
{
  char *name;
  bool trade;
  GArray *skills; /* char * */
} AcStudyRow;

extern const AcKind ac_template_table, ac_study_table;
extern const AcRulingType ac_template_ruling;

/* Of AcTemplateSkill, in the order taught. */
GArray *ac_build_templates (const AcWorld *tables, const AcBuild *build);

/* Replaces his points for templates with just what they take. */
void ac_build_train (const AcWorld *tables, AcBuild *build);

/* Replaces his points for studies with those that he owes, shared among a cluster. */
void ac_build_study (AcBuild *build, const AcStudyRow *study);

/* Whether points in a skill can count toward studies or schools. */
bool ac_skill_suits (const AcSkillRow *skill, AcPurpose purpose);

bool ac_build_is_graduate (const AcBuild *build);
int ac_build_schools (const AcBuild *build);

/* The fewest points that he must spend on studies, his specialty or schools. */
int ac_build_owed (const AcBuild *build, AcPurpose purpose);
