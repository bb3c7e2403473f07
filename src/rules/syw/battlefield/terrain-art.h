/* Terrain as an engraver would show it. Each kind has a texture of its own, so that none depends on its colour. */
#pragma once

#include "rules/syw/battlefield/piece.h"
#include "view/drawing.h"

/* Draws on the table's own measures. Trees stand upright once a table that is to be `turned` has been turned. */
void ac_syw_draw_terrain (AcDrawing *drawing, const GArray *pieces, bool turned);

/* How many stand in a village, clear of the roads and the river among `pieces`. */
int ac_syw_village_buildings (const AcSywPiece *village, const GArray *pieces);
