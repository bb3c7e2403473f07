/* What is drawn over the baked scene. Each piece that follows the pointer has a node no bigger than its ink, so that
 * GTK repaints only that much of the map. */
#include "app/map/map-view-private.h"
#include "base/array.h"
#include "base/language.h"
#include "render/map/counter-painter.h"
#include "render/map/figure-painter.h"
#include "render/map/grid.h"
#include "render/map/scale-bar.h"

#include <math.h>

#define CORNER_MARGIN 14
#define SCALE_BAR_LENGTH 200
#define ERASER_COLOUR 0xff7800U

/* Paints in the plane. */
typedef void (*PaintFunc) (AcMapView *self, cairo_t *cr);

static AcLettering *
lettering_of (AcMapView *self)
{
  return ac_canvas_paintbox (self->canvas)->lettering;
}

void
ac_map_overlay_paint_margins (AcMapView *self, cairo_t *cr)
{
  if (!ac_scene_has_scale (self->scene))
    return;

  AcRect window = ac_viewport_window (&self->viewport);
  AcScaleBar scale_bar = ac_scale_bar_make (
      lettering_of (self), self->scene, self->viewport.scale, fmin (SCALE_BAR_LENGTH, window.width / 3),
      (AcVec){ window.x + 2 * CORNER_MARGIN, window.y + window.height - CORNER_MARGIN });

  if (!ac_canvas_is_stretching (self->canvas))
    ac_paint_grid_numbers (cr, lettering_of (self), ac_map_view_layout (self), window);
  ac_scale_bar_paint (&scale_bar, cr, lettering_of (self));
}

/* NULL where the map gives none. */
static char *
reference_text (AcMapView *self, AcVec metres)
{
  if (!self->scene->ground.calibrated || !ac_scene_has_scale (self->scene)
      || !ac_rect_contains (self->viewport.sheet, metres))
    return NULL;

  g_autofree char *reference = ac_ground_reference (&self->scene->ground, metres);
  int inch = self->scene->metres_an_inch;
  g_autofree char *grid =
      inch ? g_strdup_printf (_ ("%d″ east, %d″ south"), (int) lround (metres.x / inch), (int) lround (metres.y / inch))
           /* Translators: a grid reference, such as "Grid 459 741". */
           : g_strdup_printf (_ ("Grid %s"), reference);
  const AcLattice *lattice = &self->scene->lattice;
  g_autofree char *cell = lattice->shape ? ac_lattice_name (lattice, ac_lattice_cell (lattice, metres)) : NULL;
  if (cell && !inch && !self->scene->ground.grid)
    return g_steal_pointer (&cell);
  return cell ? g_strdup_printf ("%s · %s", cell, grid) : g_strdup (grid);
}

static void
paint_reference (AcMapView *self, cairo_t *cr)
{
  AcRect window = ac_viewport_window (&self->viewport);
  g_autofree char *text = reference_text (self, ac_viewport_to_metres (&self->viewport, self->pointer));

  if (!text)
    return;

  AcLegend legend = { AC_TYPEFACE_READOUT, AC_RGB_INK, text };
  AcVec size = ac_lettering_measure (lettering_of (self), legend);
  double width = size.x + 28;
  double height = fmax (34, size.y + 8);
  AcRect plate = { window.x + window.width - CORNER_MARGIN - width, window.y + window.height - CORNER_MARGIN - height,
                   width, height };

  ac_brush_plate (cr, plate);
  ac_lettering_paint (lettering_of (self), cr, legend, ac_rect_centre (plate));
}

static void
paint_line (AcMapView *self, cairo_t *cr, AcShapeKind kind, AcRgb colour, const AcVec *points, guint n_points)
{
  g_auto (AcFigure) figure =
      ac_figure_make (&(AcShape){ .kind = kind, .colour = colour }, points, n_points, self->viewport.scale);

  ac_figure_paint (&figure, cr, ac_viewport_window (&self->viewport), true);
}

char *
ac_measured_text (const AcScene *scene, double metres)
{
  g_autofree char *distance = ac_scene_distance_text (scene, metres);

  /* Translators: a distance on a map whose scale has not been set. */
  return scene->ground.calibrated ? g_strdup (distance) : g_strdup_printf (_ ("%s (provisional)"), distance);
}

/* `place` may be NULL. */
static void
paint_tag (AcMapView *self, cairo_t *cr, double metres, const char *place, AcVec at)
{
  if (!ac_scene_has_scale (self->scene))
    return;

  g_autofree char *distance = ac_measured_text (self->scene, metres);
  g_autofree char *text = g_strjoin (" · ", distance, place, NULL);
  AcLegend legend = { AC_TYPEFACE_READOUT, AC_MAP_WHITE, text };
  AcRect room = ac_rect_grow (ac_viewport_window (&self->viewport), -4);
  AcVec size = ac_lettering_measure (lettering_of (self), legend);
  AcRect tag = ac_rect_about (at, size.x + 22, fmax (26, size.y + 4));

  tag.x = round (fmax (room.x, fmin (tag.x, room.x + room.width - tag.width)));
  tag.y = round (fmax (room.y, fmin (tag.y, room.y + room.height - tag.height)));
  ac_brush_rounded (cr, tag, tag.height / 2);
  ac_brush_colour (cr, AC_RGB_INK, 0.92);
  cairo_fill (cr);
  ac_lettering_paint (lettering_of (self), cr, legend, ac_rect_centre (tag));
}

void
ac_map_view_paint_distance (AcMapView *self, cairo_t *cr, double metres, AcVec at)
{
  paint_tag (self, cr, metres, NULL, at);
}

static void
paint_instrument (AcMapView *self, cairo_t *cr)
{
  if (self->instrument->klass->paint)
    self->instrument->klass->paint (self->instrument, cr);
}

static void
paint_carried (AcMapView *self, cairo_t *cr)
{
  const AcCounter *counter = ac_map_view_find_counter (self, self->gesture.counter);

  /* A zoom may have unfolded the formation in hand. */
  if (!counter)
    return;

  AcVec pointer = ac_viewport_to_plane (&self->viewport, self->gesture.last);
  AcVec centre = { round (pointer.x + self->gesture.grip.x), round (pointer.y + self->gesture.grip.y) };
  double scale = self->viewport.scale;
  AcVec rest = ac_scene_snap_counter (self->scene, (AcVec){ centre.x / scale, centre.y / scale });
  AcVec way[] = { ac_plane_point (counter->at, scale), { rest.x * scale, rest.y * scale } };
  AcVec home = { round (way[0].x), round (way[0].y) };
  const AcStack *left = ac_layout_stack_at (ac_map_view_layout (self), home);

  /* The counter is still baked where it was, so there it is veiled. */
  if (left && (!left->under || left->folded)
      && ac_rect_overlaps (ac_stack_box (left), ac_viewport_window (&self->viewport)))
    {
      ac_brush_rounded (cr, ac_stack_box (left), 3);
      ac_brush_colour (cr, AC_MAP_HALO, 0.62);
      cairo_fill (cr);
    }
  paint_line (self, cr, AC_SHAPE_TRAIL, counter->emblem.colour, way, 2);
  if (ac_vec_distance (way[1], centre) > 1)
    paint_line (self, cr, AC_SHAPE_TARGET, counter->emblem.colour, &way[1], 1);
  ac_brush_shadow (cr, ac_rect_about ((AcVec){ centre.x, centre.y + 7 }, 42, 28), 6, 10, 0.3);
  ac_paint_counter (cr, ac_canvas_paintbox (self->canvas), counter, centre);

  /* In its corner, the reference would be far from the eye, and would have all the map between repainted. */
  g_autofree char *place = reference_text (self, rest);
  paint_tag (self, cr, ac_vec_distance (way[0], way[1]) / scale, place, (AcVec){ centre.x, centre.y - 44 });
}

static bool
is_doomed (AcMapView *self, AcId mark, AcId hovered)
{
  return mark != AC_NO_ID && (mark == hovered || ac_map_gestures_has_erased (self, mark));
}

static void
paint_doomed (AcMapView *self, cairo_t *cr)
{
  const AcLayout *layout = ac_map_view_layout (self);
  AcRect window = ac_viewport_window (&self->viewport);
  AcId hovered = self->pointer_inside
                     ? ac_layout_mark_at (layout, ac_viewport_to_plane (&self->viewport, self->pointer))
                     : AC_NO_ID;

  ac_brush_colour (cr, ERASER_COLOUR, 0.42);
  AC_EACH (AcFigure, figure, layout->figures)
    if (is_doomed (self, figure->mark, hovered))
      ac_figure_trace_over (figure, cr, window, 16);
  AC_EACH (AcCaption, caption, layout->captions)
    if (is_doomed (self, caption->mark, hovered) && ac_rect_overlaps (caption->box, window))
      ac_brush_rounded (cr, ac_rect_grow (caption->box, 5), 7);
  cairo_fill (cr);
}

static void
paint_fan (AcMapView *self, cairo_t *cr)
{
  if (ac_rect_overlaps (self->fan->card, ac_viewport_window (&self->viewport)))
    ac_fan_paint (self->fan, cr, ac_canvas_paintbox (self->canvas));
}

static void
paint_gliding (AcMapView *self, cairo_t *cr)
{
  double scale = self->viewport.scale;
  AcRect near = ac_rect_grow (ac_viewport_window (&self->viewport), 100);

  AC_EACH (AcGlide, glide, self->glides)
    {
      AcCounter counter = ac_glide_counter (glide, ac_map_view_find_counter (self, glide->counter));
      AcStack stack = ac_stack_of_one (&counter, ac_plane_point (counter.at, scale), scale);

      if (ac_rect_contains (near, stack.centre))
        ac_paint_stack (cr, ac_canvas_paintbox (self->canvas), &stack, scale);
    }
}

static void
paint_in_widget (AcMapView *self, cairo_t *cr, PaintFunc paint)
{
  AcRect window = ac_viewport_window (&self->viewport);

  cairo_translate (cr, -window.x, -window.y);
  paint (self, cr);
  cairo_destroy (cr);
}

/* Painting is only recorded, so a rehearsal is a cheap way to learn the bounds. */
static void
append_piece (AcMapView *self, GtkSnapshot *snapshot, PaintFunc paint)
{
  cairo_surface_t *rehearsal = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  AcRect ink;

  paint_in_widget (self, cairo_create (rehearsal), paint);
  cairo_recording_surface_ink_extents (rehearsal, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (rehearsal);
  if (ink.width <= 0 || ink.height <= 0)
    return;

  ink = ac_rect_intersection (ac_rect_grow (ink, 2), (AcRect){ 0, 0, self->viewport.size.x, self->viewport.size.y });
  graphene_rect_t bounds = GRAPHENE_RECT_INIT ((float) ink.x, (float) ink.y, (float) ink.width, (float) ink.height);
  paint_in_widget (self, gtk_snapshot_append_cairo (snapshot, &bounds), paint);
}

void
ac_map_overlay_snapshot (AcMapView *self, GtkSnapshot *snapshot)
{
  if (self->glides->len > 0)
    append_piece (self, snapshot, paint_gliding);
  if (self->tool == AC_TOOL_ERASER)
    append_piece (self, snapshot, paint_doomed);
  if (self->instrument)
    append_piece (self, snapshot, paint_instrument);
  if (self->fan)
    append_piece (self, snapshot, paint_fan);
  if (self->beacon_out)
    append_piece (self, snapshot, ac_map_beacon_paint);
  if (ac_map_group_has_ink (self))
    append_piece (self, snapshot, ac_map_group_paint);
  if (self->gesture.kind == AC_GESTURE_CARRY)
    append_piece (self, snapshot, paint_carried);
  if (self->aiming)
    append_piece (self, snapshot, ac_map_crosshair_paint);
  if (self->pointer_inside && self->gesture.kind != AC_GESTURE_CARRY)
    append_piece (self, snapshot, paint_reference);
}
