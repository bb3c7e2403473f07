/* The grid as an engraved and hand-tinted sheet. The same grid always gives the same map. */
#pragma once

#include "umpire/system.h"

/* Gives the very same drawing again for as long as the grid and the sides' colours stay as they are. */
AcDrawing *ac_syw_period_map (const AcView *view);

/* Only the squares' lines, numbers and modifiers, on a plate. */
void ac_syw_rule_squares (AcDrawing *plate, const AcWorld *world);
