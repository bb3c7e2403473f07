/* The kilometre grid. Nothing is painted for a ground that has none, or is not yet calibrated. */
#pragma once

#include "render/map/layout.h"

/* The kilometres between lines: 1, 2, 5, 10 and so on, as the map is zoomed away. */
int ac_grid_step (double scale);

typedef struct
{
  double metres; /* From the map's left or top edge. */
  gint64 count;  /* Of lines from line 0. */
  char *number;
} AcGridLine;

/* Of AcGridLine: the whole map's eastings or northings at this scale. */
GArray *ac_grid_lines (const AcGround *ground, double scale, bool east);

/* `cr` is in the coordinates of the plane. */
void ac_paint_grid_lines (cairo_t *cr, const AcGround *ground, double scale, AcRect window, int pixel_ratio);

/* Numbers the lines along the window's top and left edges, or the sheet's where those are in view. A number gives way
 * to a counter or a caption. */
void ac_paint_grid_numbers (cairo_t *cr, AcLettering *lettering, const AcLayout *layout, AcRect window);
