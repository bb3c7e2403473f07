/* Where a new regiment's base dice come from: Ready, or a D20 on a table that the referee enters. */
#pragma once

#include "rules/piquet/forces/forces.h"

extern const AcKind ac_pq_rating_rule_kind, ac_pq_ratings_table;
extern const AcRulingType ac_pq_rating_ruling;
extern const AcCommand ac_pq_set_ratings, ac_pq_rate_group;

bool ac_pq_rolls_ratings (const AcWorld *world);
void ac_pq_roll_rating (AcUmpire *umpire, AcId regiment);

/* ac_pq_raise_regiment, with its rating rolled if the campaign does that. */
AcPqRegiment *ac_pq_raise_rated (AcUmpire *umpire, AcId group, const char *name, AcPqArm arm, int stands);
