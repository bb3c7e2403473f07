#include "app/map/map-view-private.h"
#include "base/array.h"
#include "render/map/counter-painter.h"
#include "render/map/emblem.h"

#include <math.h>

/* In pixels. */
#define NUDGE 4
#define LONG_NUDGE 40

/* More ghosts than this would only slow the hand. */
#define MOST_GHOSTS 150

/* Longer than the pause before a held key repeats, so that a run of presses is one move. */
#define NUDGE_REST_MILLISECONDS 700

static bool
is_nudged (AcMapView *self)
{
  return self->group.nudge_rest != 0;
}

bool
ac_map_group_abandon (AcMapView *self)
{
  bool busy = self->group.banding || is_nudged (self);

  self->group.banding = false;
  self->group.nudge = (AcVec){ 0, 0 };
  g_clear_handle_id (&self->group.nudge_rest, g_source_remove);
  return busy;
}

static GArray *
selected_ids (AcMapView *self)
{
  GArray *ids = ac_array_new (sizeof (AcId), NULL);

  AC_EACH (AcCounter, counter, self->scene->counters)
    if (counter->selected && counter->movable && ac_point_is_set (counter->at))
      g_array_append_val (ids, counter->id);
  return ids;
}

static bool
is_formation (AcMapView *self, AcId id)
{
  AC_EACH (AcCounter, formation, self->scene->formations)
    if (formation->id == id)
      return true;
  return false;
}

/* They are already seen where they are going, so they do not glide there. */
static void
report_move (AcMapView *self, GArray *ids, AcVec by)
{
  self->dropping_group = true;
  g_signal_emit_by_name (self, "counters-moved", ids, by.x, by.y);
  self->dropping_group = false;
}

bool
ac_map_group_drop (AcMapView *self, AcId id, AcVec metres)
{
  const AcCounter *counter = ac_map_view_find_counter (self, id);
  g_autoptr (GArray) ids = selected_ids (self);

  if (!counter || !(is_formation (self, id) || (counter->selected && ids->len > 1)))
    return false;
  if (!counter->selected)
    g_array_append_val (g_array_set_size (ids, 0), id);
  report_move (self, ids, (AcVec){ metres.x - counter->at.x, metres.y - counter->at.y });
  return true;
}

static void
finish_nudging (AcMapView *self)
{
  if (!is_nudged (self))
    return;

  g_autoptr (AcMapView) alive = g_object_ref (self);
  g_autoptr (GArray) ids = selected_ids (self);
  AcVec by = self->group.nudge;

  ac_map_group_abandon (self);
  if (ids->len > 0 && (round (by.x) != 0 || round (by.y) != 0))
    report_move (self, ids, by);
  ac_map_view_refresh (alive);
}

static void
on_keys_rested (gpointer self)
{
  finish_nudging (self);
}

/* A block that is laid out in a square has no finer place to be pushed to. */
static bool
can_nudge (AcMapView *self)
{
  AC_EACH (AcCounter, counter, self->scene->counters)
    if (counter->selected && counter->movable && (!counter->face || counter->steady))
      return self->gesture.kind == AC_GESTURE_NONE;
  return false;
}

/* Between two hexes that lie equally to one side, it takes the one that is back towards the line of the first. */
static AcVec
one_cell_further (const AcLattice *lattice, AcVec so_far, int across, int down)
{
  double size = hypot (lattice->across.x, lattice->across.y);
  AcVec aim = { lattice->origin.x + so_far.x + size * (across ? across : -copysign (0.01, so_far.x)),
                lattice->origin.y + so_far.y + size * (down ? down : -copysign (0.01, so_far.y)) };
  AcVec centre = ac_lattice_centre (lattice, ac_lattice_cell (lattice, aim));

  return (AcVec){ centre.x - lattice->origin.x, centre.y - lattice->origin.y };
}

static bool
nudge (AcMapView *self, guint key, GdkModifierType state)
{
  AcPoint way = ac_arrow_key_step (key);
  double metres = fmax (1, round ((state & GDK_SHIFT_MASK ? LONG_NUDGE : NUDGE) / self->viewport.scale));

  if ((!way.x && !way.y) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || !can_nudge (self))
    return false;
  ac_map_motion_finish (self);
  g_clear_pointer (&self->fan, ac_fan_free);
  if (self->scene->lattice.shape && self->scene->lattice.snap_counters)
    self->group.nudge = one_cell_further (&self->scene->lattice, self->group.nudge, way.x, way.y);
  else
    self->group.nudge = (AcVec){ self->group.nudge.x + way.x * metres, self->group.nudge.y + way.y * metres };
  g_clear_handle_id (&self->group.nudge_rest, g_source_remove);
  self->group.nudge_rest = g_timeout_add_once (NUDGE_REST_MILLISECONDS, on_keys_rested, self);
  ac_map_view_refresh (self);
  return true;
}

/* Only forces are taken. A report is a belief, and is handled by itself. */
static void
select_within (AcMapView *self, const AcRect *box)
{
  g_autoptr (GArray) ids = ac_array_new (sizeof (AcId), NULL);

  AC_EACH (AcStack, stack, ac_map_view_layout (self)->stacks)
    for (guint i = 0; (!box || ac_rect_contains (*box, stack->centre)) && i < ac_stack_count (stack); i++)
      if (!ac_stack_member (stack, i)->emblem.reported)
        g_array_append_val (ids, ac_stack_member (stack, i)->id);
  g_signal_emit_by_name (self, "counters-selected", ids, FALSE);
}

static gboolean
on_key (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state, AcMapView *self)
{
  if (!self->scene || !gtk_widget_is_focus (GTK_WIDGET (self)) || self->tool != AC_TOOL_SELECT)
    return FALSE;
  if (nudge (self, key, state))
    return TRUE;
  if (key == GDK_KEY_Escape && ac_map_group_abandon (self))
    {
      ac_map_view_refresh (self);
      return TRUE;
    }
  if (!gdk_key_event_is_modifier (gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (keys))))
    finish_nudging (self);
  if (gdk_keyval_to_lower (key) != GDK_KEY_a || !(state & GDK_CONTROL_MASK))
    return FALSE;
  select_within (self, NULL);
  return TRUE;
}

static void
on_band_begin (GtkGesture *drag, double x, double y, AcMapView *self)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));

  finish_nudging (self);
  if (!self->scene || self->tool != AC_TOOL_SELECT || !(state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)))
    {
      gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ac_map_motion_finish (self);
  self->group.banding = true;
  self->group.band_start = (AcVec){ x, y };
  self->group.from = self->group.to = ac_viewport_to_metres (&self->viewport, self->group.band_start);
}

static void
on_band_update (GtkGesture *drag, double dx, double dy, AcMapView *self)
{
  AcVec start = self->group.band_start;

  self->group.to = ac_viewport_to_metres (&self->viewport, (AcVec){ start.x + dx, start.y + dy });
  ac_map_view_refresh (self);
}

static AcRect
band_in_plane (AcMapView *self)
{
  return ac_rect_scale (ac_rect_union (ac_rect_about (self->group.from, 0, 0), ac_rect_about (self->group.to, 0, 0)),
                        self->viewport.scale);
}

static void
toggle_at (AcMapView *self, AcVec position)
{
  AcVec centre;
  const AcCounter *counter = ac_map_view_counter_at (self, position, &centre);
  g_autoptr (GArray) ids = ac_array_new (sizeof (AcId), NULL);

  if (counter && !counter->emblem.reported)
    g_signal_emit_by_name (self, "counters-selected", g_array_append_val (ids, counter->id), counter->selected);
}

static void
on_band_end (GtkGesture *drag, double dx, double dy, AcMapView *self)
{
  AcRect band = band_in_plane (self);

  if (!self->group.banding)
    return;
  self->group.banding = false;
  if (hypot (dx, dy) < AC_DRAG_THRESHOLD)
    toggle_at (self, self->group.band_start);
  else
    {
      g_clear_pointer (&self->fan, ac_fan_free);
      select_within (self, &band);
    }
  ac_map_view_refresh (self);
}

static void
on_band_cancel (GtkGesture *drag, GdkEventSequence *sequence, AcMapView *self)
{
  self->group.banding = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const AcCounter *
carried_leader (AcMapView *self)
{
  const AcCounter *counter =
      self->gesture.kind == AC_GESTURE_CARRY ? ac_map_view_find_counter (self, self->gesture.counter) : NULL;

  return counter && counter->selected ? counter : NULL;
}

bool
ac_map_group_has_ink (AcMapView *self)
{
  return self->group.banding || is_nudged (self) || carried_leader (self);
}

static void
paint_band (AcMapView *self, cairo_t *cr)
{
  AcRect band = ac_rect_intersection (band_in_plane (self), ac_rect_grow (ac_viewport_window (&self->viewport), 4));

  ac_brush_rectangle (cr, (AcRect){ round (band.x), round (band.y), round (band.width), round (band.height) });
  ac_brush_colour (cr, AC_MAP_ACCENT, 0.14);
  cairo_fill_preserve (cr);
  ac_brush_colour (cr, AC_MAP_ACCENT, 0.9);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* The selection, `by` pixels from where it is baked. The counter in hand has a painter of its own. */
static void
paint_ghosts (AcMapView *self, cairo_t *cr, AcVec by, AcId in_hand)
{
  AcRect near = ac_rect_grow (ac_viewport_window (&self->viewport), AC_EMBLEM_WIDTH);
  g_autoptr (GArray) ghosts = ac_array_new (sizeof (AcStack), NULL);

  AC_EACH (AcStack, stack, ac_map_view_layout (self)->stacks)
    {
      AcStack ghost = *stack;

      ghost.centre = (AcVec){ round (stack->centre.x + by.x), round (stack->centre.y + by.y) };
      if (!stack->top->selected || stack->top->id == in_hand || !ac_rect_contains (near, ghost.centre)
          || ghosts->len == MOST_GHOSTS)
        continue;
      ac_brush_rounded (cr, ac_stack_box (stack), 3);
      ac_brush_colour (cr, AC_MAP_HALO, 0.62);
      cairo_fill (cr);
      g_array_append_val (ghosts, ghost);
    }
  AC_EACH (AcStack, ghost, ghosts)
    ac_paint_counter (cr, ac_canvas_paintbox (self->canvas), ghost->top, ghost->centre);
}

void
ac_map_group_paint (AcMapView *self, cairo_t *cr)
{
  const AcCounter *leader = carried_leader (self);
  double scale = self->viewport.scale;

  if (self->group.banding)
    paint_band (self, cr);
  if (is_nudged (self))
    paint_ghosts (self, cr, (AcVec){ self->group.nudge.x * scale, self->group.nudge.y * scale }, AC_NO_ID);
  if (leader)
    {
      AcVec from = ac_plane_point (leader->at, scale);
      AcVec pointer = ac_viewport_to_plane (&self->viewport, self->gesture.last);

      paint_ghosts (self, cr,
                    (AcVec){ pointer.x + self->gesture.grip.x - from.x, pointer.y + self->gesture.grip.y - from.y },
                    leader->id);
    }
}

/* These see each event before the view's other controllers do. */
static gpointer
add_first (AcMapView *self, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
ac_map_group_attach (AcMapView *self)
{
  gpointer band = add_first (self, gtk_gesture_drag_new ());

  g_signal_connect (band, "drag-begin", G_CALLBACK (on_band_begin), self);
  g_signal_connect (band, "drag-update", G_CALLBACK (on_band_update), self);
  g_signal_connect (band, "drag-end", G_CALLBACK (on_band_end), self);
  g_signal_connect (band, "cancel", G_CALLBACK (on_band_cancel), self);
  g_signal_connect (add_first (self, gtk_event_controller_key_new ()), "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (self, "unmap", G_CALLBACK (ac_map_group_abandon), NULL);
}
