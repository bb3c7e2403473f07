#include "app/map/map-view-private.h"

bool
ac_map_view_reset_instrument (AcMapView *self)
{
  AcInstrument *instrument = self->instrument;

  if (self->gesture.kind == AC_GESTURE_INSTRUMENT)
    self->gesture.kind = AC_GESTURE_NONE;
  return instrument && instrument->klass->reset && instrument->klass->reset (instrument);
}

void
ac_map_view_set_instrument (AcMapView *self, AcInstrument *instrument)
{
  if (instrument == self->instrument)
    return;
  ac_map_view_reset_instrument (self);
  self->instrument = instrument;
  if (instrument)
    instrument->view = self;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const AcScene *
ac_map_view_scene (AcMapView *self)
{
  return self->scene;
}

const AcViewport *
ac_map_view_viewport (AcMapView *self)
{
  return &self->viewport;
}

const AcPaintbox *
ac_map_view_paintbox (AcMapView *self)
{
  return ac_canvas_paintbox (self->canvas);
}

AcVec
ac_map_view_aim (AcMapView *self)
{
  return ac_viewport_to_metres (&self->viewport, ac_map_view_pointer (self));
}

AcTouch
ac_map_instrument_touch (AcMapView *self, gpointer controller, AcVec position)
{
  return (AcTouch){ ac_viewport_to_metres (&self->viewport, position),
                    (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0,
                    self->gesture.twice, self->gesture.dragged };
}

static bool
is_second_press (AcMapView *self, GtkGesture *drag, AcVec position)
{
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (drag));
  int interval;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval, NULL);

  bool second = !self->gesture.twice && !self->gesture.dragged && time - self->gesture.time <= (guint32) interval
                && ac_vec_distance (position, self->gesture.start) < AC_DRAG_THRESHOLD;
  self->gesture.time = time;
  return second;
}

bool
ac_map_instrument_press (AcMapView *self, GtkGesture *drag, AcVec position)
{
  AcInstrument *instrument = self->instrument;

  self->gesture.twice = is_second_press (self, drag, position);
  self->gesture.dragged = false;
  return instrument && instrument->klass->press
         && instrument->klass->press (instrument, ac_map_instrument_touch (self, drag, position));
}

static void
drag_to (AcMapView *self, GtkGesture *drag, AcVec position)
{
  self->gesture.dragged |= ac_vec_distance (position, self->gesture.start) >= AC_DRAG_THRESHOLD;
  if (self->gesture.kind == AC_GESTURE_INSTRUMENT && self->instrument->klass->drag)
    self->instrument->klass->drag (self->instrument, ac_map_instrument_touch (self, drag, position));
}

/* GTK merges the motion within a frame into one event. Without its history a quick curve would be a few chords. */
void
ac_map_instrument_drag (AcMapView *self, GtkGesture *drag, AcVec position)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  g_autofree GdkTimeCoord *history = NULL;
  AcVec on_surface = { 0 };
  guint count = 0;

  if (event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &on_surface.x, &on_surface.y))
    history = gdk_event_get_history (event, &count);
  for (guint i = 0; history && i < count; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
      drag_to (self, drag,
               (AcVec){ position.x + history[i].axes[GDK_AXIS_X] - on_surface.x,
                        position.y + history[i].axes[GDK_AXIS_Y] - on_surface.y });
  drag_to (self, drag, position);
}

void
ac_map_instrument_release (AcMapView *self, GtkGesture *drag)
{
  self->gesture.kind = AC_GESTURE_NONE;
  if (self->instrument->klass->release)
    self->instrument->klass->release (self->instrument, ac_map_instrument_touch (self, drag, self->gesture.last));
}
