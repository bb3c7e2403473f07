/* A member that the painters come to read must be mixed in here too, or the window will show its old value. */
#include "render/map/fingerprint.h"

#include "base/array.h"

#include <string.h>

/* Further than any shadow, halo or highlight reaches beyond its box. */
#define REACH 24

#define ODD_MULTIPLIER 0x9e3779b97f4a7c15U

/* Member by member, since the padding of a struct may hold anything. */
#define MIX(hash, ...)                                                                                                 \
  mix_numbers (hash, (const double[]){ __VA_ARGS__ }, sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))

static void
mix (guint64 *hash, guint64 word)
{
  *hash = (*hash ^ word) * ODD_MULTIPLIER;
  *hash ^= *hash >> 29;
}

static void
mix_numbers (guint64 *hash, const double *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      guint64 word = 0;

      memcpy (&word, &numbers[i], sizeof word);
      mix (hash, word);
    }
}

static void
mix_text (guint64 *hash, const char *text)
{
  for (const char *c = text; c && *c; c++)
    mix (hash, (guchar) *c);
  mix (hash, text != NULL);
}

static void
mix_grids (guint64 *hash, const AcScene *scene)
{
  const AcGround *ground = &scene->ground;
  const AcLattice *cells = &scene->lattice;

  MIX (hash, ground->calibrated, ground->grid, ground->grid_east, ground->grid_north, scene->metres_an_inch,
       ac_scene_has_scale (scene));
  MIX (hash, cells->shape, cells->origin.x, cells->origin.y, cells->across.x, cells->across.y, cells->down.x,
       cells->down.y, cells->numbering, cells->stagger, cells->column, cells->row, cells->upward, cells->lines,
       cells->numbers, cells->colour);
}

static void
mix_figure (guint64 *hash, const AcFigure *figure)
{
  const AcMarkStyle *style = &figure->style;

  MIX (hash, figure->kind, figure->colour, figure->faint, figure->radius, figure->faded_percent, figure->line->len,
       style->type, style->weight, style->hatching, style->dashed, style->curved);
  mix_text (hash, style->size);
  AC_EACH (AcVertex, vertex, figure->line)
    MIX (hash, vertex->at.x, vertex->at.y);
}

static void
mix_counter (guint64 *hash, const AcCounter *counter)
{
  const AcEmblem *emblem = &counter->emblem;

  MIX (hash, emblem->frame, emblem->colour, emblem->reported, emblem->period, counter->strength_percent,
       counter->faded_percent, counter->selected, counter->face != NULL, ac_length (counter->chits));
  mix_text (hash, emblem->symbol);
  mix_text (hash, emblem->size);
  mix (hash, GPOINTER_TO_SIZE (emblem->picture));
  AC_EACH (AcChit, chit, counter->chits)
    {
      mix (hash, chit->colour);
      mix_text (hash, chit->text);
    }
}

/* The highlight of a selected counter takes in its name, and one that stands aside has a line to its place. */
static AcRect
stack_bounds (const AcStack *stack, double scale)
{
  AcRect box = stack->name.width > 0 ? ac_rect_union (ac_stack_box (stack), stack->name) : ac_stack_box (stack);

  return stack->displaced ? ac_rect_union (box, ac_rect_about (ac_plane_point (stack->top->at, scale), 0, 0)) : box;
}

static void
mix_stack (guint64 *hash, const AcStack *stack)
{
  MIX (hash, stack->centre.x, stack->centre.y, stack->folded, ac_stack_count (stack), stack->name.x, stack->name.y,
       stack->name.width, stack->name.height);
  if (stack->displaced)
    MIX (hash, stack->top->at.x, stack->top->at.y);
  mix_counter (hash, stack->top);
  for (guint i = 0; stack->under && i < stack->under->len; i++)
    mix_counter (hash, stack->under->pdata[i]);
}

static void
mix_caption (guint64 *hash, const AcCaption *caption)
{
  MIX (hash, caption->box.x, caption->box.y, caption->box.width, caption->box.height, caption->legend.face,
       caption->legend.colour, caption->legend.faded_percent, caption->tied, caption->place.x, caption->place.y);
  mix_text (hash, caption->legend.text);
}

bool
ac_layout_fingerprint (const AcLayout *layout, AcRect window, guint64 *fingerprint)
{
  AcRect near = ac_rect_grow (window, REACH);

  if (layout->scene->markings)
    return false;
  *fingerprint = 1;
  mix_grids (fingerprint, layout->scene);
  AC_EACH (AcFigure, figure, layout->figures)
    if (ac_rect_overlaps (figure->bounds, near))
      mix_figure (fingerprint, figure);
  AC_EACH (AcStack, stack, layout->stacks)
    {
      if (stack->top->face)
        return false;

      if (ac_rect_overlaps (stack_bounds (stack, layout->scale), near))
        mix_stack (fingerprint, stack);
    }
  AC_EACH (AcCaption, caption, layout->captions)
    if (ac_rect_overlaps (ac_caption_bounds (caption), near))
      mix_caption (fingerprint, caption);
  return true;
}
