/* Which part of the map a widget shows, and how large. It knows nothing of GTK. */
#pragma once

#include "render/map/rect.h"
#include "view/scene.h"

/* The room left round the sheet when it is fitted, and round a counter that lies near or beyond its edge. */
#define AC_VIEWPORT_MARGIN 16
#define AC_VIEWPORT_COUNTER_MARGIN 56

/* So many pixels of the sheet and its counters stay in view, however far it is panned. */
#define AC_VIEWPORT_FOOTHOLD 120

typedef struct
{
  AcVec size;   /* Of the widget. */
  double scale; /* Pixels a metre. */
  AcVec origin; /* The widget's top-left corner in the plane. */
  bool fitting; /* Until it is panned or zoomed, a resize fits the map again. */

  AcRect sheet;    /* In metres. */
  AcRect counters; /* The box round their places, in metres. */
  double metres_per_pixel;
} AcViewport;

AcViewport ac_viewport_make (void);

/* Notes what there is to show, without moving. */
void ac_viewport_set_scene (AcViewport *viewport, const AcScene *scene);
void ac_viewport_resize (AcViewport *viewport, AcVec size);
void ac_viewport_fit (AcViewport *viewport);

/* Moves the map by so many pixels. */
void ac_viewport_pan (AcViewport *viewport, AcVec by);

/* The ground under `about` stays there. */
void ac_viewport_zoom (AcViewport *viewport, double factor, AcVec about);
void ac_viewport_reveal (AcViewport *viewport, AcVec metres);

/* What it shows of the plane. The corner is a whole pixel, so that baked tiles stay sharp. */
AcRect ac_viewport_window (const AcViewport *viewport);
AcVec ac_viewport_to_plane (const AcViewport *viewport, AcVec position);
AcVec ac_viewport_to_metres (const AcViewport *viewport, AcVec position);
AcVec ac_viewport_to_widget (const AcViewport *viewport, AcVec metres);
