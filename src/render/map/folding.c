#include "render/map/folding.h"

#include "base/array.h"

#include <math.h>

/* In pixels: a formation folds when each element would have less than this square, unless it is very widely spread. */
#define ROOM_EACH 32
#define WIDEST_FOLD 170

/* No zoom would part elements that stand on one spot, so those fold only when the whole map is this small. */
#define SMALL_SHEET 450

/* Past this, a damaged file's formations must lead round in a ring. */
#define DEEPEST 32

typedef struct Tally Tally;

struct Tally
{
  const AcCounter *formation;
  Tally *parent;
  AcRect box; /* In metres. */
  guint count, selected;
  gint64 strength, counted; /* Of those that keep a strength. */
  bool has_blocks;
  guint fold; /* One more than its index, once it has one. */
};

static void
clear_fold (gpointer fold)
{
  g_ptr_array_unref (((AcFold *) fold)->members);
}

static void
count_in (Tally *tally, const AcCounter *counter)
{
  AcRect spot = ac_rect_about (ac_vec (counter->at), 0, 0);

  for (int depth = 0; tally && depth < DEEPEST; tally = tally->parent, depth++)
    {
      tally->box = tally->count++ ? ac_rect_union (tally->box, spot) : spot;
      tally->selected += counter->selected;
      tally->has_blocks |= counter->face != NULL;
      tally->strength += MAX (counter->strength_percent, 0);
      tally->counted += counter->strength_percent >= 0;
    }
}

static bool
folds (const Tally *tally, double scale, bool small_sheet)
{
  double span = fmax (tally->box.width, tally->box.height) * scale;

  return tally->count > 1 && !tally->has_blocks && (tally->selected == 0 || tally->selected == tally->count)
         && (span > 0 || small_sheet) && span < fmin (ROOM_EACH * sqrt (tally->count), WIDEST_FOLD);
}

/* A formation that only wraps another adds nothing, so the inner one is named. */
static Tally *
highest_folding (Tally *tally, double scale, bool small_sheet)
{
  Tally *highest = NULL;

  for (int depth = 0; tally && depth < DEEPEST; tally = tally->parent, depth++)
    if (folds (tally, scale, small_sheet) && (!highest || tally->count > highest->count))
      highest = tally;
  return highest;
}

static AcFold
make_fold (const Tally *tally, const AcCounter *member)
{
  AcFold fold = { *tally->formation, g_ptr_array_sized_new (tally->count) };

  fold.counter.at = ac_vec_round (ac_rect_centre (tally->box));
  fold.counter.selected = tally->selected > 0;
  fold.counter.movable = member->movable;
  fold.counter.strength_percent = tally->counted ? (int) (tally->strength / tally->counted) : -1;
  return fold;
}

GArray *
ac_fold_formations (const AcScene *scene, double scale)
{
  GArray *found = ac_array_new (sizeof (AcFold), clear_fold);
  g_autofree Tally *tallies = g_new0 (Tally, scene->formations->len);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  AcVec extent = ac_ground_extent (&scene->ground);
  bool small_sheet = fmax (extent.x, extent.y) * scale < SMALL_SHEET;

  for (guint i = 0; i < scene->formations->len; i++)
    {
      tallies[i].formation = &g_array_index (scene->formations, AcCounter, i);
      g_hash_table_insert (by_id, (gpointer) &tallies[i].formation->id, &tallies[i]);
    }
  for (guint i = 0; i < scene->formations->len; i++)
    tallies[i].parent = g_hash_table_lookup (by_id, &tallies[i].formation->formation);
  AC_EACH (AcCounter, counter, scene->counters)
    if (ac_point_is_set (counter->at))
      count_in (g_hash_table_lookup (by_id, &counter->formation), counter);

  for (guint i = scene->counters->len; i > 0; i--)
    {
      const AcCounter *counter = &g_array_index (scene->counters, AcCounter, i - 1);
      Tally *tally = highest_folding (g_hash_table_lookup (by_id, &counter->formation), scale, small_sheet);

      if (!tally || !ac_point_is_set (counter->at))
        continue;
      if (!tally->fold)
        {
          *(AcFold *) ac_array_grow (found) = make_fold (tally, counter);
          tally->fold = found->len;
        }
      g_ptr_array_add (g_array_index (found, AcFold, tally->fold - 1).members, (gpointer) counter);
    }
  return found;
}
