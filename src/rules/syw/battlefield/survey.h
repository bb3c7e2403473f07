/* Makes up the terrain of a square. */
#pragma once

#include "rules/syw/battlefield/piece.h"

/* The corner that is kept clear for the arrow. */
#define AC_SYW_ARROW_CORNER ((AcVec){ 11, 17 })

/* Of AcSywPiece. The same square, modifiers and `variant` always give the same table. */
GArray *ac_syw_survey (int square, int terrain, int river, int variant);

/* The first part of that: any river, and then roads, each from an edge to another edge or to an earlier road. */
void ac_syw_survey_courses (GArray *pieces, GRand *chance, bool river, int roads);
