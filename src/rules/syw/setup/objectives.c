/* The players' secret objectives; and the umpire's, whose declaration begins the war. */
#include "rules/syw/setup/setup.h"
#include "rules/syw/turn/turn.h"

static const AcField objective_fields[] = {
  AC_SYW_WHICH_SIDE (AcSywObjectivesArgs),
  AC_SYW_SQUARES (AcSywObjectivesArgs, squares, N_ ("Squares"),
                  .help = N_ ("Two, in different rows of the enemy’s home")),
  { NULL },
};

bool
ac_syw_check_objectives (const AcWorld *world, AcId side, const GArray *squares, GError **error)
{
  const AcSywGrid *grid = ac_syw_grid (world);

  AC_EACH (int, square, squares)
    {
      if (!ac_syw_check_square (grid, *square, error))
        return false;
      if (ac_syw_square (grid, *square)->land != ac_syw_other_end (ac_syw_power (world, side)->end))
        return ac_refuse (error, _ ("Square %d is not in the enemy’s home territory, where objectives must go."),
                          *square);
      AC_EACH (int, other, squares)
        if (other != square && ac_syw_row (grid, *other) == ac_syw_row (grid, *square))
          return ac_refuse (error, _ ("The two objectives must be in different rows."));
    }
  return true;
}

static void
list_objectives (const AcWorld *world, AcId side, GArray *squares)
{
  g_array_set_size (squares, 0);
  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_secret_objective_kind)
    if (objective->entity.side == side)
      g_array_append_val (squares, objective->square);
}

bool
ac_syw_has_objectives (const AcWorld *world, AcId side)
{
  g_autoptr (GArray) squares = ac_array_new (sizeof (int), NULL);

  list_objectives (world, side, squares);
  return squares->len == AC_SYW_SECRET_OBJECTIVES && ac_syw_check_objectives (world, side, squares, NULL);
}

/* The nearest rows, in easy country towards the middle. */
static void
suggest_objectives (const AcWorld *world, void *data)
{
  AcSywObjectivesArgs *args = data;
  const AcSywGrid *grid = ac_syw_grid (world);
  const AcSywPower *power = ac_syw_power (world, args->side);

  list_objectives (world, args->side, args->squares);
  if (!power || ac_syw_has_objectives (world, args->side))
    return;
  g_array_set_size (args->squares, 0);
  for (int depth = 0; depth < ac_syw_rows (grid) && args->squares->len < AC_SYW_SECRET_OBJECTIVES; depth++)
    {
      int best = 0;
      int best_merit = G_MININT;

      AC_SYW_EACH_SQUARE (square, grid)
        {
          const AcSywSquare *ground = ac_syw_square (grid, square);
          int merit =
              4 * (ground->terrain + ground->river) - abs (2 * ac_syw_column (grid, square) + 1 - grid->columns);

          if (ac_syw_depth (grid, power->end, square) != depth || ground->land != ac_syw_other_end (power->end)
              || merit <= best_merit)
            continue;
          best = square;
          best_merit = merit;
        }
      if (best)
        g_array_append_val (args->squares, best);
    }
}

static bool
place_objectives (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywObjectivesArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_syw_check_actor (umpire, args->side, error) || !ac_syw_check_setting_up (world, error))
    return false;
  if (args->squares->len != AC_SYW_SECRET_OBJECTIVES)
    return ac_refuse (error, _ ("Each player places two objectives."));
  if (!ac_syw_check_objectives (world, args->side, args->squares, error))
    return false;
  AC_EACH_ENTITY (AcEntity, old, world, &ac_syw_secret_objective_kind)
    if (old->side == args->side)
      ac_world_delete (world, old->id);
  AC_EACH (int, square, args->squares)
    {
      AcSywObjective *objective = ac_world_create (world, &ac_syw_secret_objective_kind, args->side);

      objective->square = *square;
      objective->placed_by = args->side;
    }
  ac_log (umpire, N_ ("%s placed secret objectives in squares %d and %d"), ac_side_name (world, args->side),
          g_array_index (args->squares, int, 0), g_array_index (args->squares, int, 1));
  return true;
}

const AcCommand ac_syw_place_objectives = {
  "syw.objectives", N_ ("Place the Objectives"), AC_RECORD (AcSywObjectivesArgs, objective_fields),
  place_objectives, suggest_objectives,          .by_side = true,
  .by_post = true
};

static void
declare_objective (AcUmpire *umpire, int row)
{
  const AcSywGrid *grid = ac_syw_grid (umpire->world);
  AcSywObjectiveFacts facts = { row + 1 };
  AcSywObjectiveResult result;

  AC_SYW_EACH_SQUARE (square, grid)
    if (ac_syw_row (grid, square) == row && ac_syw_square (grid, square)->capital)
      facts.square = square;
  facts.doubled = facts.square && ac_syw_war (umpire->world)->options.double_capitals;
  ac_rule (umpire, &ac_syw_objective_ruling, (AcAbout){ .other = facts.row }, &facts, &result);

  AcSywObjective *objective = ac_world_create (umpire->world, &ac_syw_objective_kind, AC_NO_ID);
  objective->square = result.square;
  objective->value = result.value;
  ac_syw_proclaim (umpire,
                   facts.square ? N_ ("The capital in square %d is an objective, worth %d")
                                : N_ ("Square %d is an objective, worth %d"),
                   result.square, result.value);
}

/* Values are rolled only now, so that a player cannot move the better one to the baseline. */
static void
value_secret_objective (AcUmpire *umpire, const AcSywObjective *secret)
{
  const AcSywGrid *grid = ac_syw_grid (umpire->world);
  AcId side = secret->entity.side;
  AcSywObjectiveFacts facts = { ac_syw_row (grid, secret->square) + 1, secret->square,
                                ac_syw_depth (grid, ac_syw_square (grid, secret->square)->land, secret->square) == 0 };
  AcSywObjectiveResult result;

  ac_rule (umpire, &ac_syw_objective_ruling, (AcAbout){ side, facts.row }, &facts, &result);
  ((AcSywObjective *) ac_world_edit (umpire->world, secret))->value = result.value;
  ac_syw_report (umpire, side, N_ ("The secret objective of %s in square %d is worth %d"),
                 ac_side_name (umpire->world, side), secret->square, result.value);
}

static bool
check_ready (const AcWorld *world, AcId side, GError **error)
{
  if (!side)
    return ac_refuse (error, _ ("A war needs two sides."));
  if (!ac_syw_power (world, side)->deployed)
    return ac_refuse (error, _ ("%s has not deployed."), ac_side_name (world, side));
  return ac_syw_has_objectives (world, side)
         || ac_refuse (error, _ ("%s has not placed its two objectives."), ac_side_name (world, side));
}

static bool
begin_war (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;

  if (!ac_syw_check_setting_up (world, NULL))
    return ac_refuse (error, _ ("The war has begun."));
  if (!check_ready (world, ac_syw_side_at (world, AC_SYW_NORTH), error)
      || !check_ready (world, ac_syw_side_at (world, AC_SYW_SOUTH), error))
    return false;
  ac_announce (umpire, N_ ("War is declared"));
  for (int row = 0; row < ac_syw_rows (ac_syw_grid (world)); row++)
    declare_objective (umpire, row);
  AC_EACH_ENTITY (AcSywObjective, secret, world, &ac_syw_secret_objective_kind)
    value_secret_objective (umpire, secret);
  ac_syw_open_turn (world);
  return true;
}

const AcCommand ac_syw_begin_war = { "syw.begin", N_ ("Declare War"), AC_SYW_NO_ARGS, begin_war };
