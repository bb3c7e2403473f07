/* The engraver's plate: what the period map and the markings over it share. It has the shape of the whole map, in units
 * that make a square about AC_SYW_SQUARE_WIDTH by AC_SYW_SQUARE_HEIGHT. */
#pragma once

#include "rules/syw/grid.h"

#define AC_SYW_SEPIA 0x43301cU
#define AC_SYW_PARCHMENT 0xf5ebcfU
#define AC_SYW_GOLD 0xe3b23cU

AcDrawing *ac_syw_plate_new (const AcWorld *world);
AcVec ac_syw_plate_point (const AcWorld *world, AcPoint at);
AcRect ac_syw_plate_square (const AcWorld *world, int square);

/* The unevenness of a hand: from -1 to 1, and always the same for the same two numbers. */
double ac_syw_whim (int first, int second);

/* Lettering that can be read over anything. */
AcHand ac_syw_plate_hand (double size, AcRgb colour, double anchor);

static inline AcVec
ac_syw_within (AcRect box, double across, double down)
{
  return (AcVec){ box.x + across * box.width, box.y + down * box.height };
}

static inline AcRect
ac_syw_inset (AcRect box, double by)
{
  return (AcRect){ box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by };
}

/* Draws a figure whose points are given about the origin, at `size` times that. */
void ac_syw_stamp (AcDrawing *plate, AcPen pen, AcVec at, double size, const AcVec *points, guint n_points);
#define AC_SYW_STAMP(plate, pen, at, size, ...)                                                                        \
  ac_syw_stamp (plate, pen, at, size, (const AcVec[]){ __VA_ARGS__ },                                                  \
                sizeof ((const AcVec[]){ __VA_ARGS__ }) / sizeof (AcVec))

/* Of AcVec: a curve through each of the AcVec in `points`, in short straight steps. */
GArray *ac_syw_curve (const GArray *points);

/* Draws a band along a line of AcVec, whose width changes evenly from one end to the other. */
void ac_syw_draw_ribbon (AcDrawing *plate, AcPen pen, const GArray *line, double first_width, double last_width);
