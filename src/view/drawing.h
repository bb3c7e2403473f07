/* A picture made of lines and lettering, in units of its own: a period map, a battlefield, a chart. It scales as a
 * whole. Like a scene, it does not change once it is handed to a painter, and any thread may hold a reference. */
#pragma once

#include "base/ground.h"

/* 0xRRGGBB */
typedef guint32 AcRgb;

AcRgb ac_rgb_mix (AcRgb from, AcRgb to, double fraction);

/* How bright it looks, from 0 to 255. */
double ac_rgb_luma (AcRgb colour);

/* A colour with no opacity is not painted. */
typedef struct
{
  AcRgb rgb;
  double opacity;
} AcPaint;

#define AC_SOLID(rgb) ((AcPaint){ rgb, 1 })

typedef struct
{
  AcPaint fill, line;
  double width; /* Of the line. */
  bool closed;
  bool smooth; /* A curve through the points. */
  bool dashed;
} AcPen;

typedef struct
{
  double size;
  AcPaint paint;
  double anchor; /* Where its point lies along it: 0 at the left, 0.5 in the middle, 1 at the right. */
  bool serif, bold, italic;
  AcPaint halo;
  double room; /* If it is set, longer lettering is narrowed and then cut short to fit. */
} AcHand;

/* A path; or, if it has `text`, lettering whose baseline passes through its one point. */
typedef struct
{
  GArray *points; /* AcVec */
  AcPen pen;
  char *text;
  AcHand hand;
  AcRect bounds; /* No ink lies outside. */
} AcTrace;

typedef struct
{
  AcVec size;
  GArray *traces;    /* AcTrace, bottom first. What lies outside `size` is cut off. */
  AcGround underlay; /* An imported picture that lies under the traces, as large as fits its frame. */
  AcRect underlay_frame;
} AcDrawing;

AcDrawing *ac_drawing_new (double width, double height);
AcDrawing *ac_drawing_ref (AcDrawing *drawing);
void ac_drawing_unref (AcDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcDrawing, ac_drawing_unref)

void ac_draw_path (AcDrawing *drawing, AcPen pen, const AcVec *points, guint n_points);
void ac_draw_line (AcDrawing *drawing, AcPen pen, AcVec from, AcVec to);
void ac_draw_box (AcDrawing *drawing, AcPen pen, AcRect box);
void ac_draw_oval (AcDrawing *drawing, AcPen pen, AcVec centre, AcVec radii);
void ac_draw_text (AcDrawing *drawing, AcHand hand, AcVec at, const char *format, ...) G_GNUC_PRINTF (4, 5);
