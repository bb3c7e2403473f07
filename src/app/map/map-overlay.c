/* What is drawn over the baked scene. Each piece that follows the pointer has a node no bigger than its ink, so that
 * GTK repaints only that much of the map. */
#include "app/map/map-view-private.h"
#include "base/array.h"
#include "render/map/counter-painter.h"
#include "render/map/figure-painter.h"
#include "render/map/grid.h"
#include "render/map/scale-bar.h"

#include <glib/gi18n.h>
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

static void
paint_reference (AcMapView *self, cairo_t *cr)
{
  AcRect window = ac_viewport_window (&self->viewport);
  AcVec metres = ac_viewport_to_metres (&self->viewport, self->pointer);

  if (!ac_rect_contains (self->viewport.sheet, metres))
    return;

  g_autofree char *reference = ac_ground_reference (&self->scene->ground, metres);
  /* Translators: a grid reference, such as "Grid 459 741". */
  g_autofree char *text = g_strdup_printf (_ ("Grid %s"), reference);
  AcLegend legend = { AC_TYPEFACE_READOUT, AC_RGB_INK, text };
  double width = ac_lettering_measure (lettering_of (self), legend).x + 28;
  AcRect plate = { window.x + window.width - CORNER_MARGIN - width, window.y + window.height - CORNER_MARGIN - 34,
                   width, 34 };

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

/* The distance between two points of the plane, on a tag that is as near `at` as the window allows. */
static void
paint_distance (AcMapView *self, cairo_t *cr, AcVec from, AcVec to, AcVec at)
{
  if (!ac_scene_has_scale (self->scene))
    return;

  g_autofree char *distance = ac_scene_distance_text (self->scene, ac_vec_distance (from, to) / self->viewport.scale);
  /* Translators: a distance on a map whose scale has not been set. */
  g_autofree char *text =
      self->scene->ground.calibrated ? g_strdup (distance) : g_strdup_printf (_ ("%s (provisional)"), distance);
  AcLegend legend = { AC_TYPEFACE_READOUT, AC_MAP_WHITE, text };
  AcRect room = ac_rect_grow (ac_viewport_window (&self->viewport), -4);
  AcRect tag = ac_rect_about (at, ac_lettering_measure (lettering_of (self), legend).x + 22, 26);

  tag.x = round (fmax (room.x, fmin (tag.x, room.x + room.width - tag.width)));
  tag.y = round (fmax (room.y, fmin (tag.y, room.y + room.height - tag.height)));
  ac_brush_rounded (cr, tag, tag.height / 2);
  ac_brush_colour (cr, AC_RGB_INK, 0.92);
  cairo_fill (cr);
  ac_lettering_paint (lettering_of (self), cr, legend, ac_rect_centre (tag));
}

static void
paint_ruler (AcMapView *self, cairo_t *cr)
{
  double scale = self->viewport.scale;
  AcVec ends[] = { { self->ruler.from.x * scale, self->ruler.from.y * scale },
                   { self->ruler.to.x * scale, self->ruler.to.y * scale } };
  g_auto (AcFigure) line = ac_figure_make (&(AcShape){ .kind = AC_SHAPE_ROUTE }, ends, 2, scale);
  AcRect window = ac_viewport_window (&self->viewport);

  if (!ac_rect_overlaps (line.bounds, window))
    return;
  ac_brush_colour (cr, AC_MAP_HALO, 0.9);
  ac_figure_trace_over (&line, cr, window, 5);
  ac_brush_colour (cr, AC_RGB_INK, 1);
  ac_figure_trace_over (&line, cr, window, 2);
  paint_line (self, cr, AC_SHAPE_DOT, AC_RGB_INK, &ends[0], 1);
  paint_line (self, cr, AC_SHAPE_DOT, AC_RGB_INK, &ends[1], 1);
  paint_distance (self, cr, ends[0], ends[1], (AcVec){ ends[1].x, ends[1].y + (ends[1].y > ends[0].y ? 28 : -26) });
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
  AcVec way[] = { ac_plane_point (counter->at, self->viewport.scale), centre };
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
  ac_brush_shadow (cr, ac_rect_about ((AcVec){ centre.x, centre.y + 7 }, 42, 28), 6, 10, 0.3);
  ac_paint_counter (cr, ac_canvas_paintbox (self->canvas), counter, centre);
  paint_distance (self, cr, way[0], centre, (AcVec){ centre.x, centre.y - 44 });
}

/* Exactly the line that letting go would leave, so that nothing jumps then. */
static void
paint_stroke (AcMapView *self, cairo_t *cr)
{
  g_autoptr (GArray) stroke = ac_map_gestures_stroke (self);
  AcShape shape = { .kind = self->tool == AC_TOOL_ARROW ? AC_SHAPE_ARROW : AC_SHAPE_PENCIL,
                    .points = stroke,
                    .colour = self->pencil_colour };
  g_auto (AcFigure) figure = { 0 };

  if (ac_figure_from_shape (&figure, &shape, self->viewport.scale))
    ac_figure_paint (&figure, cr, ac_viewport_window (&self->viewport), true);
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
  if (self->ruler.shown)
    append_piece (self, snapshot, paint_ruler);
  if (self->fan)
    append_piece (self, snapshot, paint_fan);
  if (self->gesture.kind == AC_GESTURE_DRAW)
    append_piece (self, snapshot, paint_stroke);
  if (ac_map_group_has_ink (self))
    append_piece (self, snapshot, ac_map_group_paint);
  if (self->gesture.kind == AC_GESTURE_CARRY)
    append_piece (self, snapshot, paint_carried);
  if (self->pointer_inside && self->scene->ground.calibrated && ac_scene_has_scale (self->scene))
    append_piece (self, snapshot, paint_reference);
}
