#include "base/outline.h"

#include "base/array.h"

#include <math.h>

#define N_EDGES 4

/* Splitting a long zigzag at its furthest point can take one point off at a time, so long spans are halved instead. */
#define LONGEST_SEARCH 4096

static GArray *
new_line (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AcVec));
}

/* Negative outside that edge. */
static double
depth (AcRect box, int edge, AcVec at)
{
  const double depths[N_EDGES] = { at.x - box.x, at.y - box.y, box.x + box.width - at.x, box.y + box.height - at.y };

  return depths[edge];
}

/* Gives the fractions of the way along at which it is first and last inside. */
static bool
clip_leg (AcVec from, AcVec to, AcRect box, double *enter, double *leave)
{
  for (int edge = 0; edge < N_EDGES; edge++)
    {
      double start = depth (box, edge, from);
      double end = depth (box, edge, to);

      if (start < 0 && end < 0)
        return false;
      if (start < 0)
        *enter = fmax (*enter, start / (start - end));
      else if (end < 0)
        *leave = fmin (*leave, start / (start - end));
    }
  return *enter < *leave;
}

GPtrArray *
ac_clip_line (const GArray *line, AcRect box)
{
  GPtrArray *stretches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const AcVec *points = (const AcVec *) line->data;
  GArray *open = NULL;

  for (guint i = 1; i < line->len; i++)
    {
      double enter = 0;
      double leave = 1;
      bool inside = clip_leg (points[i - 1], points[i], box, &enter, &leave);

      if (inside && !open)
        {
          g_ptr_array_add (stretches, open = new_line ());
          *(AcVec *) ac_array_grow (open) = ac_vec_between (points[i - 1], points[i], enter);
        }
      if (inside)
        *(AcVec *) ac_array_grow (open) = ac_vec_between (points[i - 1], points[i], leave);
      if (!inside || leave < 1)
        open = NULL;
    }
  return stretches;
}

static GArray *
cut_ring (const GArray *ring, AcRect box, int edge)
{
  GArray *cut = new_line ();

  for (guint i = 0; i < ring->len; i++)
    {
      AcVec from = g_array_index (ring, AcVec, i);
      AcVec to = g_array_index (ring, AcVec, (i + 1) % ring->len);
      double start = depth (box, edge, from);
      double end = depth (box, edge, to);

      if (start >= 0)
        g_array_append_val (cut, from);
      if ((start < 0) != (end < 0))
        *(AcVec *) ac_array_grow (cut) = ac_vec_between (from, to, start / (start - end));
    }
  return cut;
}

static double
area (const GArray *ring)
{
  const AcVec *points = (const AcVec *) ring->data;
  double sum = 0;

  for (guint i = 2; i < ring->len; i++)
    sum += (points[i - 1].x - points[0].x) * (points[i].y - points[0].y)
           - (points[i].x - points[0].x) * (points[i - 1].y - points[0].y);
  return fabs (sum) / 2;
}

GArray *
ac_clip_ring (const GArray *ring, AcRect box)
{
  GArray *clipped = g_array_copy ((GArray *) ring);
  bool touched = false;

  for (int edge = 0; edge < N_EDGES; edge++)
    {
      g_autoptr (GArray) before = clipped;

      AC_EACH (AcVec, point, before)
        touched |= depth (box, edge, *point) < 0;
      clipped = cut_ring (before, box, edge);
    }

  /* One that only bends round the box leaves a sliver along its edges. */
  if (touched && area (clipped) < 1e-9 * box.width * box.height)
    g_array_set_size (clipped, 0);
  return clipped;
}

typedef struct
{
  guint first, last;
} Span;

/* The point between the ends that strays furthest from the straight way. */
static guint
find_furthest (const AcVec *points, Span span, double *stray)
{
  guint furthest = (span.first + span.last) / 2;

  *stray = span.last - span.first > LONGEST_SEARCH ? INFINITY : 0;
  for (guint i = span.first + 1; i < span.last && *stray < INFINITY; i++)
    {
      double distance = ac_vec_distance_to_segment (points[i], points[span.first], points[span.last]);

      furthest = distance > *stray ? i : furthest;
      *stray = fmax (*stray, distance);
    }
  return furthest;
}

/* Douglas and Peucker's method. */
GArray *
ac_thin_line (const GArray *line, double tolerance, guint least)
{
  const AcVec *points = (const AcVec *) line->data;
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autofree bool *kept = g_new0 (bool, line->len);
  GArray *thinned = g_array_new (FALSE, FALSE, sizeof (AcPoint));
  guint count = 2;

  if (line->len == 0)
    return thinned;
  kept[0] = kept[line->len - 1] = true;
  *(Span *) ac_array_grow (spans) = (Span){ 0, line->len - 1 };
  for (guint i = 0; i < spans->len; i++)
    {
      Span span = g_array_index (spans, Span, i);
      double stray = 0;
      guint furthest = find_furthest (points, span, &stray);

      if (furthest == span.first || (stray <= tolerance && count >= least))
        continue;
      kept[furthest] = true;
      count++;
      g_array_append_vals (spans, (Span[]){ { span.first, furthest }, { furthest, span.last } }, 2);
    }
  for (guint i = 0; i < line->len; i++)
    if (kept[i])
      *(AcPoint *) ac_array_grow (thinned) = ac_vec_round (points[i]);
  return thinned;
}
