/* Distinction Points, and the table of the other figures that a career goes by. */
#pragma once

#include "umpire/ruling.h"

typedef enum
{
  AC_FOR_SURVIVING,
  AC_FOR_OBJECTIVES,
  AC_FOR_LIGHT_LOSSES,
  AC_FOR_INFLICTING_MORE,
  AC_FOR_OPERATIONAL_RECON,
  AC_FOR_TACTICAL_RECON,
  AC_FOR_A_PRISONER,
  AC_FOR_A_HEROIC_ACTION,
  AC_REVIEW_EVERY,
  AC_POINTS_A_BATTLE,
  AC_POINTS_AN_OPERATION,
  AC_DISABLED_AT,
  AC_HOSPITAL_CARE,
} AcCareerItem;

typedef struct
{
  bool survived;
  bool commander, objectives_met, light_losses, inflicted_more;
  bool operational_recon, tactical_recon, prisoner;
  int heroic_actions;
} AcDistinctionFacts;

typedef struct
{
  int points;
} AcDistinction;

extern const AcKind ac_career_table;
extern const AcRulingType ac_distinction_ruling;

int ac_career_value (const AcWorld *tables, AcCareerItem item);

/* A message that lists what earns the points, or NULL if nothing does. */
char *ac_distinction_grounds (const AcDistinctionFacts *facts);
