#include "render/map/figure-painter.h"

#include "base/array.h"
#include "render/map/brush.h"
#include "render/map/mark-look.h"
#include "render/map/mark-painter.h"

#include <math.h>

/* Lines are traced this far beyond the window, so that their cut ends never show in it. */
#define OVERSHOOT 16

typedef struct
{
  const AcFigure *figure;
  cairo_t *cr;
  AcRect window;
  double alpha;
} Pen;

static void
move_to (cairo_t *cr, AcVec point)
{
  cairo_move_to (cr, point.x, point.y);
}

static void
line_to (cairo_t *cr, AcVec point)
{
  cairo_line_to (cr, point.x, point.y);
}

/* A vertex pushed sideways by up to `sway`, as the pressure of a hand varies. It eases off towards both ends. */
static AcVec
swayed (const AcFigure *figure, guint index, double sway)
{
  const AcVertex *line = &g_array_index (figure->line, AcVertex, 0);
  const AcVertex *here = &line[index];

  if (sway == 0 || index == 0 || index + 1 == figure->line->len)
    return here->at;

  AcVec way = { here[1].at.x - here[-1].at.x, here[1].at.y - here[-1].at.y };
  double ease = fmin (1, fmin (here->along, ac_figure_length (figure) - here->along) / 28);
  double pressure = 0.62 + 0.24 * sin (here->along / 29 + sway * 2) + 0.14 * sin (here->along / 11 + sway * 5);
  double push = sway * ease * pressure / fmax (hypot (way.x, way.y), 0.01);
  return (AcVec){ here->at.x - way.y * push, here->at.y + way.x * push };
}

static void
trace_line (const Pen *pen, double sway)
{
  AcRect box = ac_rect_grow (pen->window, OVERSHOOT);
  AcVec from = swayed (pen->figure, 0, sway);
  bool joined = false;

  for (guint i = MIN (1, pen->figure->line->len - 1); i < pen->figure->line->len; i++)
    {
      AcVec to = swayed (pen->figure, i, sway);
      double enter, leave;
      bool seen = ac_rect_clip_segment (box, from, to, &enter, &leave);

      if (seen && !joined)
        move_to (pen->cr, ac_vec_between (from, to, enter));
      if (seen)
        line_to (pen->cr, ac_vec_between (from, to, leave));
      joined = seen && leave == 1;
      from = to;
    }
}

/* Strokes the line up to `length`, with each dash where it would be if none of the line were out of the window. */
static void
stroke_dashed (const Pen *pen, double on, double off, double length)
{
  AcRect box = ac_rect_grow (pen->window, OVERSHOOT);
  const AcVertex *line = &g_array_index (pen->figure->line, AcVertex, 0);
  bool joined = false;

  for (guint i = 1; i < pen->figure->line->len && line[i - 1].along < length; i++)
    {
      AcVec from = line[i - 1].at;
      AcVec to = line[i].along > length ? ac_figure_point (pen->figure, length) : line[i].at;
      double enter, leave;
      bool seen = ac_rect_clip_segment (box, from, to, &enter, &leave);

      if (seen && !joined)
        {
          cairo_stroke (pen->cr);
          cairo_set_dash (pen->cr, (const double[]){ on, off }, 2,
                          fmod (line[i - 1].along + enter * ac_vec_distance (from, to), on + off));
          move_to (pen->cr, ac_vec_between (from, to, enter));
        }
      if (seen)
        line_to (pen->cr, ac_vec_between (from, to, leave));
      joined = seen && leave == 1;
    }
  cairo_stroke (pen->cr);
  cairo_set_dash (pen->cr, NULL, 0, 0);
}

/* Moves the origin to the line's last point, with x the way it is going. False if no head would be seen. */
static bool
enter_head (const Pen *pen, double head_length)
{
  double length = ac_figure_length (pen->figure);
  AcVec tip = ac_figure_point (pen->figure, length);
  AcVec neck = ac_figure_point (pen->figure, length - head_length);

  if (length < 2 || !ac_rect_contains (ac_rect_grow (pen->window, 2 * head_length), tip))
    return false;

  double size = CLAMP (length / head_length / 1.5, 0.4, 1);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, tip.x, tip.y);
  cairo_rotate (pen->cr, atan2 (tip.y - neck.y, tip.x - neck.x));
  cairo_scale (pen->cr, size, size);
  return true;
}

static void
trace_barbs (const Pen *pen)
{
  if (pen->figure->kind != AC_SHAPE_ARROW || !enter_head (pen, 20))
    return;
  cairo_move_to (pen->cr, -21, -13);
  cairo_curve_to (pen->cr, -14, -7, -7, -3, 1, 0);
  cairo_curve_to (pen->cr, -7, 3, -13, 7, -19, 13);
  cairo_move_to (pen->cr, -21, -13);
  cairo_line_to (pen->cr, 1, 0);
  cairo_line_to (pen->cr, -19, 13);
  cairo_restore (pen->cr);
}

/* Two wavering strands in one stroke make a line that swells and thins, and is no darker where it crosses itself. */
static void
paint_pencil (const Pen *pen, bool textured)
{
  bool arrow = pen->figure->kind == AC_SHAPE_ARROW;

  trace_line (pen, arrow ? 1.7 : 1.1);
  trace_line (pen, arrow ? -1.5 : -0.9);
  trace_barbs (pen);
  if (textured)
    ac_brush_grain (pen->cr, pen->figure->colour, 0.56 * pen->alpha, pen->alpha, pen->window);
  else
    ac_brush_colour (pen->cr, pen->figure->colour, 0.78 * pen->alpha);
  cairo_set_line_width (pen->cr, arrow ? 4 : ac_mark_look (pen->figure->style).width);
  cairo_stroke (pen->cr);
}

static void
use_casing (const Pen *pen, double width)
{
  ac_brush_colour (pen->cr, AC_MAP_HALO, 0.7 * pen->alpha);
  cairo_set_line_width (pen->cr, width + 2.4);
}

static void
use_ink (const Pen *pen, double width)
{
  ac_brush_colour (pen->cr, ac_brush_legible (pen->figure->colour), 0.92 * pen->alpha);
  cairo_set_line_width (pen->cr, width);
}

static void
paint_dashes (const Pen *pen, double width, double on, double off, double length)
{
  use_casing (pen, width);
  stroke_dashed (pen, on, off, length);
  use_ink (pen, width);
  stroke_dashed (pen, on, off, length);
}

static void
paint_route (const Pen *pen)
{
  paint_dashes (pen, 3, 9, 8, ac_figure_length (pen->figure) - 14);
  if (!enter_head (pen, 14))
    return;
  cairo_move_to (pen->cr, 0, 0);
  cairo_line_to (pen->cr, -18, -8);
  cairo_line_to (pen->cr, -13.5, 0);
  cairo_line_to (pen->cr, -18, 8);
  cairo_close_path (pen->cr);
  cairo_restore (pen->cr);
  use_casing (pen, 0);
  cairo_stroke_preserve (pen->cr);
  use_ink (pen, 0);
  cairo_fill (pen->cr);
}

static void
paint_dot (const Pen *pen, AcVec centre, double radius)
{
  ac_brush_circle (pen->cr, centre, radius + 1.5);
  ac_brush_colour (pen->cr, AC_MAP_HALO, 0.95 * pen->alpha);
  cairo_fill (pen->cr);
  ac_brush_circle (pen->cr, centre, radius);
  use_ink (pen, 0);
  cairo_fill (pen->cr);
}

static void
paint_target (const Pen *pen, AcVec centre)
{
  static const AcVec ticks[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  ac_brush_circle (pen->cr, centre, 11);
  ac_brush_colour (pen->cr, pen->figure->colour, 0.14 * pen->alpha);
  cairo_fill_preserve (pen->cr);
  for (guint i = 0; i < G_N_ELEMENTS (ticks); i++)
    {
      cairo_move_to (pen->cr, centre.x + ticks[i].x * 7.5, centre.y + ticks[i].y * 7.5);
      cairo_rel_line_to (pen->cr, ticks[i].x * 8, ticks[i].y * 8);
    }
  use_casing (pen, 2.2);
  cairo_stroke_preserve (pen->cr);
  use_ink (pen, 2.2);
  cairo_stroke (pen->cr);
  paint_dot (pen, centre, 2.5);
}

/* The part of a circle that can be in a window: all of a small one, or a sliver of one that is miles across. */
typedef struct
{
  AcVec centre;
  double radius, inner_radius;
  double start, end;
  bool rim_seen;
} Sector;

static Sector
sector_in_window (const Pen *pen)
{
  AcVec centre = ac_figure_point (pen->figure, 0);
  AcVec middle = ac_rect_centre (pen->window);
  double radius = pen->figure->radius;
  double reach = hypot (pen->window.width, pen->window.height) / 2 + OVERSHOOT;
  double bearing = atan2 (middle.y - centre.y, middle.x - centre.x);
  bool rim_seen = fabs (ac_vec_distance (centre, middle) - radius) < reach;

  if (radius < 3 * reach)
    return (Sector){ centre, radius, 0, 0, 2 * G_PI, rim_seen };

  double half = asin (reach / (radius - reach));
  bearing += bearing < half ? 2 * G_PI : 0;
  return (Sector){ centre, radius, radius - 2 * reach, bearing - half, bearing + half, rim_seen };
}

static void
trace_rim (cairo_t *cr, const Sector *sector)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, sector->centre.x, sector->centre.y, sector->radius, sector->start, sector->end);
}

static void
paint_range (const Pen *pen)
{
  Sector sector = sector_in_window (pen);

  if (sector.rim_seen)
    {
      trace_rim (pen->cr, &sector);
      cairo_arc_negative (pen->cr, sector.centre.x, sector.centre.y, sector.inner_radius, sector.end, sector.start);
    }
  else if (ac_vec_distance (sector.centre, ac_rect_centre (pen->window)) < sector.radius)
    ac_brush_rectangle (pen->cr, pen->window);
  ac_brush_colour (pen->cr, pen->figure->colour, 0.06 * pen->alpha);
  cairo_fill (pen->cr);
  if (!sector.rim_seen || sector.radius < 1)
    return;

  /* A whole number of dashes, so that the last meets the first. */
  double period = 2 * G_PI * sector.radius / ceil (2 * G_PI * sector.radius / 10);
  trace_rim (pen->cr, &sector);
  cairo_set_dash (pen->cr, (const double[]){ period / 2 }, 1, fmod (sector.start * sector.radius, period));
  use_ink (pen, 1.3);
  cairo_stroke (pen->cr);
}

static void
begin_figure (cairo_t *cr)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
ac_figure_paint (const AcFigure *figure, cairo_t *cr, AcRect window, bool textured)
{
  Pen pen = { figure, cr, window, (figure->faint ? 0.45 : 1) * (1 - figure->faded_percent / 100.0) };

  if (!ac_rect_overlaps (figure->bounds, window))
    return;
  begin_figure (cr);
  switch (figure->kind)
    {
    case AC_SHAPE_PENCIL:
    case AC_SHAPE_ARROW:
      paint_pencil (&pen, textured);
      break;
    case AC_SHAPE_MARK:
      if (figure->style.type == AC_MARK_FREEHAND && !figure->style.dashed)
        paint_pencil (&pen, textured);
      else if (figure->style.type == AC_MARK_POINT)
        paint_dot (&pen, ac_figure_point (figure, 0), ac_mark_look (figure->style).width + 1.5);
      else if (figure->radius > 0)
        paint_target (&pen, ac_figure_point (figure, 0));
      else
        ac_mark_paint (figure, cr, window, textured, pen.alpha);
      break;
    case AC_SHAPE_ROUTE:
      paint_route (&pen);
      break;
    case AC_SHAPE_TRAIL:
      paint_dashes (&pen, 3, 0.01, 7.5, ac_figure_length (figure));
      break;
    case AC_SHAPE_DOT:
      paint_dot (&pen, ac_figure_point (figure, 0), AC_DOT_RADIUS - 1.5);
      break;
    case AC_SHAPE_TARGET:
      paint_target (&pen, ac_figure_point (figure, 0));
      break;
    case AC_SHAPE_RANGE:
      paint_range (&pen);
      break;
    }
  cairo_restore (cr);
}

void
ac_figure_trace_over (const AcFigure *figure, cairo_t *cr, AcRect window, double width)
{
  Pen pen = { figure, cr, window, 1 };
  Sector sector = sector_in_window (&pen);
  bool range = figure->kind == AC_SHAPE_RANGE;

  begin_figure (cr);
  if (!range)
    trace_line (&pen, 0);
  else if (sector.rim_seen)
    trace_rim (cr, &sector);
  trace_barbs (&pen);
  cairo_set_line_width (cr, width + (range ? 0 : 2 * figure->radius));
  cairo_stroke (cr);
  cairo_restore (cr);
}
