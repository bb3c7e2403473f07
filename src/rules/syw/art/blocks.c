#include "rules/syw/art/blocks.h"

#include "rules/syw/art/plate.h"
#include "rules/syw/sighting.h"

/* More than two blocks in a square become slim, and more than six are stacked. */
#define MOST_BLOCKS 2
#define MOST_ROWS 6

/* The corner of a square that its number takes, as shares of its width and height. */
#define NUMBER_WIDTH 0.22
#define NUMBER_HEIGHT 0.12

static bool
is_true (const AcWorld *world, const AcReport *report)
{
  const AcSywSighting *sighting = ac_syw_sighting_of_report (world, report->entity.id);
  int brigades = 0;

  if (!sighting || sighting->light)
    return false;
  AC_SYW_EACH_ARMY (army, world)
    if (army->entity.side == report->enemy && army->square == sighting->square)
      brigades += ac_syw_brigade_count (world, army->unit);
  return brigades > 0 && (sighting->brigades == 0 || sighting->brigades == brigades);
}

static char *
report_date (const AcWorld *world, const AcReport *report)
{
  int age = ac_campaign (world)->turn - report->turn;

  return ac_report_is_stale (world, report) ? g_strdup_printf (_ ("stale, turn %d"), report->turn)
                                            : g_strdup (age == 1 ? _ ("seen last turn") : _ ("this turn"));
}

static void
dress_report (AcCounter *counter, const AcView *view, const AcReport *report)
{
  const AcSywSighting *sighting = ac_syw_sighting_of_report (view->world, report->entity.id);
  g_autofree char *message = sighting ? ac_syw_sighting_message (sighting) : g_strdup (report->text);

  counter->face = *message ? ac_message_render (message) : g_strdup (_ ("reported"));
  g_free (counter->label);
  counter->label = report_date (view->world, report);
  if (view->audience == AC_REFEREE)
    counter->note = g_strdup_printf (_ ("says %s"), ac_side_name (view->world, report->entity.side));
}

static void
dress_army (AcCounter *counter, const AcWorld *world)
{
  const AcSywArmy *army = ac_syw_army (world, counter->id);
  AcSywMuster muster = ac_syw_muster (world, counter->id);
  g_autofree char *message = ac_syw_brigades_message (muster.brigades);

  counter->face = muster.brigades ? ac_message_render (message) : g_strdup (_ ("no troops"));
  if (army && army->pontoons)
    counter->note = g_strdup (muster.tired ? _ ("tired, pontoons") : _ ("pontoons"));
  else if (muster.tired)
    counter->note = g_strdup (_ ("tired"));
}

/* From north to south; any third side stands between. */
static int
rank (const AcWorld *world, const AcCounter *counter)
{
  const AcReport *report = ac_world_get (world, &ac_report_kind, counter->id);
  const AcSywPower *power = ac_syw_power (world, report ? report->enemy : ac_unit (world, counter->id)->entity.side);

  return !power ? 1 : power->end == AC_SYW_NORTH ? 0 : 2;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer world)
{
  return rank (world, *(AcCounter *const *) a) - rank (world, *(AcCounter *const *) b);
}

static void
slim_down (AcCounter *counter, const AcWorld *world, AcRect slot)
{
  g_autofree char *face = counter->face;

  if (!counter->emblem.reported)
    counter->face = g_strdup_printf ("%s · %d", counter->label, ac_syw_brigade_count (world, counter->id));
  else
    counter->face = g_strdup_printf ("%s · %s", face, counter->note ? counter->note : counter->label);
  counter->at = ac_vec_round (ac_syw_within (slot, 0.5, 0.5));
  counter->room = (AcVec){ slot.width, slot.height };
  counter->slim = true;
}

static void
put_in_slot (AcCounter *counter, AcRect slot, bool crowded)
{
  counter->at = ac_vec_round (ac_syw_within (slot, 0.5, AC_BLOCK_RISE));
  counter->room = (AcVec){ slot.width, slot.height };

  /* Room is kept for a note, or an army would shrink on growing tired. */
  if (!crowded && !counter->note)
    counter->note = g_strdup ("");
  else if (crowded && !counter->emblem.reported)
    g_clear_pointer (&counter->note, g_free); /* It would crush the name, and the list of forces has it. */
  else if (crowded && counter->note)
    {
      g_autofree char *label = counter->label;
      g_autofree char *note = g_steal_pointer (&counter->note);

      counter->label = g_strdup_printf ("%s · %s", label, note);
    }
}

/* The names in a crowded square would be muddled with the town's. */
static void
veil_town (AcDrawing *plate, AcRect box)
{
  AcVec corner = ac_syw_within (box, 0.46, 0.62);

  for (int fringe = 0; fringe < 4; fringe++)
    ac_draw_box (plate, (AcPen){ { AC_SYW_PARCHMENT, 0.3 } },
                 ac_syw_inset ((AcRect){ corner.x, corner.y, 0.53 * box.width, 0.37 * box.height }, 3 * fringe));
}

static void
fill_square (AcScene *scene, const AcWorld *world, int square, GPtrArray *blocks)
{
  /* The share of the square's height above the first row, and in each. */
  static const struct
  {
    double top, row;
  } plans[MOST_ROWS] = {
    { 0.2, 0.64 }, { 0.13, 0.4 }, { 0.23, 0.19 }, { 0.22, 0.19 }, { 0.03, 0.188 }, { 0.02, 0.16 }
  };
  AcRect area = ac_syw_square_area (world, square);
  guint rows = MIN (blocks->len, MOST_ROWS);

  g_ptr_array_sort_with_data (blocks, compare_ranks, (gpointer) world);
  for (guint i = 0; i < blocks->len; i++)
    {
      guint row = i * rows / blocks->len;
      double top = plans[rows - 1].top + row * plans[rows - 1].row;
      double margin = rows > MOST_BLOCKS ? 0.02 : 0.05;
      double left = top < NUMBER_HEIGHT ? NUMBER_WIDTH : margin;
      AcVec corner = ac_syw_within (area, left, top);
      AcRect slot = { corner.x, corner.y, (1 - margin - left) * area.width, plans[rows - 1].row * area.height };

      if (rows > MOST_BLOCKS)
        slim_down (blocks->pdata[i], world, slot);
      else
        put_in_slot (blocks->pdata[i], slot, rows > 1);
    }
  if (rows == MOST_BLOCKS)
    veil_town (scene->markings, ac_syw_plate_square (world, square));
}

/* The selected army's is the only one that is not faint. It ends at the block. */
static void
keep_selected_trail (AcScene *scene)
{
  for (guint i = scene->shapes->len; i > 0; i--)
    {
      AcShape *shape = &g_array_index (scene->shapes, AcShape, i - 1);

      if (shape->kind == AC_SHAPE_TRAIL && shape->faint)
        g_array_remove_index (scene->shapes, i - 1);
      else if (shape->kind == AC_SHAPE_TRAIL)
        AC_EACH (AcCounter, counter, scene->counters)
          if (counter->selected)
            g_array_index (shape->points, AcPoint, shape->points->len - 1) = counter->at;
    }
}

void
ac_syw_set_out_blocks (AcScene *scene, const AcView *view, const AcSceneOptions *options)
{
  const AcWorld *world = view->world;

  for (guint i = scene->counters->len; i > 0; i--)
    {
      AcCounter *counter = &g_array_index (scene->counters, AcCounter, i - 1);
      const AcReport *report = ac_world_get (world, &ac_report_kind, counter->id);

      counter->emblem.size = NULL;
      counter->strength_percent = -1;
      if (!report)
        dress_army (counter, world);
      else if (view->audience == AC_REFEREE && !options->believer && is_true (world, report))
        g_array_remove_index (scene->counters, i - 1);
      else
        dress_report (counter, view, report);
    }
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    {
      g_autoptr (GPtrArray) blocks = g_ptr_array_new ();

      AC_EACH_MUTABLE (AcCounter, counter, scene->counters)
        if (ac_syw_square_at (world, ac_vec (counter->at)) == square)
          g_ptr_array_add (blocks, counter);
      fill_square (scene, world, square, blocks);
    }
  keep_selected_trail (scene);
}
