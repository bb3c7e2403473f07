/* The faces of the cards, as drawings for the screen and for paper. */
#pragma once

#include "rules/upfront/cards/state.h"
#include "view/card-art.h"

/* `number` goes at its foot, unless it is 0. */
AcDrawing *ac_uf_draw_face (AcUfFace face, int number);
AcDrawing *ac_uf_draw_back (AcRgb colour);

/* In the reader's language: each use that the rules give the card, other than discarding it. */
GStrv ac_uf_face_uses (AcUfFace face);

/* A side's cards and its rule for discards, for a sheet or a report. */
void ac_uf_add_hand (const AcWorld *world, AcId side, GPtrArray *blocks);

extern const AcSheetType ac_uf_hand_sheet;
