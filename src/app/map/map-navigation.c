/* The input that is the same with every tool: pointer, wheel, pinch, middle and secondary buttons, keys and drops. */
#include "app/map/map-view-private.h"

#include <math.h>

#define WHEEL_ZOOM 1.25
#define KEY_ZOOM G_SQRT2
#define KEY_PAN 80
#define TOUCHPAD_PIXELS_A_NOTCH 30

static void
on_motion (GtkEventControllerMotion *motion, double x, double y, AcMapView *self)
{
  /* GTK repeats the last motion after a frame, and drawing again for that would never end. */
  if (self->pointer_inside && x == self->mouse.x && y == self->mouse.y)
    return;
  self->aiming = false;
  self->pointer_inside = true;
  self->pointer = self->mouse = (AcVec){ x, y };
  if (self->scene && self->instrument && self->instrument->klass->hover)
    self->instrument->klass->hover (self->instrument, ac_map_instrument_touch (self, motion, self->pointer));
  ac_map_view_refresh (self);
}

static void
on_leave (GtkEventControllerMotion *motion, AcMapView *self)
{
  self->pointer_inside = self->aiming;
  ac_map_view_refresh (self);
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, AcMapView *self)
{
  bool notched = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  ac_map_view_zoom_about (self, pow (WHEEL_ZOOM, notched ? -dy : -dy / TOUCHPAD_PIXELS_A_NOTCH),
                          ac_map_view_pointer (self));
  return TRUE;
}

static AcVec
pinch_centre (AcMapView *self, GtkGesture *pinch)
{
  AcVec centre;

  return gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y) ? centre : ac_map_view_pointer (self);
}

static void
on_pinch_begin (GtkGesture *pinch, GdkEventSequence *sequence, AcMapView *self)
{
  ac_map_gestures_abandon (self);
  self->pinch_scale = 1;
  self->pinch_centre = pinch_centre (self, pinch);
}

static void
on_pinch (GtkGestureZoom *pinch, double scale, AcMapView *self)
{
  AcVec centre = pinch_centre (self, GTK_GESTURE (pinch));

  ac_map_view_pan_by (self, centre.x - self->pinch_centre.x, centre.y - self->pinch_centre.y);
  ac_map_view_zoom_about (self, scale / self->pinch_scale, centre);
  self->pinch_scale = scale;
  self->pinch_centre = centre;
}

static void
on_middle_begin (GtkGestureDrag *drag, double x, double y, AcMapView *self)
{
  self->middle_panning = true;
  self->middle_offset = (AcVec){ 0, 0 };
  ac_map_view_refresh (self);
}

static void
on_middle_update (GtkGestureDrag *drag, double dx, double dy, AcMapView *self)
{
  ac_map_view_pan_by (self, dx - self->middle_offset.x, dy - self->middle_offset.y);
  self->middle_offset = (AcVec){ dx, dy };
}

static void
on_middle_end (GtkGestureDrag *drag, double dx, double dy, AcMapView *self)
{
  self->middle_panning = false;
  ac_map_view_refresh (self);
}

static void
ask_for_menu (AcMapView *self, const AcCounter *counter, AcVec position)
{
  AcVec metres = ac_viewport_to_metres (&self->viewport, position);

  ac_map_gestures_abandon (self);
  g_signal_emit_by_name (self, "context-menu", counter ? counter->id : AC_NO_ID, metres.x, metres.y);
}

static void
on_secondary_click (GtkGestureClick *click, int presses, double x, double y, AcMapView *self)
{
  AcVec centre;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->scene)
    ask_for_menu (self, ac_map_view_counter_at (self, (AcVec){ x, y }, &centre), (AcVec){ x, y });
}

static void
ask_for_menu_by_key (AcMapView *self)
{
  const AcCounter *counter = ac_map_view_selected_counter (self);

  if (counter)
    ac_map_view_reveal (self, counter->at);
  ask_for_menu (self, counter, counter ? ac_map_view_locate (self, counter->at) : ac_map_view_pointer (self));
}

static bool
activate_selected (AcMapView *self)
{
  const AcCounter *counter = ac_map_view_selected_counter (self);

  if (counter)
    g_signal_emit_by_name (self, "counter-activated", counter->id);
  return counter != NULL;
}

static void
escape (AcMapView *self)
{
  bool busy = ac_map_gestures_abandon (self) || ac_map_view_reset_instrument (self) || self->fan;

  g_clear_pointer (&self->fan, ac_fan_free);
  ac_map_view_refresh (self);
  if (!busy)
    g_signal_emit_by_name (self, "cancelled");
}

AcPoint
ac_arrow_key_step (guint key)
{
  return (AcPoint){ (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
                    (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up) };
}

static bool
navigate_by_key (AcMapView *self, guint key)
{
  AcPoint way = ac_arrow_key_step (key);

  if (way.x || way.y)
    ac_map_view_pan_by (self, -way.x * KEY_PAN, -way.y * KEY_PAN);
  else if (key == GDK_KEY_plus || key == GDK_KEY_KP_Add || key == GDK_KEY_equal || key == GDK_KEY_ZoomIn)
    ac_map_view_zoom_about (self, KEY_ZOOM, ac_map_view_pointer (self));
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    ac_map_view_zoom_about (self, 1 / KEY_ZOOM, ac_map_view_pointer (self));
  else
    return false;
  return true;
}

static gboolean
on_key (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state, AcMapView *self)
{
  /* Keys also bubble up from a popover. */
  if (!self->scene || !gtk_widget_is_focus (GTK_WIDGET (self)) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  if (self->instrument && self->instrument->klass->key && self->instrument->klass->key (self->instrument, key, state))
    {
      ac_map_view_refresh (self);
      return TRUE;
    }
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return activate_selected (self);
  if (key == GDK_KEY_Escape)
    escape (self);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK)))
    ask_for_menu_by_key (self);
  else
    return ac_map_crosshair_key (self, key, state) || navigate_by_key (self, key);
  return TRUE;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, AcMapView *self)
{
  AcVec metres = ac_viewport_to_metres (&self->viewport, (AcVec){ x, y });

  if (!self->scene)
    return FALSE;
  g_signal_emit_by_name (self, "counter-moved", g_value_get_int64 (value), metres.x, metres.y);
  return TRUE;
}

static gpointer
add_controller (AcMapView *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
ac_map_navigation_attach (AcMapView *self)
{
  gpointer motion = add_controller (self, gtk_event_controller_motion_new ());
  gpointer scroll = add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  gpointer pinch = add_controller (self, gtk_gesture_zoom_new ());
  gpointer middle = add_controller (self, gtk_gesture_drag_new ());
  gpointer secondary = add_controller (self, gtk_gesture_click_new ());
  gpointer keys = add_controller (self, gtk_event_controller_key_new ());
  gpointer drop = add_controller (self, gtk_drop_target_new (G_TYPE_INT64, GDK_ACTION_COPY | GDK_ACTION_MOVE));

  gtk_gesture_single_set_button (middle, GDK_BUTTON_MIDDLE);
  gtk_gesture_single_set_button (secondary, GDK_BUTTON_SECONDARY);
  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect (middle, "drag-begin", G_CALLBACK (on_middle_begin), self);
  g_signal_connect (middle, "drag-update", G_CALLBACK (on_middle_update), self);
  g_signal_connect (middle, "drag-end", G_CALLBACK (on_middle_end), self);
  g_signal_connect (secondary, "pressed", G_CALLBACK (on_secondary_click), self);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (drop, "drop", G_CALLBACK (on_drop), self);
}
