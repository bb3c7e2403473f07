/* A side's objectives for the operation: places to take or to hold. */
#pragma once

#include "umpire/system.h"

typedef enum
{
  AC_AIM_TAKE,
  AC_AIM_HOLD
} AcAim;

typedef enum
{
  AC_OBJECTIVE_BY_THE_MAP,
  AC_OBJECTIVE_ACHIEVED,
  AC_OBJECTIVE_NOT_ACHIEVED
} AcObjectiveRuling;

typedef struct
{
  AcEntity entity;
  int operation; /* Its number. Those of earlier operations no longer count. */
  char *name;    /* May be empty. */
  AcPoint at;
  int metres; /* How near is there. */
  AcAim aim;
  int days; /* Of the operation, that it must be held for. */
  AcObjectiveRuling ruling;
  bool reached; /* The side's own troops have stood there. */
  bool lost;    /* The enemy has stood there since. The side is not told. */
} AcObjective;

extern const AcKind ac_objective_kind;
extern const AcCommand ac_asl_add_objective, ac_asl_edit_objective, ac_asl_remove_objective;

/* Whether it is of this operation, and on the map in use. */
bool ac_objective_is_current (const AcWorld *world, const AcObjective *objective);

/* In a side's view, this is what the side believes. */
bool ac_objective_is_achieved (const AcWorld *world, const AcObjective *objective);

/* The campaign's day to the end of which it must be held. */
int ac_objective_last_day (const AcWorld *world, const AcObjective *objective);

/* A message: its name, or else where it is. */
char *ac_objective_name (const AcWorld *world, const AcObjective *objective);

/* A message, such as "Take Varenne". */
char *ac_objective_text (const AcWorld *world, const AcObjective *objective);

bool ac_operation_has_objectives (const AcWorld *world);

/* False if the side has none. */
bool ac_objectives_achieved (const AcWorld *world, AcId side);

/* Notes who now stands on each. */
void ac_objectives_keep_up (AcUmpire *umpire);
