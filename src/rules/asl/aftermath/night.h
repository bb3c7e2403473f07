/* What a night brings an element: supplies, and replacements for what it has lost. */
#pragma once

#include "umpire/umpire.h"

extern const AcCommand ac_asl_supply;

/* Call it as the day ends, while the orders still say who marched. */
void ac_pass_night (AcUmpire *umpire);

/* Brings up the replacements of any nights that passed while an element's battle waited. */
void ac_make_up_nights (AcUmpire *umpire, AcId unit);
