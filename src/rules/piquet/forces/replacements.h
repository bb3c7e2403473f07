/* Stands that come back, and stands that fill the gaps. */
#pragma once

#include "rules/piquet/forces/forces.h"

typedef struct
{
  AcId regiment, unit, side;
  AcPqArm arm;
  int stands;
  char *name;
} AcPqPoolArgs;

extern const AcRulingType ac_pq_replacements_ruling;
extern const AcCommand ac_pq_replace, ac_pq_raise_from_pool, ac_pq_winter_quarters, ac_pq_release;

/* How many stands it lacks that its own wounded will not make up. */
int ac_pq_gaps (const AcPqRegiment *regiment);

/* How many stands the pool could give it now. */
int ac_pq_can_replace (const AcWorld *world, const AcPqRegiment *regiment);

/* What it would carry into its next battle for replacements, if it took that many more. */
AcPqSteps ac_pq_replacement_cost (const AcPqRegiment *regiment, int stands);

void ac_pq_return_wounded (AcUmpire *umpire);
void ac_pq_plan_pool (const AcView *view, AcAgenda *agenda);
void ac_pq_draft_pool (const AcView *view, GArray *drafts);
void ac_pq_offer_pool (const AcView *view, const AcCommand *command, AcChoices *choices);
