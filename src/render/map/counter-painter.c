#include "render/map/counter-painter.h"

#include "render/map/block.h"
#include "render/map/chits.h"

#include <math.h>

/* More sideways than up, to leave the top counter's size mark clear. */
static const AcVec card_step = { 5, -2 };

static AcRgb
strength_colour (int percent)
{
  if (percent >= 70)
    return 0x26a269;
  return percent >= 40 ? 0xe5a50a : 0xe01b24;
}

static void
fill_box (cairo_t *cr, AcRect box, AcRgb colour, double alpha)
{
  ac_brush_rectangle (cr, box);
  ac_brush_colour (cr, colour, alpha);
  cairo_fill (cr);
}

static void
paint_strength (cairo_t *cr, int percent, AcVec centre, double alpha)
{
  AcRect bar = { centre.x - AC_EMBLEM_WIDTH / 2.0, centre.y + AC_EMBLEM_HEIGHT / 2.0 + 3, AC_EMBLEM_WIDTH, 4 };

  fill_box (cr, ac_rect_grow (bar, 1), AC_MAP_HALO, 0.92 * alpha);
  fill_box (cr, bar, AC_RGB_INK, 0.2 * alpha);
  bar.width = ceil (bar.width * MIN (percent, 100) / 100);
  fill_box (cr, bar, strength_colour (percent), alpha);
}

/* Even the oldest report can still be read. */
static double
opacity (const AcCounter *counter)
{
  return 1 - 0.6 * CLAMP (counter->faded_percent, 0, 100) / 100;
}

void
ac_paint_counter (cairo_t *cr, const AcPaintbox *paintbox, const AcCounter *counter, AcVec centre)
{
  if (counter->face)
    ac_paint_block (cr, counter, centre, 1, opacity (counter));
  else
    ac_emblems_paint (paintbox->emblems, cr, counter->emblem, centre, opacity (counter));
  if (counter->strength_percent >= 0)
    paint_strength (cr, counter->strength_percent, centre, opacity (counter));
  ac_paint_chits (cr, paintbox, counter, centre);
}

static void
paint_card (cairo_t *cr, const AcPaintbox *paintbox, const AcCounter *counter, AcVec centre, double depth)
{
  AcEmblem blank = counter->emblem;

  blank.symbol = NULL;
  blank.size = NULL;
  blank.picture = NULL;
  ac_emblems_paint (paintbox->emblems, cr, blank,
                    (AcVec){ centre.x + depth * card_step.x, centre.y + depth * card_step.y }, opacity (counter));
}

/* Only two edges show, and if another side is in the stack then one of them must be its. */
static const AcCounter *
last_card (const AcStack *stack)
{
  for (guint i = 1; i < stack->under->len; i++)
    {
      const AcCounter *counter = stack->under->pdata[i];

      if (counter->emblem.colour != stack->top->emblem.colour)
        return counter;
    }
  return stack->under->pdata[1];
}

static void
paint_badge (cairo_t *cr, const AcPaintbox *paintbox, const AcStack *stack)
{
  g_autofree char *count = g_strdup_printf ("%u", ac_stack_count (stack));
  AcLegend legend = { AC_TYPEFACE_BADGE, AC_MAP_WHITE, count };
  double width = fmax (18, ac_lettering_measure (paintbox->lettering, legend).x + 8);
  AcRect frame = ac_stack_frame (stack);
  AcRect badge = { frame.x + frame.width + 13 - width, frame.y - 12, width, 18 };

  ac_brush_rounded (cr, ac_rect_grow (badge, 1.5), 10.5);
  ac_brush_colour (cr, AC_MAP_HALO, 1);
  cairo_fill (cr);
  ac_brush_rounded (cr, badge, 9);
  ac_brush_colour (cr, ac_brush_legible (stack->top->emblem.colour), 1);
  cairo_fill (cr);
  ac_lettering_paint (paintbox->lettering, cr, legend, ac_rect_centre (badge));
}

static void
paint_cards (cairo_t *cr, const AcPaintbox *paintbox, const AcStack *stack)
{
  if (stack->under && ac_stack_count (stack) > 2)
    paint_card (cr, paintbox, last_card (stack), stack->centre, 2);
  if (stack->under)
    paint_card (cr, paintbox, stack->under->pdata[0], stack->centre, 1);
  ac_paint_counter (cr, paintbox, stack->top, stack->centre);
}

static void
paint_piled_blocks (cairo_t *cr, const AcStack *stack)
{
  AcCounter pile = *stack->top;

  pile.count = 0;
  for (guint i = 0; i < ac_stack_count (stack); i++)
    pile.count += ac_stack_member (stack, i)->count;

  g_autofree char *sum = g_strdup_printf ("%d", pile.count);
  pile.face = pile.emblem.reported ? pile.face : sum;
  ac_paint_block (cr, &pile, (AcVec){ stack->centre.x + 4, stack->centre.y - 4 }, stack->zoom, 0);
  ac_paint_block (cr, &pile, stack->centre, stack->zoom, opacity (&pile));
}

void
ac_paint_stack (cairo_t *cr, const AcPaintbox *paintbox, const AcStack *stack, double scale)
{
  if (stack->top->steady && stack->under)
    paint_piled_blocks (cr, stack);
  else if (stack->top->face)
    {
      ac_paint_block (cr, stack->top, stack->centre, stack->zoom, opacity (stack->top));
      ac_paint_block_label (cr, stack->top, stack->centre, scale, opacity (stack->top));
    }
  else
    paint_cards (cr, paintbox, stack);
  if (stack->under)
    paint_badge (cr, paintbox, stack);
}

void
ac_paint_selection (cairo_t *cr, AcRect box)
{
  ac_brush_rounded (cr, ac_rect_grow (box, 2), 11);
  ac_brush_colour (cr, AC_MAP_ACCENT, 0.24);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
  ac_brush_rounded (cr, ac_rect_grow (box, -1), 8);
  ac_brush_colour (cr, ac_rgb_mix (AC_MAP_ACCENT, AC_MAP_WHITE, 0.93), 0.78);
  cairo_fill_preserve (cr);
  ac_brush_colour (cr, AC_MAP_ACCENT, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}
