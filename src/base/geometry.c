#include "base/geometry.h"

#include "base/array.h"

#include <math.h>

bool
ac_point_is_set (AcPoint point)
{
  return point.x != G_MININT;
}

bool
ac_point_equal (AcPoint a, AcPoint b)
{
  return a.x == b.x && a.y == b.y;
}

double
ac_point_distance (AcPoint a, AcPoint b)
{
  return ac_vec_distance (ac_vec (a), ac_vec (b));
}

AcVec
ac_vec (AcPoint point)
{
  return (AcVec){ point.x, point.y };
}

AcPoint
ac_vec_round (AcVec vec)
{
  return (AcPoint){ (int) lround (CLAMP (vec.x, -AC_MAX_METRES, AC_MAX_METRES)),
                    (int) lround (CLAMP (vec.y, -AC_MAX_METRES, AC_MAX_METRES)) };
}

double
ac_vec_distance (AcVec a, AcVec b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

AcVec
ac_vec_between (AcVec from, AcVec to, double fraction)
{
  return (AcVec){ from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction };
}

AcVec
ac_vec_turn (AcVec vec, double degrees)
{
  double angle = degrees * G_PI / 180;

  return (AcVec){ vec.x * cos (angle) - vec.y * sin (angle), vec.x * sin (angle) + vec.y * cos (angle) };
}

double
ac_vec_distance_to_segment (AcVec vec, AcVec from, AcVec to)
{
  double dx = to.x - from.x;
  double dy = to.y - from.y;
  double squared = dx * dx + dy * dy;
  double along = squared > 0 ? ((vec.x - from.x) * dx + (vec.y - from.y) * dy) / squared : 0;

  return ac_vec_distance (vec, ac_vec_between (from, to, CLAMP (along, 0, 1)));
}

double
ac_route_length (AcPoint start, const GArray *route)
{
  double length = 0;

  AC_EACH (AcPoint, point, route)
    {
      length += ac_point_distance (start, *point);
      start = *point;
    }
  return length;
}
