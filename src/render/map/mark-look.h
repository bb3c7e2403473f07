/* How each kind of mark is drawn, in pixels. The painter and the web page both go by this. */
#pragma once

#include "view/scene.h"

/* One step of a small figure that is set on a line: x runs along the line, and y to its right. */
typedef struct
{
  char pen; /* 'M' moves, 'L' draws a line, 'O' a circle of `radius`, and 0 ends the figure. */
  double x, y, radius;
} AcMotifStep;

typedef struct
{
  const AcMotifStep *steps; /* NULL if the line is bare. */
  int count;                /* Drawn so many times side by side, `pitch` apart. */
  double pitch;
  double zoom;
  double period; /* It is stretched a little, so that a whole number fit. */
  double gap;    /* The line is broken for this far at each. */
  bool solid;
} AcMotif;

typedef struct
{
  double tail, neck, barb; /* Half its breadth at each. All 0 if it is no arrow. */
  double head;             /* The head's length. */
  bool solid;
} AcArrowLook;

typedef enum
{
  AC_WEAVE_NONE,
  AC_WEAVE_LINES,
  AC_WEAVE_CROSSED,
  AC_WEAVE_DOTS
} AcWeave;

#define AC_WEAVE_PITCH 14

typedef struct
{
  double width;
  double dash, dash_gap; /* 0 for an unbroken line. */
  AcMotif motif;
  AcArrowLook arrow;
  double tint; /* How opaque the inside is. */
  AcWeave weave;
} AcMarkLook;

AcMarkLook ac_mark_look (AcMarkStyle style);
