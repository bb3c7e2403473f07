#include "render/map/figure.h"

#include "base/array.h"
#include "render/map/mark-look.h"

#include <math.h>

#define INK_REACH 44

/* The cosine of the sharpest turn that is rounded: in a line drawn by hand, and in one through chosen points. */
#define HAND_CORNER 0.25
#define CHOSEN_CORNER (-0.8)
#define CURVE_STEP 5
#define MAX_CURVE_STEPS 32

static const AcVertex *
vertex_at (const AcFigure *figure, guint index)
{
  return &g_array_index (figure->line, AcVertex, index);
}

void
ac_figure_extend (AcFigure *figure, AcVec to)
{
  AcVertex vertex = { to, 0 };

  if (figure->line->len > 0)
    {
      const AcVertex *last = vertex_at (figure, figure->line->len - 1);
      double step = ac_vec_distance (last->at, to);

      if (step < 0.01)
        return;
      vertex.along = last->along + step;
    }
  g_array_append_val (figure->line, vertex);
  figure->bounds = ac_rect_union (figure->bounds, ac_rect_about (to, 0, 0));
}

/* The Bézier control point that leaves `from` for `to`, having come from `before`. A sharp turn was meant as a corner,
 * and stays one. Beside a short leg the handle is short too, so that a long straight leg does not bow. */
static AcVec
handle (AcVec before, AcVec from, AcVec to, double corner)
{
  double back = ac_vec_distance (before, from);
  double ahead = ac_vec_distance (from, to);

  if (back <= 0 || ahead <= 0)
    return from;

  AcVec in = { (from.x - before.x) / back, (from.y - before.y) / back };
  AcVec out = { (to.x - from.x) / ahead, (to.y - from.y) / ahead };
  if (in.x * out.x + in.y * out.y < corner)
    return from;

  double reach = MIN (ahead, 2 * back) / 3 / hypot (in.x + out.x, in.y + out.y);
  return (AcVec){ from.x + (in.x + out.x) * reach, from.y + (in.y + out.y) * reach };
}

static void
extend_by_curve (AcFigure *figure, AcVec before, AcVec from, AcVec to, AcVec after)
{
  double corner = figure->style.type == AC_MARK_FREEHAND ? HAND_CORNER : CHOSEN_CORNER;
  AcVec first = handle (before, from, to, corner);
  AcVec second = handle (after, to, from, corner);
  int steps = (int) fmin (ceil (ac_vec_distance (from, to) / CURVE_STEP), MAX_CURVE_STEPS);

  for (int step = 1; step <= steps; step++)
    {
      double t = (double) step / steps;
      AcVec middle = ac_vec_between (first, second, t);

      ac_figure_extend (figure, ac_vec_between (ac_vec_between (ac_vec_between (from, first, t), middle, t),
                                                ac_vec_between (middle, ac_vec_between (second, to, t), t), t));
    }
}

static double
radius_of (const AcShape *shape, double scale)
{
  switch (shape->kind)
    {
    case AC_SHAPE_DOT:
      return AC_DOT_RADIUS;
    case AC_SHAPE_TARGET:
      return AC_TARGET_RADIUS;
    case AC_SHAPE_RANGE:
      return MAX (0, shape->radius) * scale;
    default:
      return 0;
    }
}

AcFigure
ac_figure_make (const AcShape *shape, const AcVec *points, guint n_points, double scale)
{
  bool curved = shape->kind == AC_SHAPE_PENCIL || shape->kind == AC_SHAPE_ARROW || shape->style.curved;
  bool closed = ac_mark_type_is_closed (shape->style.type) && n_points > 2;
  AcFigure figure = {
    .mark = shape->locked ? AC_NO_ID : shape->mark,
    .style = shape->style,
    .faded_percent = shape->faded_percent,
    .kind = shape->kind,
    .colour = shape->colour,
    .faint = shape->faint,
    .line = g_array_new (FALSE, FALSE, sizeof (AcVertex)),
    .radius = radius_of (shape, scale),
    .bounds = ac_rect_about (points[0], 0, 0),
  };

  ac_figure_extend (&figure, points[0]);
  for (guint i = 1; i < n_points + closed; i++)
    if (!curved)
      ac_figure_extend (&figure, points[i % n_points]);
    else if (closed)
      extend_by_curve (&figure, points[(i + n_points - 2) % n_points], points[i - 1], points[i % n_points],
                       points[(i + 1) % n_points]);
    else
      extend_by_curve (&figure, points[MAX (i, 2) - 2], points[i - 1], points[i], points[MIN (i + 1, n_points - 1)]);
  if (shape->style.type == AC_MARK_OBJECTIVE && figure.line->len == 1)
    figure.radius = AC_TARGET_RADIUS;
  figure.bounds = ac_rect_grow (figure.bounds, figure.radius + INK_REACH);
  return figure;
}

bool
ac_figure_from_shape (AcFigure *figure, const AcShape *shape, double scale)
{
  g_autoptr (GArray) points = ac_array_new (sizeof (AcVec), NULL);

  AC_EACH (AcPoint, point, shape->points)
    if (ac_point_is_set (*point))
      *(AcVec *) ac_array_grow (points) = ac_plane_point (*point, scale);
  if (points->len == 0)
    return false;
  *figure = ac_figure_make (shape, &g_array_index (points, AcVec, 0), points->len, scale);
  return true;
}

void
ac_figure_clear (AcFigure *figure)
{
  g_clear_pointer (&figure->line, g_array_unref);
}

double
ac_figure_length (const AcFigure *figure)
{
  return vertex_at (figure, figure->line->len - 1)->along;
}

AcVec
ac_figure_point (const AcFigure *figure, double along)
{
  guint low = 0;
  guint high = figure->line->len - 1;

  if (high == 0)
    return vertex_at (figure, 0)->at;
  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (vertex_at (figure, middle)->along < along)
        low = middle;
      else
        high = middle;
    }

  const AcVertex *from = vertex_at (figure, low);
  const AcVertex *to = vertex_at (figure, high);
  double fraction = (along - from->along) / (to->along - from->along);
  return ac_vec_between (from->at, to->at, CLAMP (fraction, 0, 1));
}

double
ac_figure_distance (const AcFigure *figure, AcVec point)
{
  AcVec previous = vertex_at (figure, 0)->at;
  double distance = INFINITY;

  AC_EACH (AcVertex, vertex, figure->line)
    {
      distance = fmin (distance, ac_vec_distance_to_segment (point, previous, vertex->at));
      previous = vertex->at;
    }
  distance -= figure->radius + ac_mark_look (figure->style).arrow.neck;
  return figure->kind == AC_SHAPE_RANGE ? fabs (distance) : fmax (distance, 0);
}
