#include "view/drawing.h"

#include "base/array.h"

#include <math.h>
#include <string.h>

#define POINTS_IN_AN_OVAL 12

AcRgb
ac_rgb_mix (AcRgb from, AcRgb to, double fraction)
{
  AcRgb mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    mixed |= (AcRgb) lround ((from >> shift & 0xff) * (1 - fraction) + (to >> shift & 0xff) * fraction) << shift;
  return mixed;
}

double
ac_rgb_luma (AcRgb colour)
{
  return 0.299 * (colour >> 16 & 0xff) + 0.587 * (colour >> 8 & 0xff) + 0.114 * (colour & 0xff);
}

static void
clear_trace (gpointer data)
{
  AcTrace *trace = data;

  g_array_unref (trace->points);
  g_free (trace->text);
}

static void
clear_drawing (gpointer drawing)
{
  g_array_unref (((AcDrawing *) drawing)->traces);
  g_free (((AcDrawing *) drawing)->underlay.picture);
}

AcDrawing *
ac_drawing_new (double width, double height)
{
  AcDrawing *drawing = g_atomic_rc_box_new0 (AcDrawing);

  *drawing = (AcDrawing){ { width, height }, ac_array_new (sizeof (AcTrace), clear_trace) };
  return drawing;
}

AcDrawing *
ac_drawing_ref (AcDrawing *drawing)
{
  return g_atomic_rc_box_acquire (drawing);
}

void
ac_drawing_unref (AcDrawing *drawing)
{
  g_atomic_rc_box_release_full (drawing, clear_drawing);
}

static AcTrace *
add_trace (AcDrawing *drawing, const AcVec *points, guint n_points)
{
  AcTrace *trace = ac_array_grow (drawing->traces);

  trace->points = g_array_append_vals (g_array_sized_new (FALSE, FALSE, sizeof (AcVec), n_points), points, n_points);
  return trace;
}

/* A curve swings outside its points by less than a third of its longest leg. */
static AcRect
path_bounds (AcPen pen, const AcVec *points, guint n_points)
{
  AcVec least = points[0];
  AcVec most = points[0];
  double swing = 0;

  for (guint i = 0; i < n_points; i++)
    {
      least = (AcVec){ fmin (least.x, points[i].x), fmin (least.y, points[i].y) };
      most = (AcVec){ fmax (most.x, points[i].x), fmax (most.y, points[i].y) };
      if (pen.smooth)
        swing = fmax (swing, ac_vec_distance (points[i], points[(i + 1) % n_points]) / 3);
    }

  double reach = swing + pen.width;
  return (AcRect){ least.x - reach, least.y - reach, most.x - least.x + 2 * reach, most.y - least.y + 2 * reach };
}

void
ac_draw_path (AcDrawing *drawing, AcPen pen, const AcVec *points, guint n_points)
{
  if (n_points < 2)
    return;

  AcTrace *trace = add_trace (drawing, points, n_points);
  trace->pen = pen;
  trace->bounds = path_bounds (pen, points, n_points);
}

void
ac_draw_line (AcDrawing *drawing, AcPen pen, AcVec from, AcVec to)
{
  ac_draw_path (drawing, pen, (AcVec[]){ from, to }, 2);
}

void
ac_draw_box (AcDrawing *drawing, AcPen pen, AcRect box)
{
  double right = box.x + box.width;
  double bottom = box.y + box.height;

  pen.closed = true;
  ac_draw_path (drawing, pen, (AcVec[]){ { box.x, box.y }, { right, box.y }, { right, bottom }, { box.x, bottom } }, 4);
}

void
ac_draw_oval (AcDrawing *drawing, AcPen pen, AcVec centre, AcVec radii)
{
  AcVec points[POINTS_IN_AN_OVAL];

  for (int i = 0; i < POINTS_IN_AN_OVAL; i++)
    {
      double angle = 2 * G_PI * i / POINTS_IN_AN_OVAL;
      points[i] = (AcVec){ centre.x + radii.x * cos (angle), centre.y + radii.y * sin (angle) };
    }
  pen.closed = pen.smooth = true;
  ac_draw_path (drawing, pen, points, POINTS_IN_AN_OVAL);
}

void
ac_draw_text (AcDrawing *drawing, AcHand hand, AcVec at, const char *format, ...)
{
  AcTrace *trace = add_trace (drawing, &at, 1);
  va_list arguments;

  trace->hand = hand;
  va_start (arguments, format);
  trace->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  double length = hand.room > 0 ? hand.room : hand.size * (double) strlen (trace->text);
  trace->bounds =
      (AcRect){ at.x - hand.anchor * length - hand.size, at.y - 2 * hand.size, length + 2 * hand.size, 3 * hand.size };
}
