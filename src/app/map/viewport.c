#include "app/map/viewport.h"

#include "base/array.h"

#include <math.h>

#define MAX_MAGNIFICATION 8
#define MAX_SHRINK_FROM_FIT 4
#define REVEAL_MARGIN 96

AcViewport
ac_viewport_make (void)
{
  return (AcViewport){ .scale = 1, .fitting = true, .sheet = { 0, 0, 1, 1 }, .metres_per_pixel = 1 };
}

void
ac_viewport_set_scene (AcViewport *viewport, const AcScene *scene)
{
  AcVec extent = ac_ground_extent (&scene->ground);

  viewport->sheet = (AcRect){ 0, 0, fmax (extent.x, 1), fmax (extent.y, 1) };
  viewport->metres_per_pixel = scene->ground.metres_per_pixel > 0 ? scene->ground.metres_per_pixel : 1;
  viewport->counters = ac_rect_about (ac_rect_centre (viewport->sheet), 0, 0);
  AC_EACH (AcCounter, counter, scene->counters)
    if (ac_point_is_set (counter->at))
      viewport->counters = ac_rect_union (viewport->counters, ac_rect_about (ac_vec (counter->at), 0, 0));
}

/* Everything that fitting must show, with its margins, in the plane. */
static AcRect
padded_content (const AcViewport *viewport, double scale)
{
  double room = fmin (viewport->size.x, viewport->size.y) / 4;

  return ac_rect_union (
      ac_rect_grow (ac_rect_scale (viewport->sheet, scale), fmin (AC_VIEWPORT_MARGIN, room)),
      ac_rect_grow (ac_rect_scale (viewport->counters, scale), fmin (AC_VIEWPORT_COUNTER_MARGIN, room)));
}

/* Margins do not scale, and which of them binds depends on the scale, so it is found by bisection. */
static double
fitting_scale (const AcViewport *viewport)
{
  double low = 0;
  double high = viewport->size.x / viewport->sheet.width;

  for (int i = 0; i < 60; i++)
    {
      double middle = (low + high) / 2;
      AcRect content = padded_content (viewport, middle);

      if (content.width <= viewport->size.x && content.height <= viewport->size.y)
        low = middle;
      else
        high = middle;
    }
  return low > 0 ? low : 1;
}

static void
centre_on (AcViewport *viewport, AcVec plane)
{
  viewport->origin = (AcVec){ plane.x - viewport->size.x / 2, plane.y - viewport->size.y / 2 };
}

void
ac_viewport_fit (AcViewport *viewport)
{
  viewport->fitting = true;
  viewport->scale = fitting_scale (viewport);
  centre_on (viewport, ac_rect_centre (padded_content (viewport, viewport->scale)));
}

static double
keep_foothold (double origin, double size, double start, double length)
{
  double foothold = fmin (AC_VIEWPORT_FOOTHOLD, fmin (size, length));

  return fmax (start + foothold - size, fmin (origin, start + length - foothold));
}

static void
keep_in_view (AcViewport *viewport)
{
  AcRect content = ac_rect_scale (ac_rect_union (viewport->sheet, viewport->counters), viewport->scale);

  viewport->origin.x = keep_foothold (viewport->origin.x, viewport->size.x, content.x, content.width);
  viewport->origin.y = keep_foothold (viewport->origin.y, viewport->size.y, content.y, content.height);
}

void
ac_viewport_resize (AcViewport *viewport, AcVec size)
{
  AcVec centre = { viewport->origin.x + viewport->size.x / 2, viewport->origin.y + viewport->size.y / 2 };

  if (size.x == viewport->size.x && size.y == viewport->size.y)
    return;
  viewport->size = size;
  if (viewport->fitting)
    {
      ac_viewport_fit (viewport);
      return;
    }
  centre_on (viewport, centre);
  keep_in_view (viewport);
}

/* Before its first size there is nothing to move, and moving would forgo the first fit. */
static bool
has_size (const AcViewport *viewport)
{
  return viewport->size.x > 0 && viewport->size.y > 0;
}

void
ac_viewport_pan (AcViewport *viewport, AcVec by)
{
  if (!has_size (viewport))
    return;
  viewport->fitting = false;
  viewport->origin = (AcVec){ viewport->origin.x - by.x, viewport->origin.y - by.y };
  keep_in_view (viewport);
}

void
ac_viewport_zoom (AcViewport *viewport, double factor, AcVec about)
{
  if (!has_size (viewport) || !(factor > 0))
    return;

  /* A new scene or size may have left the scale outside its limits, and zooming must not then jump the wrong way. */
  double fit = fitting_scale (viewport);
  double least = fmin (fit / MAX_SHRINK_FROM_FIT, viewport->scale);
  double most = fmax (fmax (MAX_MAGNIFICATION / viewport->metres_per_pixel, 4 * fit), viewport->scale);
  double scale = fmax (least, fmin (viewport->scale * factor, most));
  double ratio = scale / viewport->scale;

  viewport->fitting = false;
  viewport->scale = scale;
  viewport->origin =
      (AcVec){ (viewport->origin.x + about.x) * ratio - about.x, (viewport->origin.y + about.y) * ratio - about.y };
  keep_in_view (viewport);
}

void
ac_viewport_reveal (AcViewport *viewport, AcVec metres)
{
  AcVec plane = { metres.x * viewport->scale, metres.y * viewport->scale };
  double margin = viewport->fitting ? 0 : fmin (REVEAL_MARGIN, fmin (viewport->size.x, viewport->size.y) / 4);

  if (!has_size (viewport) || ac_rect_contains (ac_rect_grow (ac_viewport_window (viewport), -margin), plane))
    return;
  viewport->fitting = false;
  centre_on (viewport, plane);
  keep_in_view (viewport);
}

AcRect
ac_viewport_window (const AcViewport *viewport)
{
  return (AcRect){ floor (viewport->origin.x + 0.5), floor (viewport->origin.y + 0.5), viewport->size.x,
                   viewport->size.y };
}

AcVec
ac_viewport_to_plane (const AcViewport *viewport, AcVec position)
{
  AcRect window = ac_viewport_window (viewport);

  return (AcVec){ window.x + position.x, window.y + position.y };
}

AcVec
ac_viewport_to_metres (const AcViewport *viewport, AcVec position)
{
  AcVec plane = ac_viewport_to_plane (viewport, position);

  return (AcVec){ plane.x / viewport->scale, plane.y / viewport->scale };
}

AcVec
ac_viewport_to_widget (const AcViewport *viewport, AcVec metres)
{
  AcRect window = ac_viewport_window (viewport);

  return (AcVec){ metres.x * viewport->scale - window.x, metres.y * viewport->scale - window.y };
}
