/* What the faces of playing cards are drawn with. */
#pragma once

#include "view/drawing.h"

#define AC_FACE_WIDTH 150
#define AC_FACE_HEIGHT 210
#define AC_RGB_CARD 0xfbf6e9U

AcDrawing *ac_blank_face (void);

/* A rounded box, `inset` from the edges. */
void ac_draw_face_frame (AcDrawing *drawing, AcPen pen, double inset, double radius);

/* Centres lines of about `letters` each on a height. A drawing has no measure of text, so it goes by the count. */
void ac_draw_face_text (AcDrawing *drawing, AcHand hand, double middle, int letters, const char *text);

/* An emblem is a few figures in a square of 100, parted by semicolons. A figure is a letter and its points:
 *
 *   I, C, P   an outline filled with ink, `colour` or paper;  i, c, p  the same, curved
 *   L, K      a thin line and a thick one;  l, k  curved;  w  water
 *   O, Q, D   a circle (x, y, radius) filled with the colour, paper or ink */
void ac_draw_figures (AcDrawing *drawing, const char *emblem, AcRgb colour, AcVec corner, double size);
