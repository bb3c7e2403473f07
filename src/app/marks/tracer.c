#include "app/marks/tracer.h"

#include "app/map/stroke.h"
#include "base/array.h"

/* In pixels. */
#define SAME_SPOT 7
#define CLOSING_REACH 16

void
ac_tracer_init (AcTracer *self, const AcInstrumentClass *klass)
{
  self->instrument.klass = klass;
  self->points = ac_array_new (sizeof (AcPoint), NULL);
  self->stroke = ac_array_new (sizeof (AcVec), NULL);
}

void
ac_tracer_clear (AcTracer *self)
{
  g_array_unref (self->points);
  g_array_unref (self->stroke);
}

static double
scale_of (const AcTracer *self)
{
  return ac_map_view_viewport (self->instrument.view)->scale;
}

static AcPoint
snapped (AcTracer *self, AcVec metres)
{
  return ac_vec_round (self->latest.free ? metres : self->snap (self, metres));
}

static bool
is_near (const AcTracer *self, const GArray *path, guint index, AcPoint point, double pixels)
{
  return index < path->len
         && ac_point_distance (g_array_index (path, AcPoint, index), point) * scale_of (self) < pixels;
}

static bool
is_stroking (const AcTracer *self)
{
  return self->stroke->len > 0 && !self->one_point && (self->latest.dragged || self->by_hand_only);
}

bool
ac_tracer_is_by_hand (const AcTracer *self)
{
  return self->points->len == 0 && is_stroking (self);
}

GArray *
ac_tracer_path (AcTracer *self)
{
  GArray *path = g_array_copy (self->points);
  g_autoptr (GArray) thinned =
      is_stroking (self) ? ac_stroke_thin (self->stroke, self->tolerance / scale_of (self)) : NULL;

  AC_EACH (AcPoint, point, thinned)
    ac_stroke_extend (path, snapped (self, ac_vec (*point)));
  if (!thinned && path->len > 0)
    ac_stroke_extend (path, snapped (self, self->latest.metres));
  while (self->closed && path->len > 3
         && is_near (self, path, 0, g_array_index (path, AcPoint, path->len - 1), CLOSING_REACH))
    g_array_set_size (path, path->len - 1);
  return path;
}

static void
note (AcTracer *self, AcTouch touch)
{
  self->latest = touch;
  if (self->changed)
    self->changed (self);
}

static void
finish (AcTracer *self, bool by_hand)
{
  g_autoptr (GArray) points = g_array_copy (self->points);

  g_array_set_size (self->points, 0);
  self->finished (self, points, by_hand);
}

/* A second click on the last point ends the path, however slowly it comes; so does one on a loop's first. */
static void
place_point (AcTracer *self)
{
  AcPoint point = snapped (self, self->latest.metres);
  guint count = self->points->len;
  bool ends = is_near (self, self->points, count - 1, point, SAME_SPOT)
              || (self->closed && count > 2 && is_near (self, self->points, 0, point, CLOSING_REACH));

  if (!ends)
    ac_stroke_extend (self->points, point);
  if (ends || self->one_point)
    finish (self, false);
}

bool
ac_tracer_press (AcInstrument *instrument, AcTouch touch)
{
  g_array_set_size (((AcTracer *) instrument)->stroke, 0);
  ac_tracer_drag (instrument, touch);
  return true;
}

void
ac_tracer_drag (AcInstrument *instrument, AcTouch touch)
{
  g_array_append_val (((AcTracer *) instrument)->stroke, touch.metres);
  note ((AcTracer *) instrument, touch);
}

void
ac_tracer_release (AcInstrument *instrument, AcTouch touch)
{
  AcTracer *self = (AcTracer *) instrument;
  bool stroked = is_stroking (self), by_hand = ac_tracer_is_by_hand (self);
  g_autoptr (GArray) path = ac_tracer_path (self);

  g_array_set_size (self->stroke, 0);
  if (stroked)
    g_array_append_vals (g_array_set_size (self->points, 0), path->data, path->len);
  if (by_hand)
    finish (self, true);
  else if (!stroked && !(touch.twice && self->points->len == 0))
    place_point (self);
  note (self, touch);
}

void
ac_tracer_hover (AcInstrument *instrument, AcTouch touch)
{
  if (((AcTracer *) instrument)->stroke->len == 0)
    note ((AcTracer *) instrument, touch);
}

bool
ac_tracer_key (AcInstrument *instrument, guint key, GdkModifierType state)
{
  AcTracer *self = (AcTracer *) instrument;
  bool begun = self->points->len > 0;

  if (self->stroke->len > 0)
    return false;
  self->latest = (AcTouch){ ac_map_view_aim (instrument->view), (state & GDK_SHIFT_MASK) != 0 };
  if (key == GDK_KEY_space)
    place_point (self);
  else if (begun && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    finish (self, false);
  else if (begun && (key == GDK_KEY_BackSpace || key == GDK_KEY_Delete))
    g_array_set_size (self->points, self->points->len - 1);
  else
    return false;
  note (self, self->latest);
  return true;
}

bool
ac_tracer_reset (AcInstrument *instrument)
{
  AcTracer *self = (AcTracer *) instrument;
  bool begun = self->points->len > 0 || self->stroke->len > 0;

  g_array_set_size (self->points, 0);
  g_array_set_size (self->stroke, 0);
  return begun;
}
