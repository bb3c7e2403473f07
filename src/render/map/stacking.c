#include "render/map/stacking.h"

#include "base/array.h"
#include "render/map/block.h"
#include "render/map/box-index.h"
#include "render/map/emblem.h"

#include <math.h>

/* Clears a stack's edges and its badge. */
#define ASIDE 20

typedef struct
{
  double scale;
  double middle; /* Of the sheet, from west to east. */
  const AcPrintArea *print;
  GArray *stacks;
  AcBoxIndex *footprints; /* One for each stack. */
  bool *placed;           /* For each of the scene's counters: it is in a fold, or has a stack already. */
  bool on_table;
} Stacker;

static void
clear_stack (gpointer data)
{
  AcStack *stack = data;

  if (stack->under)
    g_ptr_array_unref (stack->under);
}

/* The frame with its rim, and room for a strength bar. */
static AcRect
footprint (AcVec centre)
{
  return ac_rect_about (centre, AC_EMBLEM_WIDTH + 2, AC_EMBLEM_HEIGHT + 8);
}

/* Where a centre can be with the whole counter and its name on the paper. */
static AcRect
printable_centres (const AcPrintArea *print)
{
  return ac_rect_grow (print->frame, -42);
}

static bool
has_room_on_paper (const Stacker *stacker, AcVec centre)
{
  AcRect box = ac_rect_grow (footprint (centre), 5);

  return ac_rect_contains (printable_centres (stacker->print), centre)
         && !ac_rect_overlaps (box, stacker->print->reserved) && ac_box_index_find (stacker->footprints, box) < 0;
}

/* The nearest free place, or failing that the nearest on the paper, where the counter will join a stack. */
static AcVec
find_room_on_paper (const Stacker *stacker, AcVec wanted)
{
  AcRect inside = printable_centres (stacker->print);
  AcVec start = { fmax (inside.x, fmin (wanted.x, inside.x + inside.width)),
                  fmax (inside.y, fmin (wanted.y, inside.y + inside.height)) };

  for (int ring = 0; ring <= 9; ring++)
    for (int hour = 0; hour < (ring ? 12 : 1); hour++)
      {
        AcVec centre = { start.x + ring * 14 * cos (hour * G_PI / 6), start.y + ring * 11 * sin (hour * G_PI / 6) };

        if (has_room_on_paper (stacker, centre))
          return centre;
      }
  return start;
}

static bool
would_hide (const Stacker *stacker, AcVec centre)
{
  int found = ac_box_index_find (stacker->footprints, footprint (centre));

  return found >= 0 && !g_array_index (stacker->stacks, AcStack, found).top->emblem.reported;
}

/* The enemy matters most just where he meets one's own forces, so a report stands beside them and not beneath. */
static AcVec
step_aside (const Stacker *stacker, AcVec place)
{
  static const AcVec steps[] = { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, -1 }, { 1, -1 }, { -1, -1 }, { 0, 1 } };
  double across = copysign (AC_EMBLEM_WIDTH + ASIDE, stacker->middle - place.x);

  for (const AcVec *step = steps; step < steps + G_N_ELEMENTS (steps); step++)
    {
      AcVec centre = { place.x + step->x * across, place.y + step->y * (AC_EMBLEM_HEIGHT + ASIDE) };

      if (!would_hide (stacker, centre))
        return centre;
    }
  return place;
}

static bool
are_alike (const AcCounter *a, const AcCounter *b)
{
  return a->emblem.colour == b->emblem.colour && a->emblem.reported == b->emblem.reported;
}

/* A steady block joins a stack only of its like, so that armies in contact both show, with their names. */
static AcVec
make_way (const Stacker *stacker, const AcCounter *counter, AcVec place)
{
  static const AcVec steps[] = { { 0, 0 }, { 0, -0.5 }, { 0, 0.5 }, { 0, -1 }, { 0, 1 },
                                 { 1, 0 }, { -1, 0 },   { 0, -2 },  { 0, 2 } };
  AcVec size = ac_block_size (counter);

  for (const AcVec *step = steps; step < steps + G_N_ELEMENTS (steps); step++)
    {
      AcVec centre = { place.x + step->x * (size.x + ASIDE), place.y + step->y * (size.y + ASIDE) };
      AcStack alone = ac_stack_of_one (counter, centre, stacker->scale);
      int found = ac_box_index_find (stacker->footprints, ac_stack_box (&alone));

      if (found < 0 || (step == steps && are_alike (g_array_index (stacker->stacks, AcStack, found).top, counter)))
        return centre;
    }
  return place;
}

static bool
has_room_on_table (const Stacker *stacker, const AcCounter *counter, AcVec centre)
{
  AcStack alone = ac_stack_of_one (counter, centre, stacker->scale);

  return ac_box_index_find (stacker->footprints, ac_stack_box (&alone)) < 0
         && (!stacker->print || has_room_on_paper (stacker, centre));
}

/* On a gaming table every counter and its markers must show, so one that would overlap stands a little apart. */
static AcVec
stand_apart (const Stacker *stacker, const AcCounter *counter, AcVec place)
{
  for (int ring = 0; ring <= 16; ring++)
    for (int hour = 0; hour < (ring ? 12 : 1); hour++)
      {
        AcVec centre = { place.x + ring * 7 * cos (hour * G_PI / 6), place.y + ring * 7 * sin (hour * G_PI / 6) };

        if (has_room_on_table (stacker, counter, centre))
          return centre;
      }
  return stacker->print ? find_room_on_paper (stacker, place) : place;
}

/* `members` are what a formation's counter stands for, or NULL. */
static void
add_counter (Stacker *stacker, const AcCounter *counter, GPtrArray *members)
{
  AcVec place = ac_plane_point (counter->at, stacker->scale);

  if (!ac_point_is_set (counter->at) || (stacker->print && !ac_rect_contains (stacker->print->frame, place)))
    return;

  AcVec centre = counter->steady            ? make_way (stacker, counter, place)
                 : counter->face            ? place
                 : stacker->on_table        ? stand_apart (stacker, counter, place)
                 : stacker->print           ? find_room_on_paper (stacker, place)
                 : counter->emblem.reported ? step_aside (stacker, place)
                                            : place;
  AcStack alone = ac_stack_of_one (counter, centre, stacker->scale);
  AcRect taken = counter->steady || stacker->on_table ? ac_stack_box (&alone)
                 : counter->face                      ? ac_stack_frame (&alone)
                                                      : footprint (alone.centre);
  int found = ac_box_index_find (stacker->footprints, taken);
  if (found < 0)
    {
      alone.displaced = ac_vec_distance (alone.centre, place) > 1;
      alone.folded = members != NULL;
      alone.under = members ? g_ptr_array_copy (members, NULL, NULL) : NULL;
      g_array_append_val (stacker->stacks, alone);
      ac_box_index_add (stacker->footprints, taken);
      return;
    }

  AcStack *stack = &g_array_index (stacker->stacks, AcStack, found);
  if (!stack->under)
    stack->under = g_ptr_array_new ();
  if (members)
    g_ptr_array_extend (stack->under, members, NULL, NULL);
  else
    g_ptr_array_add (stack->under, (gpointer) counter);
}

static void
add_from_the_top (Stacker *stacker, const GArray *counters, bool reported, bool selected)
{
  for (guint i = counters->len; i > 0; i--)
    {
      const AcCounter *counter = &g_array_index (counters, AcCounter, i - 1);

      if (counter->emblem.reported == reported && counter->selected == selected && !stacker->placed[i - 1])
        add_counter (stacker, counter, NULL);
    }
}

/* Those with room where they stand go first, or one that stood apart would push its neighbours away in turn. */
static void
add_those_with_room (Stacker *stacker, const GArray *counters, bool selected)
{
  for (guint i = 0; i < counters->len; i++)
    {
      const AcCounter *counter = &g_array_index (counters, AcCounter, i);

      if (counter->selected == selected && !stacker->placed[i] && ac_point_is_set (counter->at)
          && has_room_on_table (stacker, counter, ac_plane_point (counter->at, stacker->scale)))
        {
          add_counter (stacker, counter, NULL);
          stacker->placed[i] = true;
        }
    }
}

GArray *
ac_stack_counters (const AcScene *scene, const GArray *folds, double scale, const AcPrintArea *print)
{
  g_autoptr (AcBoxIndex) footprints = ac_box_index_new ();
  g_autofree bool *placed = g_new0 (bool, scene->counters->len);
  Stacker stacker = { scale,
                      ac_ground_extent (&scene->ground).x * scale / 2,
                      print,
                      ac_array_new (sizeof (AcStack), clear_stack),
                      footprints,
                      placed,
                      scene->metres_an_inch > 0 };

  AC_EACH (AcFold, fold, folds)
    for (guint i = 0; i < fold->members->len; i++)
      placed[(const AcCounter *) fold->members->pdata[i] - (const AcCounter *) scene->counters->data] = true;
  for (int selected = true; stacker.on_table && selected >= false; selected--)
    add_those_with_room (&stacker, scene->counters, selected);
  for (int selected = true; selected >= false; selected--)
    {
      AC_EACH (AcFold, fold, folds)
        if (fold->counter.selected == selected)
          add_counter (&stacker, &fold->counter, fold->members);
      add_from_the_top (&stacker, scene->counters, false, selected);
    }
  add_from_the_top (&stacker, scene->counters, true, true);
  add_from_the_top (&stacker, scene->counters, true, false);
  return stacker.stacks;
}
