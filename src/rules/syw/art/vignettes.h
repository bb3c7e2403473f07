/* The engraver's little pictures, seen from the south and lit from the west. Each stands on the point `at`. */
#pragma once

#include "view/drawing.h"

void ac_syw_draw_tree (AcDrawing *plate, AcVec at, double height);
void ac_syw_draw_fir (AcDrawing *plate, AcVec at, double height);
void ac_syw_draw_hill (AcDrawing *plate, AcVec at, double height);
void ac_syw_draw_tuft (AcDrawing *plate, AcVec at, bool marshy);

/* These lie about `at`. */
void ac_syw_draw_fields (AcDrawing *plate, AcVec at, double size);
void ac_syw_draw_wash (AcDrawing *plate, AcVec at, double size, AcPaint paint);
void ac_syw_draw_fortress (AcDrawing *plate, AcVec at);

void ac_syw_draw_town (AcDrawing *plate, AcVec at);
