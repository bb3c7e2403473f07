#include "app/map/stroke.h"

#include "base/array.h"

void
ac_stroke_extend (GArray *points, AcPoint point)
{
  if (points->len == 0 || !ac_point_equal (point, g_array_index (points, AcPoint, points->len - 1)))
    g_array_append_val (points, point);
}

/* Douglas and Peucker's method. Appends what is kept after `first`, up to and including `last`. */
static void
thin_span (GArray *points, const AcVec *first, const AcVec *last, double tolerance)
{
  const AcVec *furthest = NULL;
  double distance = tolerance;

  for (const AcVec *vec = first + 1; vec < last; vec++)
    {
      double off = ac_vec_distance_to_segment (*vec, *first, *last);

      if (off > distance)
        {
          distance = off;
          furthest = vec;
        }
    }
  if (!furthest)
    {
      ac_stroke_extend (points, ac_vec_round (*last));
      return;
    }
  thin_span (points, first, furthest, tolerance);
  thin_span (points, furthest, last, tolerance);
}

GArray *
ac_stroke_thin (const GArray *path, double tolerance)
{
  GArray *points = ac_array_new (sizeof (AcPoint), NULL);

  if (ac_length (path) > 0)
    {
      const AcVec *first = &g_array_index (path, AcVec, 0);

      ac_stroke_extend (points, ac_vec_round (*first));
      thin_span (points, first, first + path->len - 1, tolerance);
    }
  return points;
}
