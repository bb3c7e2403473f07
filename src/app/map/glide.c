#include "app/map/glide.h"

#include "app/map/stroke.h"
#include "base/array.h"
#include "render/map/block.h"

#include <math.h>
#include <string.h>

/* A long march takes no longer than this many legs. */
#define MOST_LEGS 4

static void
clear_glide (gpointer glide)
{
  g_array_unref (((AcGlide *) glide)->way);
}

GArray *
ac_glides_new (void)
{
  return ac_array_new (sizeof (AcGlide), clear_glide);
}

static const AcGlide *
find_glide (const GArray *glides, AcId counter)
{
  AC_EACH (AcGlide, glide, glides)
    if (glide->counter == counter)
      return glide;
  return NULL;
}

/* It goes by the places that it has passed since; or straight, as after an undo. */
static AcGlide
plan_glide (const AcCounter *from, const AcCounter *to)
{
  GArray *way = ac_array_new (sizeof (AcPoint), NULL);
  guint known = ac_length (from->passed);

  ac_stroke_extend (way, from->at);
  if (known > 0 && known < ac_length (to->passed)
      && memcmp (from->passed->data, to->passed->data, known * sizeof (AcPoint)) == 0)
    for (guint i = known; i + 1 < to->passed->len; i++)
      ac_stroke_extend (way, g_array_index (to->passed, AcPoint, i));
  ac_stroke_extend (way, to->at);

  /* It sets out with its new label, and must not jump in size for that. */
  AcVec room = from->slim || to->slim ? to->room : from->room;
  if (!from->slim && !to->slim)
    room.y *=
        (AC_BLOCK_HEIGHT / 2.0 + ac_block_label_height (to)) / (AC_BLOCK_HEIGHT / 2.0 + ac_block_label_height (from));
  return (AcGlide){ to->id, way, room, AC_GLIDE_LEG_SECONDS * MIN (way->len - 1, MOST_LEGS) };
}

GArray *
ac_glides_between (const AcScene *before, const AcScene *after, const GArray *under_way, AcId dropped)
{
  g_autoptr (GHashTable) earlier = g_hash_table_new (g_int64_hash, g_int64_equal);
  GArray *glides = ac_glides_new ();

  AC_EACH (AcCounter, counter, before->counters)
    if (counter->id != AC_NO_ID && ac_point_is_set (counter->at))
      g_hash_table_insert (earlier, (gpointer) &counter->id, (gpointer) counter);
  AC_EACH (AcCounter, counter, after->counters)
    {
      const AcCounter *was = g_hash_table_lookup (earlier, &counter->id);
      const AcGlide *going = find_glide (under_way, counter->id);

      /* A report that moves is a new belief, not a march. */
      if (!was || counter->id == dropped || counter->emblem.reported || !ac_point_is_set (counter->at))
        continue;
      if (!ac_point_equal (was->at, counter->at))
        {
          AcCounter from = going ? ac_glide_counter (going, was) : *was;

          if (!ac_point_equal (from.at, counter->at))
            *(AcGlide *) ac_array_grow (glides) = plan_glide (&from, counter);
        }
      else if (going)
        {
          g_array_ref (going->way);
          g_array_append_vals (glides, going, 1);
        }
    }
  return glides;
}

bool
ac_glides_advance (GArray *glides, double seconds)
{
  bool moving = false;

  AC_EACH_MUTABLE (AcGlide, glide, glides)
    {
      glide->elapsed += seconds;
      moving |= glide->elapsed < glide->seconds;
    }
  return moving;
}

AcScene *
ac_glides_leave_out (const GArray *glides, const AcScene *scene)
{
  AcScene *still = ac_scene_copy (scene);

  for (guint i = still->counters->len; i > 0; i--)
    if (find_glide (glides, g_array_index (still->counters, AcCounter, i - 1).id))
      g_array_remove_index (still->counters, i - 1);
  return still;
}

AcCounter
ac_glide_counter (const AcGlide *glide, const AcCounter *arrived)
{
  double progress = (1 - cos (G_PI * fmin (glide->elapsed / glide->seconds, 1))) / 2;
  const AcPoint *point = (const AcPoint *) glide->way->data;
  const AcPoint *last = point + glide->way->len - 1;
  double left = progress * ac_route_length (*point, glide->way);
  AcCounter counter = *arrived;

  for (; point + 1 < last && left > ac_point_distance (point[0], point[1]); point++)
    left -= ac_point_distance (point[0], point[1]);
  counter.at = ac_vec_round (
      ac_vec_between (ac_vec (point[0]), ac_vec (point[1]), left / ac_point_distance (point[0], point[1])));
  counter.room = ac_vec_between (glide->first_room, arrived->room, progress);
  return counter;
}
