/* The eight heroic actions: a task check, and then a GURPS skill roll. */
#pragma once

#include "umpire/ruling.h"

typedef enum
{
  AC_HEROIC_FIRE,
  AC_HEROIC_DIRECT_WEAPON,
  AC_HEROIC_RALLY,
  AC_HEROIC_CLOSE_COMBAT,
  AC_HEROIC_DIRECT_ORDNANCE,
  AC_HEROIC_ENGINEERING,
  AC_HEROIC_DRIVE,
  AC_HEROIC_REPAIR,
  AC_N_HEROIC_ACTIONS
} AcHeroicAction;

typedef enum
{
  AC_HEROIC_SUCCESS,
  AC_HEROIC_FAILURE,
  AC_HEROIC_PINNED
} AcHeroicOutcome;

typedef struct
{
  AcHeroicAction action;
  int morale;
  bool wounded;
  char *skill_name;
  int skill, modifier;
} AcHeroicFacts;

typedef struct
{
  AcHeroicOutcome outcome;
} AcHeroicResult;

/* Both are marked with N_(). */
typedef struct
{
  const char *conditions, *effect;
} AcHeroicTerms;

extern const AcChoice ac_heroic_action_choices[], ac_heroic_outcome_choices[];
extern const AcKind ac_heroic_skill_table;
extern const AcRulingType ac_heroic_ruling;

AcHeroicTerms ac_heroic_terms (AcHeroicAction action);

/* Of char *: the skills, or families of skills, that will serve. */
const GArray *ac_heroic_skills (const AcWorld *tables, AcHeroicAction action);
