/* What the parts of the map view share: the widget (map-view.c), the primary button (map-gestures.c), every other input
 * (map-navigation.c), the keyboard's pointer (crosshair.c), tools from outside (instrument.c), several counters at once
 * (map-group.c), gliding counters (map-motion.c), the ring after a search (beacon.c) and whatever is drawn over the
 * baked scene (map-overlay.c). */
#pragma once

#include "app/map/canvas.h"
#include "app/map/fan.h"
#include "app/map/glide.h"
#include "app/map/instrument.h"
#include "app/map/map-group.h"
#include "app/map/map-view.h"
#include "app/map/viewport.h"

/* A press that moves this many pixels is a drag. */
#define AC_DRAG_THRESHOLD 5

typedef enum
{
  AC_GESTURE_NONE,
  AC_GESTURE_PRESS, /* Not yet a click or a drag. */
  AC_GESTURE_PAN,
  AC_GESTURE_CARRY,
  AC_GESTURE_ERASE,
  AC_GESTURE_INSTRUMENT,
} AcGestureKind;

/* What the primary button is doing. It holds ids and metres, so it can outlast a new scene or a zoom. */
typedef struct
{
  AcGestureKind kind;
  AcVec start, last; /* In the widget. */
  AcId counter;      /* The one that was pressed, if any. */
  AcVec grip;        /* From the pointer to that counter's centre. */
  guint32 time;      /* Of the press. */
  bool twice, dragged;
  GArray *marks; /* AcId, that the eraser has touched. */
} AcGesture;

struct _AcMapView
{
  GtkWidget parent_instance;

  AcScene *scene;
  AcCanvas *canvas;
  AcViewport viewport;
  GskRenderNode *map_node; /* Kept while only the overlay changes, so that GTK repaints only that. */

  AcTool tool;
  AcInstrument *instrument;
  AcGesture gesture;
  AcFan *fan;
  AcGroupHandling group;
  AcPoint beacon;
  guint beacon_out; /* While it shows. */

  GArray *glides; /* AcGlide. The canvas has the scene without their counters. */
  guint glide_tick;
  AcId dropped; /* The counter that the user has just moved. */
  bool dropping_group;

  bool pointer_inside;
  AcVec pointer;
  bool aiming;  /* Those two are the crosshair's. */
  AcVec mouse;  /* Where the real pointer was last seen. */
  AcId visited; /* The counter that Page Down or Page Up last went to. */
  bool middle_panning;
  AcVec middle_offset;
  double pinch_scale;
  AcVec pinch_centre;
  AcId clicked_counter; /* By the last click, which the next may make a double one. */
  AcVec click_position;
  guint32 click_time;
};

void ac_map_view_zoom_about (AcMapView *self, double factor, AcVec about);

/* Both are in the widget. The second is the pointer or the crosshair, or else the middle. */
AcVec ac_map_view_middle (AcMapView *self);
AcVec ac_map_view_pointer (AcMapView *self);

/* One step the way that an arrow key points, or none for any other key. */
AcPoint ac_arrow_key_step (guint key);

/* It needs a scene. */
const AcCounter *ac_map_view_find_counter (AcMapView *self, AcId id);

/* The first, if there are several; or NULL. */
const AcCounter *ac_map_view_selected_counter (AcMapView *self);

/* The counter at a position in the widget, or NULL; `centre` is set to where its frame is in the plane. */
const AcCounter *ac_map_view_counter_at (AcMapView *self, AcVec position, AcVec *centre);

/* Brings the cursor and the overlay up to date with the pointer, the tool and the gesture. */
void ac_map_view_refresh (AcMapView *self);

void ac_map_gestures_attach (AcMapView *self);

/* Ends the gesture with no effect. Gives whether there was one. */
bool ac_map_gestures_abandon (AcMapView *self);

AcTouch ac_map_instrument_touch (AcMapView *self, gpointer controller, AcVec position);
bool ac_map_instrument_press (AcMapView *self, GtkGesture *drag, AcVec position);
void ac_map_instrument_drag (AcMapView *self, GtkGesture *drag, AcVec position);
void ac_map_instrument_release (AcMapView *self, GtkGesture *drag);

bool ac_map_gestures_has_erased (AcMapView *self, AcId mark);

/* Sets the scene, and takes the array of AcGlide that lead to it. */
void ac_map_view_show (AcMapView *self, AcScene *scene, GArray *glides);

void ac_map_motion_attach (AcMapView *self);

/* Puts each gliding counter where it is going. */
void ac_map_motion_finish (AcMapView *self);

void ac_map_navigation_attach (AcMapView *self);

/* Gives whether the key was one of its own. */
bool ac_map_crosshair_key (AcMapView *self, guint key, GdkModifierType state);
void ac_map_crosshair_hide (AcMapView *self);
void ac_map_crosshair_paint (AcMapView *self, cairo_t *cr);

void ac_map_beacon_hide (AcMapView *self);
void ac_map_beacon_paint (AcMapView *self, cairo_t *cr);

/* Paints the grid's numbers and the scale bar, in the plane. */
void ac_map_overlay_paint_margins (AcMapView *self, cairo_t *cr);
void ac_map_overlay_snapshot (AcMapView *self, GtkSnapshot *snapshot);
