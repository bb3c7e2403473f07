/* The grid as an engraved and hand-tinted sheet. The same grid always gives the same map. */
#pragma once

#include "umpire/system.h"

/* Gives the very same drawing again for as long as the grid and the sides' colours stay as they are. */
AcDrawing *ac_syw_period_map (const AcView *view);

/* Only the homelands' tints and the squares' lines, numbers and modifiers. */
void ac_syw_lay_grid_over_picture (AcDrawing *plate, const AcView *view);
