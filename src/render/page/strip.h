/* A strip is a slice across the page that is never divided: a line of prose, a row of counters, a map. Blocks are set
 * as strips, and pages are filled with them. A strip lists what to draw, measured from its own top-left corner. */
#pragma once

#include "render/map-painter.h"
#include "render/page/passage.h"

typedef enum
{
  AC_IMPRINT_FILL,
  AC_IMPRINT_OUTLINE,
  AC_IMPRINT_HEXES,  /* A hex grid over the frame. */
  AC_IMPRINT_NEEDLE, /* A compass needle, pointing up. */
  AC_IMPRINT_TEXT,   /* One line, whose baseline starts at the frame's corner. */
  AC_IMPRINT_MAP,
  AC_IMPRINT_DRAWING,
} AcImprintKind;

typedef struct
{
  AcImprintKind kind;
  AcRect frame;
  AcRgb colour;
  double radius;
  double thickness;
  bool stretches; /* The frame grows and shrinks with the strip. */
  bool turned;    /* Text that reads upwards. */
  PangoLayout *layout;
  int line;
  const AcScene *scene;
  AcRect area;
  const AcDrawing *drawing;
} AcImprint;

typedef struct AcStrip AcStrip;

struct AcStrip
{
  GArray *imprints; /* AcImprint, bottom first. */
  double height;
  double gap;     /* Space above, except at the top of a page. */
  double stretch; /* How much taller it may grow to use spare room. */
  double give;    /* How much shorter it may be made, rather than go to the next page. */
  bool keeps_with_next;
  const AcStrip *headings; /* A table's, to be repeated if this row is the first on a page. */
  AcVec origin;            /* Where pagination put it, and at what scale. */
  double scale;
};

AcStrip *ac_strip_new (double gap, double height);
void ac_strip_free (AcStrip *strip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcStrip, ac_strip_free)

GPtrArray *ac_strips_new (void);

/* The pointer that comes back is good until the next addition. */
AcImprint *ac_strip_add (AcStrip *strip, AcImprintKind kind, AcRect frame, AcRgb colour);
void ac_strip_fill (AcStrip *strip, AcRect frame, double radius, AcRgb colour);
AcImprint *ac_strip_outline (AcStrip *strip, AcRect frame, double radius, double thickness, AcRgb colour);

/* `corner` is the top left of the whole passage, even when only one line is written. */
void ac_strip_write (AcStrip *strip, const AcPassage *passage, AcVec corner);
void ac_strip_write_line (AcStrip *strip, const AcPassage *passage, guint line, AcVec corner);

/* Midway between the top and bottom of `frame`; or, turned to read upwards, between its sides. */
void ac_strip_write_within (AcStrip *strip, const AcPassage *passage, AcRect frame);
void ac_strip_write_upwards (AcStrip *strip, const AcPassage *passage, AcRect frame);

/* Copies in everything that `other` draws. */
void ac_strip_include (AcStrip *strip, const AcStrip *other, AcVec corner);
void ac_strip_grow (AcStrip *strip, double extra);

void ac_strip_paint (const AcStrip *strip, cairo_t *cr, AcTileCache *tiles);

static inline AcRect
ac_frame_inset (AcRect frame, double x, double y)
{
  return (AcRect){ frame.x + x, frame.y + y, frame.width - 2 * x, frame.height - 2 * y };
}
