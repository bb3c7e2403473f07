/* What the primary button does with each tool. A signal's handler may set a new scene or tool, so each gesture is over,
 * and holds no pointer into the scene, by the time that it is reported. */
#include "app/map/map-view-private.h"
#include "base/array.h"

#include <math.h>

/* In pixels. */
#define ERASER_STEP 5

bool
ac_map_gestures_abandon (AcMapView *self)
{
  AcGesture *gesture = &self->gesture;
  AcGestureKind kind = gesture->kind;

  if (kind == AC_GESTURE_INSTRUMENT)
    ac_map_view_reset_instrument (self);
  gesture->kind = AC_GESTURE_NONE;
  gesture->counter = AC_NO_ID;
  g_array_set_size (gesture->marks, 0);
  return kind != AC_GESTURE_NONE;
}

bool
ac_map_gestures_has_erased (AcMapView *self, AcId mark)
{
  return ac_ids_hold (self->gesture.marks, mark);
}

/* In steps, since a quick hand crosses a line between two events. */
static void
erase_along (AcMapView *self, AcVec from, AcVec to)
{
  int steps = (int) (ac_vec_distance (from, to) / ERASER_STEP) + 1;

  for (int step = 1; step <= steps; step++)
    {
      AcVec point = ac_viewport_to_plane (&self->viewport, ac_vec_between (from, to, (double) step / steps));
      AcId mark = ac_layout_mark_at (ac_map_view_layout (self), point);

      if (mark != AC_NO_ID && !ac_map_gestures_has_erased (self, mark))
        g_array_append_val (self->gesture.marks, mark);
    }
}

static void
press (AcMapView *self, AcVec position)
{
  AcVec point = ac_viewport_to_plane (&self->viewport, position);
  AcVec centre = point;
  const AcCounter *counter = self->tool == AC_TOOL_SELECT ? ac_map_view_counter_at (self, position, &centre) : NULL;

  self->gesture.kind = AC_GESTURE_PRESS;
  self->gesture.counter = counter ? counter->id : AC_NO_ID;
  self->gesture.grip = (AcVec){ centre.x - point.x, centre.y - point.y };
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, AcMapView *self)
{
  AcVec position = { x, y };

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!self->scene)
    return;
  ac_map_motion_finish (self);
  ac_map_gestures_abandon (self);
  if (ac_map_instrument_press (self, GTK_GESTURE (drag), position))
    self->gesture.kind = AC_GESTURE_INSTRUMENT;
  else if (self->tool == AC_TOOL_ERASER)
    {
      self->gesture.kind = AC_GESTURE_ERASE;
      erase_along (self, position, position);
    }
  else
    press (self, position);
  self->gesture.start = self->gesture.last = position;
  ac_map_view_refresh (self);
}

static void
start_dragging (AcMapView *self)
{
  const AcCounter *counter = ac_map_view_find_counter (self, self->gesture.counter);

  self->gesture.kind = counter && counter->movable ? AC_GESTURE_CARRY : AC_GESTURE_PAN;
  self->gesture.last = self->gesture.start;
  if (self->gesture.kind == AC_GESTURE_CARRY)
    g_clear_pointer (&self->fan, ac_fan_free);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, AcMapView *self)
{
  AcGesture *gesture = &self->gesture;
  AcVec position = { gesture->start.x + dx, gesture->start.y + dy };

  if (gesture->kind == AC_GESTURE_PRESS && hypot (dx, dy) >= AC_DRAG_THRESHOLD)
    start_dragging (self);
  switch (gesture->kind)
    {
    case AC_GESTURE_PAN:
      ac_map_view_pan_by (self, position.x - gesture->last.x, position.y - gesture->last.y);
      break;
    case AC_GESTURE_ERASE:
      erase_along (self, gesture->last, position);
      break;
    case AC_GESTURE_INSTRUMENT:
      ac_map_instrument_drag (self, GTK_GESTURE (drag), position);
      break;
    default:
      break;
    }
  gesture->last = position;
  ac_map_view_refresh (self);
}

static bool
is_double_click (AcMapView *self, const AcGesture *click, guint32 time)
{
  int interval, distance;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                "gtk-double-click-distance", &distance, NULL);
  return click->counter != AC_NO_ID && click->counter == self->clicked_counter
         && time - self->click_time <= (guint32) interval
         && ac_vec_distance (click->start, self->click_position) <= distance;
}

static void
toggle_fan (AcMapView *self, AcVec point)
{
  const AcStack *stack = ac_layout_stack_at (ac_map_view_layout (self), point);
  bool was_open = stack && self->fan && ac_fan_holds (self->fan, ac_stack_member (stack, 0)->id);

  g_clear_pointer (&self->fan, ac_fan_free);
  if (stack && stack->under && !was_open)
    self->fan = ac_fan_new (stack, ac_viewport_window (&self->viewport));
}

static void
finish_selecting (AcMapView *self, const AcGesture *click, guint32 time)
{
  AcVec point = ac_viewport_to_plane (&self->viewport, click->start);
  bool on_fan = self->fan && ac_rect_contains (self->fan->card, point);
  bool twice = is_double_click (self, click, time);

  self->clicked_counter = twice ? AC_NO_ID : click->counter;
  self->click_position = click->start;
  self->click_time = time;
  if (twice)
    g_clear_pointer (&self->fan, ac_fan_free);
  else if (!on_fan)
    toggle_fan (self, point);
  if (!on_fan || click->counter != AC_NO_ID)
    g_signal_emit_by_name (self, twice ? "counter-activated" : "counter-selected", click->counter);
}

static void
finish_click (AcMapView *self, guint32 time)
{
  AcGesture click = self->gesture;
  AcVec metres = ac_viewport_to_metres (&self->viewport, click.start);

  ac_map_gestures_abandon (self);
  if (!click.counter && !self->fan && self->instrument && self->instrument->klass->click
      && self->instrument->klass->click (self->instrument, (AcTouch){ metres }))
    return;
  if (self->tool == AC_TOOL_SELECT)
    finish_selecting (self, &click, time);
  else
    g_signal_emit_by_name (self, "point-picked", metres.x, metres.y);
}

/* Letting go outside the widget puts the counter back. */
static void
finish_carrying (AcMapView *self)
{
  AcGesture carry = self->gesture;
  AcVec metres = ac_scene_snap_counter (
      self->scene,
      ac_viewport_to_metres (&self->viewport, (AcVec){ carry.last.x + carry.grip.x, carry.last.y + carry.grip.y }));

  ac_map_gestures_abandon (self);
  if (gtk_widget_contains (GTK_WIDGET (self), carry.last.x, carry.last.y)
      && !ac_map_group_drop (self, carry.counter, metres))
    g_signal_emit_by_name (self, "counter-moved", carry.counter, metres.x, metres.y);
}

static void
finish_erasing (AcMapView *self)
{
  g_autoptr (GArray) marks = g_array_copy (self->gesture.marks);

  ac_map_gestures_abandon (self);
  AC_EACH (AcId, mark, marks)
    g_signal_emit_by_name (self, "mark-erased", *mark);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, AcMapView *self)
{
  g_autoptr (AcMapView) alive = g_object_ref (self);

  switch (self->gesture.kind)
    {
    case AC_GESTURE_PRESS:
      finish_click (self, gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (drag)));
      break;
    case AC_GESTURE_CARRY:
      finish_carrying (self);
      break;
    case AC_GESTURE_ERASE:
      finish_erasing (self);
      break;
    case AC_GESTURE_INSTRUMENT:
      ac_map_instrument_release (self, GTK_GESTURE (drag));
      break;
    default:
      ac_map_gestures_abandon (self);
    }
  ac_map_view_refresh (alive);
}

static void
on_drag_cancel (GtkGesture *drag, GdkEventSequence *sequence, AcMapView *self)
{
  ac_map_gestures_abandon (self);
  ac_map_view_refresh (self);
}

void
ac_map_gestures_attach (AcMapView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
