/* What lies in the squares: fields and roads in easy country, woods in middling, hills and marsh in hard. */
#pragma once

#include "rules/syw/grid.h"

void ac_syw_draw_country (AcDrawing *plate, const AcWorld *world);

/* Where a square's town stands, with its name beneath. */
AcVec ac_syw_town_site (const AcWorld *world, int square);
