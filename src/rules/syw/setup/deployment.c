/* A legal deployment for a player to start from, or for the staff to adopt. */
#include "rules/syw/setup/setup.h"

#define BRIGADES_IN_A_GOOD_ARMY 6
#define BRIGADES_TO_A_BATTERY 2

static AcSywArmyPlan *
plan_at (const AcSywOrganiseArgs *args, guint index)
{
  return &g_array_index (args->armies, AcSywArmyPlan, index);
}

static bool
is_sound (const AcWorld *world, const AcSywOrganiseArgs *args)
{
  const AcSywChief *chief = ac_syw_chief (world, args->side, false);

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, args->side))
    if (!brigade->army
        || (chief && ac_syw_brigade_count (world, brigade->army) > ac_syw_brigade_count (world, chief->army)))
      return false;
  return true;
}

/* Dealing in order of seniority gives each army both foot and horse, and the first army the most. */
static void
deal_brigades (const AcWorld *world, AcSywOrganiseArgs *args)
{
  g_autoptr (GArray) own = ac_array_new (sizeof (AcId), NULL);
  g_autoptr (GArray) allies = ac_array_new (sizeof (AcId), NULL);

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, args->side))
    g_array_append_val (brigade->contingent ? allies : own, brigade->entity.id);
  while (args->armies->len > 0)
    ac_records_remove (args->armies, &ac_syw_army_plan_record, 0);

  guint armies = (own->len + BRIGADES_IN_A_GOOD_ARMY - 1) / BRIGADES_IN_A_GOOD_ARMY;
  for (guint i = 0; i < armies; i++)
    ac_records_add (&args->armies, &ac_syw_army_plan_record);
  for (guint i = 0; armies > 0 && i < own->len; i++)
    g_array_append_val (plan_at (args, i < allies->len ? 0 : (i - allies->len) % armies)->brigades,
                        g_array_index (own, AcId, i));
  for (guint i = armies; i > 1; i--)
    while (plan_at (args, 0)->brigades->len > AC_SYW_MAX_BRIGADES
           && plan_at (args, i - 1)->brigades->len < BRIGADES_IN_A_GOOD_ARMY)
      {
        GArray *first = plan_at (args, 0)->brigades;

        g_array_append_val (plan_at (args, i - 1)->brigades, g_array_index (first, AcId, first->len - 1));
        g_array_set_size (first, first->len - 1);
      }
  AC_EACH_MUTABLE (AcSywArmyPlan, plan, args->armies)
    {
      plan->guns = (int) (plan->brigades->len + 1) / BRIGADES_TO_A_BATTERY;
      plan->chief = plan->pontoons = plan == plan_at (args, 0);
    }
  if (allies->len > 0)
    g_array_append_vals (((AcSywArmyPlan *) ac_records_add (&args->armies, &ac_syw_army_plan_record))->brigades,
                         allies->data, allies->len);
}

/* Apart from each other, in easy country, the first towards the middle. */
static int
choose_square (const AcSywGrid *grid, AcSywLand end, const AcSywOrganiseArgs *args)
{
  int best = 0;
  int best_merit = G_MININT;

  AC_SYW_EACH_SQUARE (square, grid)
    {
      const AcSywSquare *ground = ac_syw_square (grid, square);
      int merit = 3 * (ground->terrain + ground->river) - abs (2 * ac_syw_column (grid, square) + 1 - grid->columns);

      AC_EACH (AcSywArmyPlan, plan, args->armies)
        merit -= plan->square == square ? 20 : 0;
      if (ac_syw_depth (grid, end, square) == 0 && merit > best_merit)
        {
          best = square;
          best_merit = merit;
        }
    }
  return best;
}

void
ac_syw_propose_deployment (const AcWorld *world, AcSywOrganiseArgs *args)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywLand end = ac_syw_power (world, args->side)->end;

  if (!is_sound (world, args))
    deal_brigades (world, args);
  AC_EACH_MUTABLE (AcSywArmyPlan, plan, args->armies)
    if (!plan->square || ac_syw_depth (grid, end, plan->square) != 0)
      plan->square = choose_square (grid, end, args);
}
