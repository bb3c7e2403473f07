/* The keyboard's pointer. While the crosshair shows, the view takes it for the pointer, so every tool follows it. */
#include "app/map/map-view-private.h"
#include "base/array.h"

#include <math.h>

/* In pixels. */
#define STEP 4
#define LONG_STEP 40
#define EDGE 48
#define RADIUS 13
#define GAP 5
#define REACH 23

static void
place (AcMapView *self, AcVec position)
{
  AcVec metres = ac_viewport_to_metres (&self->viewport, position);

  self->aiming = self->pointer_inside = true;
  self->pointer = position;
  if (self->instrument && self->instrument->klass->hover)
    self->instrument->klass->hover (self->instrument, (AcTouch){ metres });
  ac_map_view_refresh (self);
  g_signal_emit_by_name (self, "aimed", metres.x, metres.y);
}

static AcVec
starting_point (AcMapView *self)
{
  const AcCounter *counter = ac_map_view_selected_counter (self);
  AcVec middle = ac_map_view_middle (self);
  AcVec position = counter ? ac_map_view_locate (self, counter->at) : middle;

  return gtk_widget_contains (GTK_WIDGET (self), position.x, position.y) ? position : middle;
}

void
ac_map_view_show_crosshair (AcMapView *self)
{
  if (!self->scene || self->aiming)
    return;
  self->visited = AC_NO_ID;
  place (self, starting_point (self));
}

void
ac_map_crosshair_hide (AcMapView *self)
{
  if (!self->aiming)
    return;
  self->aiming = self->pointer_inside = false;
  ac_map_view_refresh (self);
}

/* Near an edge the map moves instead. */
static void
move (AcMapView *self, AcVec by)
{
  AcVec from = self->aiming ? self->pointer : starting_point (self);
  AcVec wanted = { from.x + by.x, from.y + by.y };
  AcVec to = { fmax (EDGE, fmin (wanted.x, self->viewport.size.x - EDGE)),
               fmax (EDGE, fmin (wanted.y, self->viewport.size.y - EDGE)) };

  if (ac_vec_distance (to, wanted) > 0)
    ac_map_view_pan_by (self, to.x - wanted.x, to.y - wanted.y);
  place (self, to);
}

/* The scene's order changes with the selection, so they go round by id. */
static const AcCounter *
counter_beyond (AcMapView *self, AcId from, int way)
{
  const AcCounter *next = NULL;
  const AcCounter *first = NULL;

  AC_EACH (AcCounter, counter, self->scene->counters)
    {
      if (counter->id == AC_NO_ID || !ac_point_is_set (counter->at))
        continue;
      if (!first || way * counter->id < way * first->id)
        first = counter;
      if (from && way * counter->id > way * from && (!next || way * counter->id < way * next->id))
        next = counter;
    }
  return next ? next : first;
}

static void
visit_next_counter (AcMapView *self, int way)
{
  const AcCounter *selected = ac_map_view_selected_counter (self);
  bool selects = self->tool == AC_TOOL_SELECT;
  const AcCounter *next =
      counter_beyond (self, selected && (selects || !self->visited) ? selected->id : self->visited, way);

  if (!next)
    return;
  self->visited = next->id;
  ac_map_view_reveal (self, next->at);
  if (selects)
    g_signal_emit_by_name (self, "counter-selected", next->id);
  else
    place (self, ac_map_view_locate (self, next->at));
}

static bool
press (AcMapView *self)
{
  const AcCounter *selected = ac_map_view_selected_counter (self);
  AcVec metres = ac_map_view_aim (self);
  AcId mark = ac_layout_mark_at (ac_map_view_layout (self), ac_viewport_to_plane (&self->viewport, self->pointer));

  if (self->tool == AC_TOOL_SELECT)
    {
      if (!selected || !selected->movable)
        return false;
      g_signal_emit_by_name (self, "counter-lifted", selected->id);
    }
  else if (!self->aiming)
    ac_map_view_show_crosshair (self);
  else if (self->tool != AC_TOOL_ERASER)
    g_signal_emit_by_name (self, "point-picked", metres.x, metres.y);
  else if (mark != AC_NO_ID)
    g_signal_emit_by_name (self, "mark-erased", mark);
  return true;
}

bool
ac_map_crosshair_key (AcMapView *self, guint key, GdkModifierType state)
{
  AcPoint way = ac_arrow_key_step (key);
  int step = state & GDK_SHIFT_MASK ? LONG_STEP : STEP;

  if (key == GDK_KEY_space)
    return press (self);
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    visit_next_counter (self, key == GDK_KEY_Page_Down ? +1 : -1);
  else if ((way.x || way.y) && self->tool != AC_TOOL_SELECT)
    move (self, (AcVec){ way.x * step, way.y * step });
  else
    return false;
  return true;
}

void
ac_map_crosshair_paint (AcMapView *self, cairo_t *cr)
{
  static const AcVec ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  AcVec exact = ac_viewport_to_plane (&self->viewport, self->pointer);
  AcVec centre = { round (exact.x), round (exact.y) };

  ac_brush_circle (cr, centre, RADIUS);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      cairo_move_to (cr, centre.x + GAP * ways[i].x, centre.y + GAP * ways[i].y);
      cairo_line_to (cr, centre.x + REACH * ways[i].x, centre.y + REACH * ways[i].y);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ac_brush_colour (cr, AC_MAP_WHITE, 1);
  cairo_set_line_width (cr, 6);
  cairo_stroke_preserve (cr);
  ac_brush_colour (cr, AC_RGB_INK, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}
