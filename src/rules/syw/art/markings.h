/* The signs that show how the war stands, drawn on a plate. Each `box` is a square. */
#pragma once

#include "view/drawing.h"

typedef struct
{
  AcRgb colour;
  bool crowned, secret;
  const char *value, *word; /* Either may be NULL. */
} AcSywPrize;

/* They run leftwards from the top right corner, and then on a new line. `used` starts at zero for each square. */
void ac_syw_mark_objective (AcDrawing *plate, AcRect box, AcVec *used, AcSywPrize prize);

/* The southern side's hatching leans the other way, and its scouts' mark stands apart from the northern one's. */
void ac_syw_mark_occupied (AcDrawing *plate, AcRect box, AcRgb colour, bool southern);
void ac_syw_mark_scouted (AcDrawing *plate, AcRect box, AcRgb colour, bool southern);

void ac_syw_mark_flipped (AcDrawing *plate, AcRect box);
void ac_syw_mark_battle (AcDrawing *plate, AcRect box);
void ac_syw_mark_lit (AcDrawing *plate, AcRect box, AcRgb colour, bool chosen, const char *caption);

/* An arrow through two or more AcVec, which stops short of a block at the last. */
void ac_syw_mark_march (AcDrawing *plate, const GArray *way, AcRgb colour);
