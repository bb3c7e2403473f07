/* Greedy label placement: in order of importance, each takes the best free spot around what it names. */
#include "render/map/captions.h"

#include "base/array.h"
#include "render/map/box-index.h"
#include "render/map/picture.h"

#include <math.h>

#define LINE_SAMPLE_STEP 10
#define MAX_LINE_SAMPLES 20000
#define NAME_CLEARANCE 9
#define TIED_BEYOND 28
#define NEAR_RINGS 2
#define ALL_RINGS 5
#define MOST_NAMES_MEASURED 100
#define PENCIL_GAP 7
#define POINT_MARK_SIZE 12

/* A fine line or area is named once it is this large, as a part of its name's width. */
#define LEAST_NAMED 0.4

typedef struct
{
  const AcLayout *layout;
  AcLettering *lettering;
  const AcPrintArea *print;
  AcBoxIndex *taken; /* What a caption must not cover. The stacks come first. */
  AcBoxIndex *lines; /* What it would rather not. */
  GArray *captions;
  GHashTable *shapes; /* Each mark's, by its id. */
  AcRect sheet;
  bool may_overhang; /* Past the map's edge a caption may be cut off by the window, so that is tried last. */
} Placer;

/* Which side of a box a caption stands on. A fraction slides it along that side. */
static const AcVec name_sides[] = { { 0, 1 },    { 1, 0 },     { -1, 0 },    { 0, -1 },
                                    { 0.45, 1 }, { -0.45, 1 }, { 0.45, -1 }, { -0.45, -1 } };
static const AcVec place_sides[] = { { 0.7, -1 }, { 0, -1 },   { 1, 0 },    { -0.7, -1 }, { 0.7, 1 }, { 0, 1 },
                                     { -1, 0 },   { -0.7, 1 }, { 1, -0.7 }, { -1, -0.7 }, { 1, 0.7 }, { -1, 0.7 } };

static AcRect
beside (AcRect anchor, AcVec side, AcVec size)
{
  AcVec centre = ac_rect_centre (anchor);

  return (AcRect){ floor (centre.x + side.x * (anchor.width + size.x) / 2 - size.x / 2 + 0.5),
                   floor (centre.y + side.y * (anchor.height + size.y) / 2 - size.y / 2 + 0.5), size.x, size.y };
}

/* Keeps two names side by side from reading as one. */
static AcRect
widened (AcRect box)
{
  return (AcRect){ box.x - 4, box.y, box.width + 8, box.height };
}

static bool
is_free (const Placer *placer, AcRect box)
{
  return (!placer->print || ac_rect_encloses (ac_rect_grow (placer->print->frame, -3), box))
         && (placer->may_overhang || ac_rect_encloses (placer->sheet, box))
         && ac_box_index_find (placer->taken, box) < 0;
}

static AcCaption *
add_caption (Placer *placer, AcId mark, AcLegend legend, AcRect box)
{
  AcCaption *caption = ac_array_grow (placer->captions);

  *caption = (AcCaption){ mark, legend, box };
  ac_box_index_add (placer->taken, widened (box));
  return caption;
}

static bool
has_counter_in (const Placer *placer, AcRect box)
{
  int found = ac_box_index_find (placer->taken, box);

  return found >= 0 && (guint) found < placer->layout->stacks->len;
}

/* Above and below, a name is centred on the frame, whatever a badge adds at the right. Near the map's edge it slides
 * inwards, for as long as it stays over the counter's middle. */
static AcRect
name_box (const Placer *placer, const AcStack *stack, AcRect body, AcVec side, AcVec size)
{
  if (side.y == 0)
    return beside ((AcRect){ body.x - 4, stack->centre.y, body.width + 8, 0 }, side, size);

  AcRect box = beside ((AcRect){ stack->centre.x, body.y, 0, body.height }, side, size);
  double inside =
      fmax (ceil (placer->sheet.x) + 2, fmin (box.x, floor (placer->sheet.x + placer->sheet.width) - size.x - 2));

  if (inside <= stack->centre.x && stack->centre.x <= inside + size.x)
    box.x = inside;
  return box;
}

/* A name that is wedged between two counters could be either's. */
static bool
is_wedged (const Placer *placer, AcRect box, AcVec side)
{
  if (side.y == 0)
    box.x += side.x * NAME_CLEARANCE;
  else
    box.y += side.y * NAME_CLEARANCE;
  return has_counter_in (placer, box);
}

static bool
place_name (Placer *placer, AcStack *stack)
{
  AcLegend legend = { AC_TYPEFACE_COUNTER, stack->top->emblem.colour, stack->top->label };

  if (!legend.text || !*legend.text || (stack->top->face && !stack->top->steady))
    return true;

  AcVec size = placer->layout->stacks->len > MOST_NAMES_MEASURED ? ac_lettering_estimate (placer->lettering, legend)
                                                                 : ac_lettering_measure (placer->lettering, legend);
  AcRect body = ac_stack_box (stack);
  const AcVec *best = NULL;
  for (const AcVec *side = name_sides; side < name_sides + G_N_ELEMENTS (name_sides); side++)
    {
      AcRect box = name_box (placer, stack, body, *side, size);

      if (!is_free (placer, box))
        continue;
      if (!is_wedged (placer, box, *side))
        {
          best = side;
          break;
        }
      best = best ? best : side;
    }
  if (!best)
    return false;

  AcRect box = name_box (placer, stack, body, *best, size);
  add_caption (placer, AC_NO_ID, legend, box);
  if (best == name_sides)
    stack->name = box;
  return true;
}

/* A report's name is long, and half of it says nothing. With no room on the map, it waits for a closer zoom. */
static void
place_name_somewhere (Placer *placer, AcStack *stack)
{
  placer->may_overhang = false;
  if (place_name (placer, stack))
    return;
  placer->may_overhang = true;
  if (placer->print || !stack->top->emblem.reported || !ac_rect_contains (placer->sheet, stack->centre))
    place_name (placer, stack);
}

static bool
try_around (Placer *placer, const AcLabel *label, AcLegend legend, double gap, bool avoid_lines)
{
  AcVec size = ac_lettering_measure (placer->lettering, legend);
  AcRect anchor = ac_rect_about (ac_plane_point (label->at, placer->layout->scale), 2 * gap + 4, 2 * gap);
  bool note = label->kind == AC_LABEL_NOTE;

  for (guint i = 0; i < G_N_ELEMENTS (place_sides); i++)
    {
      AcRect box = beside (anchor, note && i < G_N_ELEMENTS (name_sides) ? name_sides[i] : place_sides[i], size);

      if (is_free (placer, widened (box)) && !(avoid_lines && ac_box_index_find (placer->lines, box) >= 0))
        {
          AcCaption *caption = add_caption (placer, label->locked ? AC_NO_ID : label->mark, legend, box);

          caption->place = ac_rect_centre (anchor);
          caption->tied = gap > TIED_BEYOND;
          return true;
        }
    }
  return false;
}

/* The outer rings clear a counter that stands on the place itself. Otherwise a minor name that far off would seem to be
 * another place's, so it waits for a closer zoom, which paper does not have. */
static bool
place_near (Placer *placer, const AcLabel *label, AcLegend legend)
{
  double gap = label->kind == AC_LABEL_TOWN ? 13 : AC_DOT_RADIUS + 1;
  bool roams =
      placer->print || label->kind == AC_LABEL_TOWN
      || has_counter_in (placer, ac_rect_about (ac_plane_point (label->at, placer->layout->scale), 2 * gap, 2 * gap));

  if (try_around (placer, label, legend, gap, true) || try_around (placer, label, legend, gap + 8, true))
    return true;
  for (int ring = 0; ring < (roams ? ALL_RINGS : NEAR_RINGS); ring++)
    if (try_around (placer, label, legend, gap + ring * 10, false))
      return true;
  return false;
}

/* Its nearest edge or corner is a gap from `at` in the direction of `side`, whose length counts the gaps. */
static AcRect
pencil_box (AcVec at, AcVec side, AcVec size)
{
  AcVec clear = { at.x + side.x * PENCIL_GAP, at.y + side.y * PENCIL_GAP };

  return beside (ac_rect_about (clear, 0, 0), (AcVec){ CLAMP (2 * side.x, -1, 1), CLAMP (2 * side.y, -1, 1) }, size);
}

/* Among many points, a name that stood further off would seem to be another's. Only a counter may push it away. */
static bool
place_by_point (Placer *placer, const AcLabel *label, AcLegend legend)
{
  AcVec at = ac_plane_point (label->at, placer->layout->scale);

  AC_EACH (AcStack, stack, placer->layout->stacks)
    if (ac_rect_contains (ac_stack_box (stack), at))
      return place_near (placer, label, legend);
  return try_around (placer, label, legend, PENCIL_GAP + 1, true)
         || try_around (placer, label, legend, PENCIL_GAP + 1, false);
}

static double
span_of (const AcShape *shape)
{
  AcVec low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  AC_EACH (AcPoint, point, shape->points)
    {
      low = (AcVec){ fmin (low.x, point->x), fmin (low.y, point->y) };
      high = (AcVec){ fmax (high.x, point->x), fmax (high.y, point->y) };
    }
  return fmax (high.x - low.x, high.y - low.y);
}

/* The name of a line or an area stays on it, or waits for a closer zoom. */
static bool
place_on_shape (Placer *placer, const AcLabel *label, AcLegend legend, const AcShape *shape)
{
  static const double shifts[] = { 0, -8, 8, -16, 16 };
  double span = span_of (shape) * placer->layout->scale;

  legend.face = AC_TYPEFACE_COUNTER;

  AcVec size = ac_lettering_measure (placer->lettering, legend);
  for (gsize i = 0; i < G_N_ELEMENTS (shifts) && span >= LEAST_NAMED * size.x && fabs (shifts[i]) <= span / 4; i++)
    {
      AcRect box = pencil_box (ac_plane_point (label->at, placer->layout->scale), label->side, size);

      box.x = fmax (placer->sheet.x + 4, fmin (box.x, placer->sheet.x + placer->sheet.width - size.x - 4));
      box.y += shifts[i];
      if (is_free (placer, widened (box)))
        {
          add_caption (placer, label->locked ? AC_NO_ID : label->mark, legend, box);
          return true;
        }
    }
  return false;
}

static bool
place_giving_way (Placer *placer, const AcLabel *label, AcLegend legend)
{
  const AcShape *shape = g_hash_table_lookup (placer->shapes, &label->mark);

  if (!shape)
    return place_near (placer, label, legend);
  return shape->points->len == 1 ? place_by_point (placer, label, legend)
                                 : place_on_shape (placer, label, legend, shape);
}

static void
place_labels (Placer *placer, AcLabelKind kind, AcTypeface face)
{
  AC_EACH (AcLabel, label, placer->layout->scene->labels)
    {
      AcLegend legend = { kind == AC_LABEL_PENCIL ? face + label->weight : face, label->colour, label->text,
                          label->faded_percent };
      AcVec at = ac_plane_point (label->at, placer->layout->scale);

      if (label->kind != kind || !label->text || !*label->text || !ac_point_is_set (label->at))
        continue;
      if (kind == AC_LABEL_PENCIL)
        add_caption (placer, label->locked ? AC_NO_ID : label->mark, legend,
                     pencil_box (at, label->side, ac_lettering_measure (placer->lettering, legend)));
      else if (!placer->print || ac_rect_contains (placer->print->frame, at))
        for (placer->may_overhang = false; !place_giving_way (placer, label, legend) && !placer->may_overhang;)
          placer->may_overhang = true;
    }
}

/* Avoiding lines is a nicety, so it has a budget: far zoomed in, when they are longest, there is room to spare. */
static void
add_figures (Placer *placer)
{
  int budget = MAX_LINE_SAMPLES;

  AC_EACH (AcFigure, figure, placer->layout->figures)
    {
      double samples = ac_figure_length (figure) / LINE_SAMPLE_STEP;

      if (figure->kind == AC_SHAPE_DOT || figure->kind == AC_SHAPE_TARGET)
        ac_box_index_add (placer->taken,
                          ac_rect_about (ac_figure_point (figure, 0), 2 * figure->radius, 2 * figure->radius));
      else if (figure->kind == AC_SHAPE_MARK && figure->style.type == AC_MARK_POINT)
        ac_box_index_add (placer->taken, ac_rect_about (ac_figure_point (figure, 0), POINT_MARK_SIZE, POINT_MARK_SIZE));
      else if (figure->kind != AC_SHAPE_RANGE && samples < budget)
        for (int i = 0; i <= samples; i++, budget--)
          ac_box_index_add (placer->lines,
                            ac_rect_about (ac_figure_point (figure, (double) i * LINE_SAMPLE_STEP), 4, 4));
    }
}

GArray *
ac_place_captions (AcLayout *layout, AcLettering *lettering, const AcPrintArea *print)
{
  g_autoptr (AcBoxIndex) taken = ac_box_index_new ();
  g_autoptr (AcBoxIndex) lines = ac_box_index_new ();
  g_autoptr (GHashTable) shapes = g_hash_table_new (g_int64_hash, g_int64_equal);
  Placer placer = { layout, lettering, print, taken, lines, ac_array_new (sizeof (AcCaption), NULL), shapes };

  placer.sheet = ac_picture_sheet (&layout->scene->ground, layout->scale);
  AC_EACH_MUTABLE (AcShape, shape, layout->scene->shapes)
    if (shape->mark)
      g_hash_table_insert (shapes, &shape->mark, shape);
  AC_EACH (AcStack, stack, layout->stacks)
    ac_box_index_add (taken, ac_stack_box (stack));
  if (print)
    ac_box_index_add (taken, print->reserved);
  AC_EACH (AcRect, sign, layout->scene->signs)
    ac_box_index_add (taken, (AcRect){ sign->x * layout->scale, sign->y * layout->scale, sign->width * layout->scale,
                                       sign->height * layout->scale });
  place_labels (&placer, AC_LABEL_PENCIL, AC_TYPEFACE_PENCIL);
  AC_EACH_MUTABLE (AcStack, stack, layout->stacks)
    place_name_somewhere (&placer, stack);

  add_figures (&placer);
  place_labels (&placer, AC_LABEL_TAG, AC_TYPEFACE_FINE_PENCIL);
  place_labels (&placer, AC_LABEL_TOWN, AC_TYPEFACE_TOWN);
  place_labels (&placer, AC_LABEL_VILLAGE, AC_TYPEFACE_VILLAGE);
  place_labels (&placer, AC_LABEL_NOTE, AC_TYPEFACE_NOTE);
  return placer.captions;
}
