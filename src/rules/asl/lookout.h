#pragma once

#include "rules/core/march.h"

/* A third more than the contact range. */
int ac_asl_usual_sight (const AcWorld *world);

/* Reports what the columns, an array of AcColumn, see of each other between two times. */
void ac_asl_keep_lookout (AcUmpire *umpire, const GArray *columns, int from, double until);
