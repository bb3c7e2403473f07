#include "render/map/scene-painter.h"

#include "base/array.h"
#include "render/drawing-painter.h"
#include "render/map/block.h"
#include "render/map/counter-painter.h"
#include "render/map/figure-painter.h"
#include "render/map/grid.h"
#include "render/map/lattice-painter.h"
#include "render/map/picture.h"

#include <math.h>

/* How far shadows, halos and highlights reach beyond the boxes in a layout. */
#define FRINGE 12

static void
paint_selection (cairo_t *cr, const AcStack *stack, AcRect near)
{
  AcRect box = ac_stack_box (stack);

  if (stack->name.width > 0)
    box = ac_rect_union (box, (AcRect){ stack->name.x, stack->name.y, stack->name.width, stack->name.height - 3 });
  if (stack->top->face && !stack->top->steady)
    box = ac_rect_grow (ac_stack_frame (stack), -3);
  if (ac_rect_overlaps (box, near))
    ac_paint_selection (cr, ac_rect_grow (box, 7));
}

static void
trace_leader (cairo_t *cr, AcVec from, AcVec place, double spread)
{
  cairo_set_line_width (cr, 1.3 + 2 * spread);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, place.x, place.y);
  cairo_stroke (cr);
  ac_brush_circle (cr, place, 2.5 + spread);
  cairo_fill (cr);
}

static void
paint_leader (cairo_t *cr, const AcStack *stack, double scale)
{
  ac_brush_colour (cr, ac_brush_legible (stack->top->emblem.colour), 1);
  trace_leader (cr, stack->centre, ac_plane_point (stack->top->at, scale), 0);
}

static void
paint_hairline (cairo_t *cr, const AcCaption *caption)
{
  AcRect box = caption->box;
  double inset = MIN (6, box.width / 2);

  ac_brush_colour (cr, ac_brush_legible (caption->legend.colour), 0.7 * (1 - caption->legend.faded_percent / 100.0));
  cairo_set_line_width (cr, 0.8);
  cairo_move_to (cr, CLAMP (caption->place.x, box.x + inset, box.x + box.width - inset),
                 CLAMP (caption->place.y, box.y + 3, box.y + box.height - 3));
  cairo_line_to (cr, caption->place.x, caption->place.y);
  cairo_stroke (cr);
}

/* A leader that ends beneath another counter is carried over the top of it, to a pin; but not across a block's
 * lettering. */
static void
paint_buried_leader (cairo_t *cr, const AcLayout *layout, const AcStack *stack, AcRect near)
{
  AcVec place = ac_plane_point (stack->top->at, layout->scale);
  AcRect frame = ac_stack_frame (stack);
  bool buried = false;

  if (ac_rect_contains (frame, place) || !ac_rect_overlaps (ac_rect_union (frame, ac_rect_about (place, 0, 0)), near))
    return;
  AC_EACH (AcStack, other, layout->stacks)
    buried |= other != stack && !other->top->face && ac_rect_contains (ac_stack_box (other), place);
  if (!buried)
    return;

  /* The share of the way to the pin at which it leaves its own frame. */
  double edge =
      0.5 / fmax (fabs (place.x - stack->centre.x) / frame.width, fabs (place.y - stack->centre.y) / frame.height);
  AcVec from = ac_vec_between (stack->centre, place, edge);

  ac_brush_colour (cr, AC_MAP_WHITE, 1);
  trace_leader (cr, from, place, 1.3);
  ac_brush_colour (cr, ac_brush_legible (stack->top->emblem.colour), 1);
  trace_leader (cr, from, place, 0);
}

static void
paint_stacks (cairo_t *cr, const AcPaintbox *paintbox, const AcLayout *layout, AcRect near)
{
  AC_EACH (AcStack, stack, layout->stacks)
    {
      if (stack->displaced)
        paint_leader (cr, stack, layout->scale);
      if (stack->top->selected)
        paint_selection (cr, stack, near);
    }
  for (guint i = layout->stacks->len; i > 0; i--)
    {
      const AcStack *stack = &g_array_index (layout->stacks, AcStack, i - 1);

      if (ac_rect_overlaps (ac_stack_box (stack), stack->top->face ? ac_rect_grow (near, AC_BLOCK_WIDTH) : near))
        ac_paint_stack (cr, paintbox, stack, layout->scale);
    }
  AC_EACH (AcStack, stack, layout->stacks)
    if (stack->displaced)
      paint_buried_leader (cr, layout, stack, near);
}

/* Pencil is on the plastic, under the counters, and may not move out of their way. */
static void
paint_captions (cairo_t *cr, const AcPaintbox *paintbox, const AcLayout *layout, AcRect near, bool pencilled)
{
  AC_EACH (AcCaption, caption, layout->captions)
    if ((caption->legend.face <= AC_TYPEFACE_BOLD_PENCIL) == pencilled && ac_rect_overlaps (caption->box, near))
      ac_lettering_paint (paintbox->lettering, cr, caption->legend, ac_rect_centre (caption->box));
}

void
ac_paint_layout (cairo_t *cr, const AcPaintbox *paintbox, const AcLayout *layout, AcRect window)
{
  AcRect near = ac_rect_grow (window, FRINGE);

  cairo_save (cr);
  if (layout->scene->markings)
    ac_paint_drawing (cr, layout->scene->markings, ac_picture_sheet (&layout->scene->ground, layout->scale));
  if (ac_scene_has_scale (layout->scene))
    ac_paint_grid_lines (cr, &layout->scene->ground, layout->scale, window, paintbox->pixel_ratio);
  ac_paint_lattice (cr, paintbox->lettering, layout->scene, layout->scale, window);
  AC_EACH (AcFigure, figure, layout->figures)
    ac_figure_paint (figure, cr, window, paintbox->pixel_ratio != AC_VECTORS);
  AC_EACH (AcCaption, caption, layout->captions)
    if (caption->tied && ac_rect_overlaps (ac_caption_bounds (caption), near))
      paint_hairline (cr, caption);
  paint_captions (cr, paintbox, layout, near, true);
  paint_stacks (cr, paintbox, layout, near);
  paint_captions (cr, paintbox, layout, near, false);
  cairo_restore (cr);
}
