/* How a map's picture lies on the ground. The picture is scaled, turned about its centre, and placed so that the
 * top-left corner of the box around it is the origin of map metres. */
#pragma once

#include "base/geometry.h"

typedef struct
{
  char *picture; /* Names the tiles in the campaign file; empty for a blank sheet. */
  int width_px, height_px;
  double metres_per_pixel;
  bool calibrated;           /* Until then the scale is provisional. */
  double rotation;           /* Degrees clockwise. */
  bool grid;                 /* Whether the kilometre grid is drawn. */
  int grid_east, grid_north; /* The grid's numbers, in kilometres, at the bottom-left corner. */
  double stretch;            /* How much taller than wide a pixel is on the ground: 0.2 for a fifth, 0 if square. */
} AcGround;

bool ac_ground_has_picture (const AcGround *ground);

/* Width and height in metres. */
AcVec ac_ground_extent (const AcGround *ground);
AcVec ac_ground_to_metres (const AcGround *ground, AcVec pixel);
AcVec ac_ground_to_pixel (const AcGround *ground, AcVec metres);

/* Easting and northing in metres. */
AcVec ac_ground_to_grid (const AcGround *ground, AcVec metres);

/* A six-figure reference such as "459 741"; longer on a map too big for six figures to be unique. */
char *ac_ground_reference (const AcGround *ground, AcVec metres);

/* The middle of the 100 m square that a reference names, or as near it as the map goes. False if `text` is not a
 * reference with this map's number of figures. The square may be off the map. */
bool ac_ground_parse_reference (const AcGround *ground, const char *text, AcVec *metres);

/* "850 m" or "3.2 km", in the user's language. */
char *ac_distance_text (double metres);
