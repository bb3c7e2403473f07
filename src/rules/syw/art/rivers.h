/* The rivers' courses: they pass through every river square and no other. */
#pragma once

#include "rules/syw/grid.h"

typedef struct
{
  GArray *line; /* AcVec on the plate, going upstream from the map's edge, another river or a lake. */
  double first_width, last_width;
  bool from_lake, to_lake; /* It begins or ends within the map, and not in another river. */
} AcSywRiver;

/* Of AcSywRiver, each before its tributaries. */
GArray *ac_syw_rivers (const AcWorld *world);
void ac_syw_draw_rivers (AcDrawing *plate, const GArray *rivers);

/* How far a point of the plate is from the nearest. */
double ac_syw_river_distance (const GArray *rivers, AcVec at);
