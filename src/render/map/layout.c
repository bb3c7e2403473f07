#include "render/map/layout.h"

#include "base/array.h"
#include "render/map/block.h"
#include "render/map/captions.h"
#include "render/map/chits.h"
#include "render/map/emblem.h"
#include "render/map/stacking.h"

#include <math.h>

#define ERASER_REACH 9

/* Nothing of a counter, but a block, is further than this from its centre. */
#define COUNTER_REACH 200

static void
clear_figure (gpointer data)
{
  ac_figure_clear (data);
}

static GArray *
make_figures (const AcScene *scene, double scale)
{
  GArray *figures = ac_array_new (sizeof (AcFigure), clear_figure);

  AC_EACH (AcShape, shape, scene->shapes)
    {
      AcFigure figure;

      if (ac_figure_from_shape (&figure, shape, scale))
        g_array_append_val (figures, figure);
    }
  return figures;
}

AcLayout *
ac_layout_new (const AcScene *scene, double scale, AcLettering *lettering, const AcPrintArea *print)
{
  AcLayout *layout = g_new0 (AcLayout, 1);

  layout->scene = scene;
  layout->scale = scale;
  layout->figures = make_figures (scene, scale);
  layout->folds = print ? ac_array_new (sizeof (AcFold), NULL) : ac_fold_formations (scene, scale);
  layout->stacks = ac_stack_counters (scene, layout->folds, scale, print);
  layout->captions = ac_place_captions (layout, lettering, print);
  return layout;
}

void
ac_layout_free (AcLayout *layout)
{
  g_array_unref (layout->figures);
  g_array_unref (layout->stacks);
  g_array_unref (layout->folds);
  g_array_unref (layout->captions);
  g_free (layout);
}

const AcStack *
ac_layout_stack_at (const AcLayout *layout, AcVec point)
{
  const AcStack *fringe = NULL;

  /* A badge or a size mark may lean over a neighbour's frame, which then has the better claim. */
  AC_EACH (AcStack, stack, layout->stacks)
    {
      if (ac_rect_contains (ac_stack_frame (stack), point))
        return stack;
      if (!fringe && ac_rect_contains (ac_stack_box (stack), point))
        fringe = stack;
    }
  return fringe;
}

AcId
ac_layout_mark_at (const AcLayout *layout, AcVec point)
{
  AcId mark = AC_NO_ID;

  AC_EACH (AcFigure, figure, layout->figures)
    if (figure->mark != AC_NO_ID && ac_rect_contains (figure->bounds, point)
        && ac_figure_distance (figure, point) <= ERASER_REACH)
      mark = figure->mark;
  AC_EACH (AcCaption, caption, layout->captions)
    if (caption->mark != AC_NO_ID && ac_rect_contains (ac_rect_grow (caption->box, 2), point))
      mark = caption->mark;
  return mark;
}

bool
ac_layout_is_clear (const AcLayout *layout, AcRect box)
{
  AcRect near = ac_rect_grow (box, COUNTER_REACH);

  AC_EACH (AcStack, stack, layout->stacks)
    if ((stack->top->face || ac_rect_contains (near, stack->centre)) && ac_rect_overlaps (ac_stack_box (stack), box))
      return false;
  AC_EACH (AcCaption, caption, layout->captions)
    if (ac_rect_overlaps (caption->box, box))
      return false;
  return true;
}

AcRect
ac_caption_bounds (const AcCaption *caption)
{
  return caption->tied ? ac_rect_union (caption->box, ac_rect_about (caption->place, 4, 4)) : caption->box;
}

AcStack
ac_stack_of_one (const AcCounter *counter, AcVec centre, double scale)
{
  return (AcStack){ .top = counter,
                    .centre = { round (centre.x), round (centre.y) },
                    .zoom = counter->face ? ac_block_zoom (counter, scale) : 1 };
}

guint
ac_stack_count (const AcStack *stack)
{
  return !stack->folded + (stack->under ? stack->under->len : 0);
}

const AcCounter *
ac_stack_member (const AcStack *stack, guint index)
{
  if (stack->folded)
    return stack->under->pdata[index];
  return index ? stack->under->pdata[index - 1] : stack->top;
}

AcRect
ac_stack_frame (const AcStack *stack)
{
  AcVec size = stack->top->face ? ac_block_size (stack->top) : (AcVec){ AC_EMBLEM_WIDTH, AC_EMBLEM_HEIGHT };

  return ac_rect_about (stack->centre, size.x * stack->zoom, size.y * stack->zoom);
}

AcRect
ac_stack_box (const AcStack *stack)
{
  double above = stack->under ? 14 : stack->top->emblem.size ? AC_EMBLEM_MARK_HEIGHT : 1;
  double below = stack->top->strength_percent >= 0 ? 8 : 1;
  double right = stack->under ? 15 : 1;
  AcRect frame = ac_stack_frame (stack);

  if (stack->top->face)
    below = ac_block_label_height (stack->top) * stack->zoom;

  AcRect box = { frame.x - 1, frame.y - above, frame.width + 1 + right, frame.height + above + below };
  return stack->top->chits ? ac_rect_union (box, ac_chits_box (stack->top, stack->centre)) : box;
}
