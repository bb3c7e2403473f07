/* The axes of a chart of some figure against a campaign's turns, for paper. */
#pragma once

#include "view/drawing.h"

#define AC_CHART_LETTERING 8.0

typedef struct
{
  AcDrawing *drawing;
  AcRect plot;
  int turns; /* That the plot spans. */
  int least, most;
} AcChart;

/* `turns` is how many have passed since the first began. */
AcVec ac_chart_point (const AcChart *chart, double turns, int figure);

/* Raises `most` to a round number first. `turn` is the word for one. */
void ac_chart_draw_axes (AcChart *chart, const char *turn);
