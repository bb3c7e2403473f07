/* The ground on the map. */
#pragma once

#include "rules/upfront/ground/board.h"
#include "view/map-scene.h"

/* Gives the scene the board's hexes, if its map has none of its own. */
void ac_uf_show_hexes (const AcUfBoard *board, AcScene *scene);

void ac_uf_show_works_and_fire (const AcView *view, const AcUfBoard *board, AcScene *scene, bool labelled);

/* Draws a hex among the scene's markings, at `fraction` of its size. The pen's width is a share of a hex. */
void ac_uf_show_hex (const AcUfBoard *board, AcScene *scene, AcCell hex, AcPen pen, double fraction);

/* Letters a hex there, `down` hexes below its middle. The hand's size is a share of a hex. */
void ac_uf_letter_hex (const AcUfBoard *board, AcScene *scene, AcCell hex, AcHand hand, double down, const char *text);
