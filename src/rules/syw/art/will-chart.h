#pragma once

#include "view/drawing.h"
#include "view/view.h"

/* National Will turn by turn, for each side whose will the view may know. A compact chart has no lettering, and reads
 * on a light or a dark ground; the full one is for paper, with its size in points. */
AcDrawing *ac_syw_will_chart (const AcView *view, double width, double height, bool compact);
