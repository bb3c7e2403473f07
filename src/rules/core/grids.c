#include "rules/core/marks.h"

#include <math.h>

#define CELLS_AT_FIRST 16

static const AcField set_fields[] = {
  AC_POINT (AcGridArgs, origin, N_ ("Pinned cell"), AC_REQUIRED, .help = N_ ("The middle of any one cell")),
  AC_NUMBER (AcGridArgs, size, N_ ("Metres across"), AC_LEAST_CELL_METRES, AC_MOST_CELL_METRES, .initial = 1000),
  AC_NUMBER (AcGridArgs, rotation, N_ ("Angle"), -360, 360),
  AC_NUMBER (AcGridArgs, stretch, N_ ("Stretch"), 1 / AC_MOST_CELL_STRETCH, AC_MOST_CELL_STRETCH, .initial = 1),
  AC_GRID_FIELDS (AcGridArgs),
  { NULL },
};
static const AcField no_fields[] = { { NULL } };

static const AcGrid *
current_grid (const AcWorld *world)
{
  return ac_map_grid (world, ac_campaign (world)->entity.map);
}

static double
rounded (double number, double parts)
{
  return round (number * parts) / parts;
}

static void
suggest_grid (const AcWorld *world, void *data)
{
  AcGridArgs *args = data;
  const AcGrid *grid = current_grid (world);

  if (grid)
    {
      AcLattice lattice = ac_grid_lattice (grid);
      AcLatticeFit fit = ac_lattice_fit (&lattice);

      /* The rounding hides what was lost in storing it as whole metres. */
      ac_record_copy_matching (&ac_grid_set.args, args, &ac_grid_kind.record, grid);
      args->size = CLAMP (rounded (fit.size, fit.size < 100 ? 1000 : 100), AC_LEAST_CELL_METRES, AC_MOST_CELL_METRES);
      args->rotation = rounded (fit.rotation, 1000) + 0.0;
      args->stretch = CLAMP (rounded (fit.stretch, 10000), 1 / AC_MOST_CELL_STRETCH, AC_MOST_CELL_STRETCH);
      return;
    }

  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);
  double rough = CLAMP (fmax (extent.x, extent.y) / CELLS_AT_FIRST, AC_LEAST_CELL_METRES, AC_MOST_CELL_METRES);
  args->size = round (rounded (rough, pow (10, -floor (log10 (rough)))));
  args->origin = ac_vec_round ((AcVec){ args->size / 2, args->size / 2 });
}

static void
lay (AcGrid *grid, const AcGridArgs *args)
{
  ac_record_copy_matching (&ac_grid_kind.record, grid, &ac_grid_set.args, args);
  ac_grid_lay (grid, args->origin, (AcLatticeFit){ args->size, args->rotation, args->stretch });
}

AcLattice
ac_grid_args_lattice (const AcGridArgs *args)
{
  AcGrid grid = { 0 };

  lay (&grid, args);
  return ac_grid_lattice (&grid);
}

static bool
remove_grid (AcUmpire *umpire, const void *args, GError **error)
{
  if (!current_grid (umpire->world))
    return ac_refuse (error, _ ("The map has no grid of squares or hexes."));
  ac_world_delete (umpire->world, current_grid (umpire->world)->entity.id);
  ac_log (umpire, N_ ("Took the grid off the map"));
  return true;
}

static bool
set_grid (AcUmpire *umpire, const void *data, GError **error)
{
  const AcGridArgs *args = data;
  const AcGrid *old = current_grid (umpire->world);

  if (args->shape == AC_CELLS_NONE)
    return remove_grid (umpire, NULL, error);

  AcGrid *grid = old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_grid_kind, AC_NO_ID);
  grid->entity.map = ac_campaign (umpire->world)->entity.map;
  lay (grid, args);
  if (old)
    ac_log (umpire, N_ ("Changed the grid"));
  else
    ac_log (umpire, N_ ("Laid a grid over the map"));
  return true;
}

const AcCommand ac_grid_set = { "grid.set", N_ ("Grid"), AC_RECORD (AcGridArgs, set_fields), set_grid, suggest_grid };
const AcCommand ac_grid_remove = { "grid.remove", N_ ("Remove the Grid"), AC_RECORD (AcGridArgs, no_fields),
                                   remove_grid };
