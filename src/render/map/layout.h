/* Where everything in a scene goes in the plane at one scale. Panning does not change it. */
#pragma once

#include "render/map/figure.h"
#include "render/map/folding.h"
#include "render/map/lettering.h"

/* One counter, or several that would overlap. */
typedef struct
{
  const AcCounter *top;
  GPtrArray *under; /* The other AcCounter, from the top down; NULL if there are none. */
  AcVec centre;     /* Of the top one's frame, on a whole pixel. */
  double zoom;      /* Of a block. */
  bool displaced;   /* Moved aside from its true place, to be seen on paper. */
  bool folded;      /* Its top counter is a formation's, so its members are just those under it. */
  AcRect name;      /* Where its name stands, if that is right below it; otherwise empty. */
} AcStack;

typedef struct
{
  AcId mark;
  AcLegend legend;
  AcRect box;
  bool tied; /* It stands so far from its place that a hairline joins them. */
  AcVec place;
} AcCaption;

/* Paper cannot be panned or clicked. So on it everything keeps inside the frame, and counters spread out if they can.
 */
typedef struct
{
  AcRect frame;
  AcRect reserved; /* Kept clear for the scale bar. */
} AcPrintArea;

typedef struct
{
  const AcScene *scene;
  double scale;
  GArray *figures;  /* AcFigure, bottom first. */
  GArray *folds;    /* AcFold. Paper has none. */
  GArray *stacks;   /* AcStack, top first. */
  GArray *captions; /* AcCaption: the names and labels that found room. */
} AcLayout;

/* The scene must outlive the layout. `print` is NULL for the screen. */
AcLayout *ac_layout_new (const AcScene *scene, double scale, AcLettering *lettering, const AcPrintArea *print);
void ac_layout_free (AcLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcLayout, ac_layout_free)

/* The stack at a point of the plane, or NULL. */
const AcStack *ac_layout_stack_at (const AcLayout *layout, AcVec point);

/* The topmost overlay mark within the eraser's reach of a point, or AC_NO_ID. */
AcId ac_layout_mark_at (const AcLayout *layout, AcVec point);

/* Whether no counter or caption overlaps a box. */
bool ac_layout_is_clear (const AcLayout *layout, AcRect box);

/* With its hairline, if it has one. */
AcRect ac_caption_bounds (const AcCaption *caption);

AcStack ac_stack_of_one (const AcCounter *counter, AcVec centre, double scale);
guint ac_stack_count (const AcStack *stack);

/* From the top down. */
const AcCounter *ac_stack_member (const AcStack *stack, guint index);

/* The top counter's own outline. */
AcRect ac_stack_frame (const AcStack *stack);

/* The box around its frames, size mark, strength bar and badge. */
AcRect ac_stack_box (const AcStack *stack);
