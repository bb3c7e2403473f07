/* The faces of the cards, as drawings for the screen and for paper. */
#pragma once

#include "rules/piquet/turn/deck.h"
#include "view/card-art.h"

/* In the reader's language: a sentence on what it does. */
const char *ac_pq_card_effect (AcPqCard card);

/* `owner` goes at its foot, and may be NULL. */
AcDrawing *ac_pq_card_face (AcPqCard card, AcRgb colour, const char *owner);
AcDrawing *ac_pq_card_back (AcRgb colour);

/* Draws a card's emblem within a square. */
void ac_pq_draw_emblem (AcDrawing *drawing, AcPqCard card, AcRgb colour, AcVec corner, double size);

extern const AcSheetType ac_pq_deck_sheet;
