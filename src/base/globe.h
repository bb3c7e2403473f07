/* Where a map's picture lies on the Earth, which is the WGS 84 ellipsoid. */
#pragma once

#include "base/ground.h"

typedef struct
{
  double longitude, latitude; /* Degrees east and north. */
} AcLonLat;

typedef enum
{
  AC_PROJECTION_NONE, /* The position is not known. */
  AC_PROJECTION_DEGREES,
  AC_PROJECTION_WEB_MERCATOR,
  AC_PROJECTION_TRANSVERSE_MERCATOR, /* True to scale along `meridian`, and measured from where that meets the equator.
                                      */
} AcProjection;

/* The picture as a parallelogram in projected coordinates. It names no pixels, so it holds for a copy of any size, and
 * however the map is turned or scaled. */
typedef struct
{
  AcProjection projection;
  double meridian;
  double corner_east, corner_north; /* The outer top-left corner. */
  double across_east, across_north; /* From there to the top-right corner, */
  double down_east, down_north;     /* and to the bottom-left. */
} AcFix;

/* In projected coordinates x is east and y is north. */
AcVec ac_project (const AcFix *fix, AcLonLat place);
AcLonLat ac_unproject (const AcFix *fix, AcVec projected);

/* `part` runs from 0,0 at the picture's top-left corner to 1,1 at its bottom-right. */
AcLonLat ac_fix_place (const AcFix *fix, AcVec part);
AcVec ac_fix_part (const AcFix *fix, AcLonLat place);

/* The same, to and from map metres. */
AcLonLat ac_map_to_globe (const AcFix *fix, const AcGround *ground, AcVec metres);
AcVec ac_globe_to_map (const AcFix *fix, const AcGround *ground, AcLonLat place);

/* Whether it is a picture of some size, with its middle on the Earth. */
bool ac_fix_is_sound (const AcFix *fix);

/* The picture's true width and height in metres, at the scale of its middle. */
AcVec ac_fix_size (const AcFix *fix);

/* Fits a picture to two places on it. `shape` is its width and height on the ground, in any unit. */
AcFix ac_fix_through (AcVec shape, const AcVec parts[2], const AcLonLat places[2]);
