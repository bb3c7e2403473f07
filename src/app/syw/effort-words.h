#pragma once

#include "rules/syw/army.h"

/* What one effort of a plan would come to, with any cost in National Will. */
char *ac_effort_words (const AcWorld *world, const AcSywArmy *army, const AcSywPlan *plan, int index);
