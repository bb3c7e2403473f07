/* The umpire's changes to the grid, and to how one square stands. */
#include "rules/syw/battlefield/battlefield.h"
#include "rules/syw/setup/setup.h"
#include "rules/syw/turn/turn.h"

/* The source gives no scale. This one only keeps positions well apart in whole metres. */
#define METRES_PER_PIXEL 50

void
ac_syw_fit_map (AcWorld *fork)
{
  const AcSywGrid *grid = ac_syw_grid (fork);
  AcGround *ground = &((AcMap *) ac_world_edit (fork, ac_current_map (fork)))->ground;

  if (ac_ground_has_picture (ground))
    return;
  ground->width_px = grid->columns * AC_SYW_SQUARE_WIDTH + 2 * AC_SYW_MARGIN;
  ground->height_px = ac_syw_rows (grid) * AC_SYW_SQUARE_HEIGHT + 2 * AC_SYW_MARGIN;
  ground->grid = false;
  if (!ground->calibrated)
    ground->metres_per_pixel = METRES_PER_PIXEL;
}

static const AcField grid_fields[] = {
  AC_INT (AcSywGridArgs, columns, N_ ("Columns"), 2, AC_SYW_MAX_COLUMNS),
  AC_RECORDS (AcSywGridArgs, squares, N_ ("Squares"), &ac_syw_square_record, AC_REQUIRED),
  { NULL },
};

static void
suggest_grid (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_syw_edit_grid.args, args, &ac_syw_grid_table.record, ac_syw_grid (world));
}

/* The old squares' numbers mean nothing on the new grid. */
static void
clear_the_map (AcWorld *fork)
{
  AC_EACH_ENTITY (AcUnit, old, fork, &ac_unit_kind)
    {
      AcUnit *unit = ac_world_edit (fork, old);

      unit->at = AC_NOWHERE;
      g_array_set_size (unit->trail, 0);
    }
  AC_EACH_ENTITY (AcSywArmy, army, fork, &ac_syw_army_kind)
    ac_syw_edit_army (fork, army->unit)->square = 0;
  AC_EACH_ENTITY (AcEntity, objective, fork, &ac_syw_secret_objective_kind)
    ac_world_delete (fork, objective->id);
  ac_syw_fit_map (fork);
}

/* A table map stays with its row and column, as the square's name and ground do in the editor. */
static void
renumber_table_maps (AcUmpire *umpire, const AcSywGrid *before, const AcSywGrid *after)
{
  AC_EACH_ENTITY (AcSywBattlefield, table, umpire->world, &ac_syw_battlefield_kind)
    {
      int square = ac_syw_same_square (before, after, table->square);

      if (square)
        ((AcSywBattlefield *) ac_world_edit (umpire->world, table))->square = square;
      else
        {
          ac_detail (umpire, N_ ("The edited table map of square %d went with its square"), table->square);
          ac_world_delete (umpire->world, table->entity.id);
        }
    }
}

static bool
edit_grid (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywGridArgs *args = data;
  AcWorld *world = umpire->world;
  g_autoptr (AcEntity) before = ac_entity_copy (&ac_syw_grid (world)->entity);
  AcSywGrid *grid = ac_world_edit (world, ac_syw_grid (world));
  bool resized = args->columns != grid->columns || args->squares->len != grid->squares->len;

  if (resized && !ac_syw_check_setting_up (world, NULL))
    return ac_refuse (error, _ ("The grid’s size cannot change once the war has begun."));
  AC_SYW_EACH_SQUARE (square, grid)
    if (!resized && g_array_index (args->squares, AcSywSquare, square - 1).land != ac_syw_square (grid, square)->land)
      ac_syw_squares_set (ac_syw_edit_war (world)->occupied, square, false);
  ac_record_copy_matching (&ac_syw_grid_table.record, grid, &ac_syw_edit_grid.args, args);
  if (!ac_entity_check (&grid->entity, error))
    return false;
  if (resized)
    {
      renumber_table_maps (umpire, (const AcSywGrid *) before, grid);
      clear_the_map (world);
    }
  ac_announce (umpire, N_ ("The map was redrawn"));
  return true;
}

const AcCommand ac_syw_edit_grid = { "syw.grid", N_ ("Edit the Grid"), AC_RECORD (AcSywGridArgs, grid_fields),
                                     edit_grid, suggest_grid };

typedef struct
{
  int square;
  bool occupied, flipped;
  int objective;
  AcId holder;
} SquareArgs;

static const AcField square_fields[] = {
  AC_INT (SquareArgs, square, N_ ("Square"), 1, AC_SYW_MAX_SQUARES, AC_REQUIRED),
  AC_BOOL (SquareArgs, occupied, N_ ("Under enemy occupation"), .help = N_ ("National Will is left as it is")),
  AC_BOOL (SquareArgs, flipped, N_ ("Table map is flipped"), .help = N_ ("Neither side is told")),
  AC_INT (SquareArgs, objective, N_ ("The umpire’s objective"), 0, 999, .help = N_ ("0 for none")),
  AC_REF (SquareArgs, holder, N_ ("Holder of a border objective"), "side"),
  { NULL },
};

static const AcSywObjective *
umpires_objective (const AcWorld *world, int square)
{
  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_objective_kind)
    if (objective->square == square && !objective->placed_by)
      return objective;
  return NULL;
}

static void
suggest_square (const AcWorld *world, void *data)
{
  SquareArgs *args = data;
  const AcSywObjective *objective = umpires_objective (world, args->square);

  *args = (SquareArgs){ args->square, ac_syw_is_occupied (world, args->square),
                        ac_syw_is_flipped (world, AC_REFEREE, args->square), objective ? objective->value : 0,
                        objective ? objective->holder : AC_NO_ID };
}

static bool
correct_square (AcUmpire *umpire, const void *data, GError **error)
{
  const SquareArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywObjective *old = umpires_objective (world, args->square);
  bool border = ac_syw_square (ac_syw_grid (world), args->square)->land == AC_SYW_BORDER;

  if (!ac_syw_check_at_war (world, error) || !ac_syw_check_square (ac_syw_grid (world), args->square, error)
      || (args->holder && !ac_syw_check_power (world, args->holder, error)))
    return false;
  if (args->occupied && border)
    return ac_refuse (error, _ ("The border is friendly to both sides, and is never occupied."));
  if (args->holder && !border)
    return ac_refuse (error, _ ("Only an objective on the border has a holder. Elsewhere it goes with its square."));

  ac_syw_squares_set (ac_syw_edit_war (world)->occupied, args->square, args->occupied);
  ac_syw_set_flipped (world, AC_REFEREE, args->square, args->flipped);
  if (args->objective)
    {
      AcSywObjective *objective =
          old ? ac_world_edit (world, old) : ac_world_create (world, &ac_syw_objective_kind, AC_NO_ID);
      *objective = (AcSywObjective){ objective->entity, args->square, args->objective, AC_NO_ID, args->holder };
    }
  else if (old)
    ac_world_delete (world, old->entity.id);
  ac_log (umpire, N_ ("The umpire corrected square %d"), args->square);
  return true;
}

const AcCommand ac_syw_correct_square = { "syw.square", N_ ("Correct a Square"), AC_RECORD (SquareArgs, square_fields),
                                          correct_square, suggest_square };
