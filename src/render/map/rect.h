/* Arithmetic on boxes.
 *
 * Maps are laid out and painted in the *plane*: map metres times a `scale` in pixels a metre. Panning moves a `window`
 * over the plane and changes nothing in it. The plane may be far larger than cairo's coordinates can hold, so painters
 * trace only what is near the window. */
#pragma once

#include "base/geometry.h"

static inline AcVec
ac_plane_point (AcPoint point, double scale)
{
  return (AcVec){ point.x * scale, point.y * scale };
}

static inline AcRect
ac_rect_about (AcVec centre, double width, double height)
{
  return (AcRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline AcVec
ac_rect_centre (AcRect rect)
{
  return (AcVec){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline AcRect
ac_rect_grow (AcRect rect, double margin)
{
  return (AcRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin };
}

static inline AcRect
ac_rect_scale (AcRect rect, double factor)
{
  return (AcRect){ rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor };
}

static inline AcRect
ac_rect_union (AcRect a, AcRect b)
{
  double x = MIN (a.x, b.x);
  double y = MIN (a.y, b.y);

  return (AcRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x, MAX (a.y + a.height, b.y + b.height) - y };
}

/* Has no area if the two do not overlap. */
static inline AcRect
ac_rect_intersection (AcRect a, AcRect b)
{
  double x = MAX (a.x, b.x);
  double y = MAX (a.y, b.y);
  double right = MIN (a.x + a.width, b.x + b.width);
  double bottom = MIN (a.y + a.height, b.y + b.height);

  return (AcRect){ x, y, MAX (0, right - x), MAX (0, bottom - y) };
}

/* Boxes that only touch do not overlap. */
static inline bool
ac_rect_overlaps (AcRect a, AcRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline bool
ac_rect_contains (AcRect rect, AcVec point)
{
  return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y && point.y <= rect.y + rect.height;
}

static inline bool
ac_rect_encloses (AcRect outer, AcRect inner)
{
  return ac_rect_contains (outer, (AcVec){ inner.x, inner.y })
         && ac_rect_contains (outer, (AcVec){ inner.x + inner.width, inner.y + inner.height });
}

/* Narrows the fractions of a segment to those at which one of its coordinates is from `low` to `high`. */
static inline bool
ac_clip_axis (double from, double to, double low, double high, double *enter, double *leave)
{
  if (from == to)
    return from >= low && from <= high;

  double a = (low - from) / (to - from);
  double b = (high - from) / (to - from);
  *enter = MAX (*enter, MIN (a, b));
  *leave = MIN (*leave, MAX (a, b));
  return *enter < *leave;
}

/* The fractions of a segment between which it is in the box. False if it never is. */
static inline bool
ac_rect_clip_segment (AcRect box, AcVec from, AcVec to, double *enter, double *leave)
{
  *enter = 0;
  *leave = 1;
  return ac_clip_axis (from.x, to.x, box.x, box.x + box.width, enter, leave)
         && ac_clip_axis (from.y, to.y, box.y, box.y + box.height, enter, leave);
}
