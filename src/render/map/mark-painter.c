/* A mark may be a million pixels long, so only the stretches near the window are traced. Dashes, motifs and weave are
 * all fixed to the plane, so that tiles agree. */
#include "render/map/mark-painter.h"

#include "base/array.h"
#include "render/map/brush.h"
#include "render/map/mark-look.h"

#include <math.h>

/* No motif reaches further than this from its point on the line. */
#define MOTIF_REACH 48
#define LEAST_CHORD 8

typedef struct
{
  cairo_t *cr;
  AcRect window;
  AcMarkLook look;
  AcRgb colour;
  double alpha;
  bool textured;
} Pen;

/* Distances along a line. */
typedef struct
{
  double from, to;
} Stretch;

static const AcVertex *
vertices_of (const AcFigure *figure)
{
  return &g_array_index (figure->line, AcVertex, 0);
}

static GArray *
stretches_within (const AcFigure *figure, AcRect box)
{
  GArray *stretches = ac_array_new (sizeof (Stretch), NULL);
  const AcVertex *line = vertices_of (figure);
  Stretch *open = NULL;

  for (guint i = 1; i < figure->line->len; i++)
    {
      double length = line[i].along - line[i - 1].along, enter, leave;
      bool seen = ac_rect_clip_segment (box, line[i - 1].at, line[i].at, &enter, &leave);

      if (seen && !open)
        {
          open = ac_array_grow (stretches);
          open->from = line[i - 1].along + enter * length;
        }
      if (seen)
        open->to = line[i - 1].along + leave * length;
      if (!seen || leave < 1)
        open = NULL;
    }
  return stretches;
}

static guint
first_vertex_past (const AcFigure *figure, double along)
{
  guint low = 0, high = figure->line->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (vertices_of (figure)[middle].along > along)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

static void
trace_stretch (const Pen *pen, const AcFigure *figure, Stretch stretch)
{
  const AcVertex *line = vertices_of (figure);
  AcVec start = ac_figure_point (figure, stretch.from), end = ac_figure_point (figure, stretch.to);
  double dashes[] = { pen->look.dash, pen->look.dash_gap };

  if (stretch.to <= stretch.from)
    return;
  cairo_move_to (pen->cr, start.x, start.y);
  for (guint i = first_vertex_past (figure, stretch.from); i < figure->line->len && line[i].along < stretch.to; i++)
    cairo_line_to (pen->cr, line[i].at.x, line[i].at.y);
  cairo_line_to (pen->cr, end.x, end.y);
  if (pen->look.dash <= 0)
    return;
  cairo_set_dash (pen->cr, dashes, 2, fmod (stretch.from, dashes[0] + dashes[1]));
  cairo_stroke (pen->cr);
  cairo_set_dash (pen->cr, NULL, 0, 0);
}

/* From a little before a point of the line to a little after. */
static AcVec
chord_about (const AcFigure *figure, double along, double length)
{
  AcVec from = ac_figure_point (figure, along - length / 2), to = ac_figure_point (figure, along + length / 2);

  return (AcVec){ to.x - from.x, to.y - from.y };
}

static void
trace_motif (const Pen *pen, const AcFigure *figure, double along)
{
  const AcMotif *motif = &pen->look.motif;
  AcVec at = ac_figure_point (figure, along);
  AcVec way = chord_about (figure, along, fmax (motif->gap, LEAST_CHORD));
  cairo_matrix_t plane;

  cairo_get_matrix (pen->cr, &plane);
  cairo_translate (pen->cr, at.x, at.y);
  cairo_rotate (pen->cr, atan2 (way.y, way.x));
  cairo_scale (pen->cr, motif->zoom, motif->zoom);
  for (int i = 0; i < motif->count; i++)
    for (const AcMotifStep *step = motif->steps; step->pen; step++)
      {
        double x = step->x + (i - (motif->count - 1) / 2.0) * motif->pitch;

        if (step->pen == 'O')
          ac_brush_circle (pen->cr, (AcVec){ x, step->y }, step->radius);
        else
          (step->pen == 'M' ? cairo_move_to : cairo_line_to) (pen->cr, x, step->y);
      }
  cairo_set_matrix (pen->cr, &plane);
}

/* How far apart the motifs are, the first being half that from the start; or 0 if the line has room for none. */
static double
motif_period (const Pen *pen, const AcFigure *figure)
{
  double length = ac_figure_length (figure);

  if (!pen->look.motif.steps || length < fmax (pen->look.motif.gap, LEAST_CHORD) + 2)
    return 0;
  return length / fmax (1, round (length / pen->look.motif.period));
}

static void
trace_broken (const Pen *pen, const AcFigure *figure, Stretch stretch, double period)
{
  double half_gap = pen->look.motif.gap / 2;

  if (period <= 0 || half_gap <= 0)
    trace_stretch (pen, figure, stretch);
  else
    for (gint64 i = llround (stretch.from / period); i <= llround (stretch.to / period); i++)
      trace_stretch (pen, figure,
                     (Stretch){ fmax (stretch.from, ((double) i - 0.5) * period + half_gap),
                                fmin (stretch.to, ((double) i + 0.5) * period - half_gap) });
}

static void
use_wax (const Pen *pen)
{
  if (pen->textured)
    ac_brush_grain (pen->cr, pen->colour, 0.66 * pen->alpha, pen->alpha, pen->window);
  else
    ac_brush_colour (pen->cr, pen->colour, 0.83 * pen->alpha);
}

static void
paint_line (const Pen *pen, const AcFigure *figure)
{
  g_autoptr (GArray) stretches = stretches_within (figure, ac_rect_grow (pen->window, MOTIF_REACH));
  double period = motif_period (pen, figure);

  if (stretches->len == 0)
    return;
  use_wax (pen);
  cairo_set_line_width (pen->cr, pen->look.width);
  AC_EACH (Stretch, stretch, stretches)
    trace_broken (pen, figure, *stretch, period);
  if (pen->look.motif.solid)
    cairo_stroke (pen->cr);
  AC_EACH (Stretch, stretch, period > 0 ? stretches : NULL)
    for (gint64 i = llround (stretch->from / period); i < llround (stretch->to / period); i++)
      trace_motif (pen, figure, ((double) i + 0.5) * period);
  (pen->look.motif.solid ? cairo_fill : cairo_stroke) (pen->cr);
}

static void
line_to_within (cairo_t *cr, AcRect box, AcVec point)
{
  cairo_line_to (cr, CLAMP (point.x, box.x, box.x + box.width), CLAMP (point.y, box.y, box.y + box.height));
}

/* Whatever is outside the box is pressed flat against it. That keeps the inside true if each segment is first cut
 * wherever it crosses the line of one of the box's edges. */
static void
trace_inside (cairo_t *cr, const AcFigure *figure, AcRect box)
{
  AcVec from = vertices_of (figure)[figure->line->len - 1].at;

  AC_EACH (AcVertex, vertex, figure->line)
    {
      AcVec to = vertex->at;
      double cuts[] = { (box.x - from.x) / (to.x - from.x), (box.x + box.width - from.x) / (to.x - from.x),
                        (box.y - from.y) / (to.y - from.y), (box.y + box.height - from.y) / (to.y - from.y) };

      for (double done = 0; done < 1;)
        {
          double next = 1;

          for (gsize i = 0; i < G_N_ELEMENTS (cuts); i++)
            if (cuts[i] > done && cuts[i] < next)
              next = cuts[i];
          line_to_within (cr, box, ac_vec_between (from, to, next));
          done = next;
        }
      from = to;
    }
  cairo_close_path (cr);
}

/* Lines on which x + slope * y is a multiple of the pitch. */
static void
trace_diagonals (cairo_t *cr, AcRect box, double slope)
{
  double top = box.y, bottom = box.y + box.height;
  double first = box.x + fmin (slope * top, slope * bottom);

  for (int i = 0; i <= (box.width + box.height) / AC_WEAVE_PITCH + 1; i++)
    {
      double sum = (floor (first / AC_WEAVE_PITCH) + i) * AC_WEAVE_PITCH;

      cairo_move_to (cr, sum - slope * top, top);
      cairo_line_to (cr, sum - slope * bottom, bottom);
    }
}

/* At the corners and middles of squares of the pitch. */
static void
trace_dots (cairo_t *cr, AcRect box)
{
  AcVec corner = { floor (box.x / AC_WEAVE_PITCH) * AC_WEAVE_PITCH, floor (box.y / AC_WEAVE_PITCH) * AC_WEAVE_PITCH };

  for (int row = 0; row <= 2 * (box.height / AC_WEAVE_PITCH + 1); row++)
    for (int column = 0; column <= box.width / AC_WEAVE_PITCH + 1; column++)
      cairo_rectangle (cr, corner.x + (column + row % 2 * 0.5) * AC_WEAVE_PITCH - 1,
                       corner.y + row * 0.5 * AC_WEAVE_PITCH - 1, 2, 2);
}

static void
paint_inside (const Pen *pen, const AcFigure *figure)
{
  AcRect box = ac_rect_intersection (ac_rect_grow (pen->window, 4), figure->bounds);
  cairo_t *cr = pen->cr;

  if (pen->look.tint <= 0 && !pen->look.arrow.solid)
    return;
  cairo_save (cr);
  trace_inside (cr, figure, ac_rect_grow (box, 1));
  if (pen->look.arrow.solid)
    use_wax (pen);
  else
    ac_brush_colour (cr, pen->colour, pen->look.tint * pen->alpha);
  cairo_fill_preserve (cr);
  if (pen->look.weave != AC_WEAVE_NONE)
    cairo_clip (cr);
  cairo_new_path (cr);
  ac_brush_colour (cr, pen->colour, 0.5 * pen->alpha);
  cairo_set_line_width (cr, 1.3);
  if (pen->look.weave == AC_WEAVE_DOTS)
    trace_dots (cr, box);
  if (pen->look.weave == AC_WEAVE_LINES || pen->look.weave == AC_WEAVE_CROSSED)
    trace_diagonals (cr, box, 1);
  if (pen->look.weave == AC_WEAVE_CROSSED)
    trace_diagonals (cr, box, -1);
  (pen->look.weave == AC_WEAVE_DOTS ? cairo_fill : cairo_stroke) (cr);
  cairo_restore (cr);
}

static AcVec
aside (AcVec at, AcVec way, double distance)
{
  double length = fmax (hypot (way.x, way.y), 0.01);

  return (AcVec){ at.x - way.y / length * distance, at.y + way.x / length * distance };
}

/* One edge of the shaft, from the tail to the neck or back. Inside a tight bend it would loop, and skips instead. */
static void
add_edge (AcFigure *outline, const AcFigure *figure, AcArrowLook arrow, double neck, int hand)
{
  guint count = first_vertex_past (figure, neck - arrow.neck);

  for (guint i = 0; i < count; i++)
    {
      const AcVertex *vertex = &vertices_of (figure)[hand > 0 ? i : count - 1 - i];
      AcVec way = chord_about (figure, vertex->along, 2 * arrow.neck);
      AcVec at = aside (vertex->at, way, hand * (arrow.tail + (arrow.neck - arrow.tail) * vertex->along / neck));
      AcVec last = outline->line->len ? vertices_of (outline)[outline->line->len - 1].at : at;

      if (hand * ((at.x - last.x) * way.x + (at.y - last.y) * way.y) >= 0)
        ac_figure_extend (outline, at);
    }
}

/* It is open at the tail. A short arrow is drawn smaller all over. */
static AcFigure
arrow_outline (const AcFigure *figure, AcArrowLook arrow)
{
  double length = ac_figure_length (figure);
  double size = fmin (1, length / (2 * arrow.head));
  AcArrowLook sized = { arrow.tail * size, arrow.neck * size, arrow.barb * size, arrow.head * size };
  AcVec tip = ac_figure_point (figure, length), neck = ac_figure_point (figure, length - sized.head);
  AcVec way = { tip.x - neck.x, tip.y - neck.y };
  AcVec head[] = { aside (neck, way, sized.neck), aside (neck, way, sized.barb), tip, aside (neck, way, -sized.barb),
                   aside (neck, way, -sized.neck) };
  AcFigure outline = { .line = ac_array_new (sizeof (AcVertex), NULL), .bounds = figure->bounds };

  add_edge (&outline, figure, sized, length - sized.head, +1);
  for (gsize i = 0; i < G_N_ELEMENTS (head); i++)
    ac_figure_extend (&outline, head[i]);
  add_edge (&outline, figure, sized, length - sized.head, -1);
  return outline;
}

void
ac_mark_paint (const AcFigure *figure, cairo_t *cr, AcRect window, bool textured, double alpha)
{
  Pen pen = { cr, window, ac_mark_look (figure->style), figure->colour, alpha, textured };
  bool is_arrow = pen.look.arrow.head > 0;

  if (figure->line->len < 2)
    return;

  g_auto (AcFigure) outline = is_arrow ? arrow_outline (figure, pen.look.arrow) : (AcFigure){ 0 };
  paint_inside (&pen, is_arrow ? &outline : figure);
  if (!pen.look.arrow.solid)
    paint_line (&pen, is_arrow ? &outline : figure);
}
