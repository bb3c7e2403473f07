#include "app/marks/ruler.h"

#include "app/marks/ruler-bar.h"
#include "render/map/figure-painter.h"

#include <math.h>

/* In pixels. The first is enough that a shaky hand does not lengthen a straight road. */
#define TOLERANCE 3.0
#define STUD_SPACING 24

static GArray *
path_of (AcRuler *self)
{
  g_autoptr (GArray) path = ac_tracer_path (&self->tracer);

  if (path->len > 0)
    g_array_set_size (self->laid, 0);
  return g_array_ref (path->len > 0 ? path : self->laid);
}

/* Where a counter would stand. */
static AcVec
snap (AcTracer *tracer, AcVec metres)
{
  return ac_scene_snap_counter (ac_map_view_scene (tracer->instrument.view), metres);
}

static void
changed (AcTracer *tracer)
{
  AcRuler *self = (AcRuler *) tracer;
  g_autoptr (GArray) path = path_of (self);

  ac_ruler_bar_measure (self->bar, ac_map_view_scene (tracer->instrument.view), path);
}

static void
finished (AcTracer *tracer, GArray *points, bool by_hand)
{
  g_array_append_vals (g_array_set_size (((AcRuler *) tracer)->laid, 0), points->data, points->len);
}

static bool
reset (AcInstrument *instrument)
{
  AcRuler *self = (AcRuler *) instrument;
  bool shown = ac_tracer_reset (instrument) || self->laid->len > 0;

  g_array_set_size (self->laid, 0);
  ac_ruler_bar_measure (self->bar, NULL, self->laid);
  return shown;
}

static void
paint_studs (cairo_t *cr, const AcFigure *line, AcRect window)
{
  double last = -INFINITY;

  AC_EACH (AcVertex, vertex, line->line)
    if (vertex->along - last > STUD_SPACING || vertex->along == ac_figure_length (line))
      {
        g_auto (AcFigure) stud =
            ac_figure_make (&(AcShape){ .kind = AC_SHAPE_DOT, .colour = AC_RGB_INK }, &vertex->at, 1, 1);

        ac_figure_paint (&stud, cr, window, true);
        last = vertex->along;
      }
}

static void
paint (AcInstrument *instrument, cairo_t *cr)
{
  const AcViewport *viewport = ac_map_view_viewport (instrument->view);
  AcRect window = ac_viewport_window (viewport);
  g_autoptr (GArray) path = path_of ((AcRuler *) instrument);
  g_auto (AcFigure) line = { 0 };

  if (!ac_figure_from_shape (&line, &(AcShape){ .kind = AC_SHAPE_ROUTE, .points = path }, viewport->scale)
      || !ac_rect_overlaps (line.bounds, window))
    return;
  ac_brush_colour (cr, AC_MAP_HALO, 0.9);
  ac_figure_trace_over (&line, cr, window, 5);
  ac_brush_colour (cr, AC_RGB_INK, 1);
  ac_figure_trace_over (&line, cr, window, 2);
  paint_studs (cr, &line, window);

  double length = ac_figure_length (&line);
  AcVec end = ac_figure_point (&line, length);
  if (length > 0)
    ac_map_view_paint_distance (instrument->view, cr, length / viewport->scale,
                                (AcVec){ end.x, end.y + (end.y > ac_figure_point (&line, length - 20).y ? 28 : -26) });
}

void
ac_ruler_init (AcRuler *self, GtkWidget *bar)
{
  static const AcInstrumentClass klass = { AC_TRACER_INPUT, .reset = reset, .paint = paint };

  *self = (AcRuler){ { .tolerance = TOLERANCE, .snap = snap, .changed = changed, .finished = finished },
                     bar,
                     ac_array_new (sizeof (AcPoint), NULL) };
  ac_tracer_init (&self->tracer, &klass);
  reset (&self->tracer.instrument);
}

void
ac_ruler_clear (AcRuler *self)
{
  ac_tracer_clear (&self->tracer);
  g_array_unref (self->laid);
}
