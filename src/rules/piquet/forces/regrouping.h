/* Splitting and merging command groups. A side may do it for a while after a Deployment card; the referee always may.
 */
#pragma once

#include "rules/piquet/forces/forces.h"

/* Splitting takes `name`. Merging and transferring take `into`. */
typedef struct
{
  AcId unit, into;
  GArray *regiments; /* AcId */
  char *name;
} AcPqRegroupArgs;

extern const AcCommand ac_pq_split, ac_pq_merge, ac_pq_transfer;

/* Moves one regiment, with no checks, and tells the chapters. */
void ac_pq_move_regiment (AcUmpire *umpire, AcId regiment, AcId into);

/* Whether two groups stand near enough to exchange regiments. */
bool ac_pq_are_together (const AcWorld *world, const AcUnit *one, const AcUnit *other);

/* The first group that stands with this one, or AC_NO_ID. */
AcId ac_pq_companion_of (const AcWorld *world, const AcUnit *group);

bool ac_pq_may_regroup (const AcWorld *world, AcId side);
void ac_pq_allow_regrouping (AcUmpire *umpire, AcId side);
void ac_pq_plan_regrouping (const AcView *view, AcAgenda *agenda);
