/* Something in the user's hand that takes the map view's pointer and keys, and draws over its scene: a pencil, a ruler,
 * a mark's handles. The view holds one at a time, and does not own it. */
#pragma once

#include "app/map/map-view.h"
#include "app/map/viewport.h"
#include "render/map/layout.h"
#include "render/map/paintbox.h"

typedef struct
{
  AcVec metres;
  bool free;    /* Shift is down, so nothing snaps. */
  bool twice;   /* The press was the second of a double click. */
  bool dragged; /* It has moved too far since the press to be a click. */
} AcTouch;

typedef struct AcInstrument AcInstrument;

/* Any of these may be NULL. */
typedef struct
{
  /* Gives whether it takes the button, and so is told of the drag and the release. */
  bool (*press) (AcInstrument *self, AcTouch touch);
  void (*drag) (AcInstrument *self, AcTouch touch);
  void (*release) (AcInstrument *self, AcTouch touch);
  void (*hover) (AcInstrument *self, AcTouch touch);

  /* These three give whether they made anything of it. */
  bool (*click) (AcInstrument *self, AcTouch touch); /* On bare ground, if it did not take the press. */
  bool (*key) (AcInstrument *self, guint key, GdkModifierType state);
  bool (*reset) (AcInstrument *self); /* Whatever is half done is dropped. */

  void (*paint) (AcInstrument *self, cairo_t *cr); /* In the plane. */
  const char *(*cursor) (AcInstrument *self, AcVec metres);
} AcInstrumentClass;

struct AcInstrument
{
  const AcInstrumentClass *klass;
  AcMapView *view; /* Set when it is taken up. */
};

/* Resets the one that is put down. `instrument` may be NULL. */
void ac_map_view_set_instrument (AcMapView *self, AcInstrument *instrument);

/* Gives whether it had anything half done. */
bool ac_map_view_reset_instrument (AcMapView *self);

/* What an instrument may ask of the view while it is being called. */
const AcScene *ac_map_view_scene (AcMapView *self);
const AcViewport *ac_map_view_viewport (AcMapView *self);
const AcPaintbox *ac_map_view_paintbox (AcMapView *self);
const AcLayout *ac_map_view_layout (AcMapView *self);

/* On a tag that is as near `at`, in the plane, as the window allows. */
void ac_map_view_paint_distance (AcMapView *self, cairo_t *cr, double metres, AcVec at);

/* Where a key acts: at the crosshair, or at the pointer if that is over the map, and otherwise in the middle. */
AcVec ac_map_view_aim (AcMapView *self);

/* The same as ac_scene_distance_text, but says so if the map's scale has not been set. */
char *ac_measured_text (const AcScene *scene, double metres);
