#pragma once

#include <glib.h>
#include <stdbool.h>

/* A stored position: whole metres east and south of a map's top-left corner. */
typedef struct
{
  int x, y;
} AcPoint;

/* The position of something that is not on a map. */
#define AC_NOWHERE ((AcPoint){ G_MININT, G_MININT })

/* No coordinate is further from the origin than once round the Earth. */
#define AC_MAX_METRES 40000000

/* A position being worked with, in metres or pixels. */
typedef struct
{
  double x, y;
} AcVec;

typedef struct
{
  double x, y, width, height;
} AcRect;

bool ac_point_is_set (AcPoint point);
bool ac_point_equal (AcPoint a, AcPoint b);
double ac_point_distance (AcPoint a, AcPoint b);
AcVec ac_vec (AcPoint point);

/* The nearest storable point. */
AcPoint ac_vec_round (AcVec vec);
double ac_vec_distance (AcVec a, AcVec b);
AcVec ac_vec_between (AcVec from, AcVec to, double fraction);
/* Clockwise about the origin, as seen on the map. */
AcVec ac_vec_turn (AcVec vec, double degrees);
double ac_vec_distance_to_segment (AcVec vec, AcVec from, AcVec to);

/* The length of the way from `start` through each AcPoint of `route`. */
double ac_route_length (AcPoint start, const GArray *route);
