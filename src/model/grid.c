#include "model/grid.h"

#include <math.h>

#define FAR_METRES 2000000.0

const AcChoice ac_cell_choices[] = {
  { "none", N_ ("None") },
  { "square", N_ ("Squares") },
  { "hex-columns", N_ ("Hexes in columns") },
  { "hex-rows", N_ ("Hexes in rows") },
  { NULL },
};

const AcChoice ac_numbering_choices[] = {
  { "none", N_ ("None") },
  { "column-row", N_ ("0412: column, row") },
  { "row-column", N_ ("1204: row, column") },
  { "letters", N_ ("D12: then AA, AB") },
  { "doubled", N_ ("D12: then AA, BB") },
  { "row-letters", N_ ("L4: lettered rows") },
  { "dotted", N_ ("4.12: column, row") },
  { NULL },
};

const AcChoice ac_stagger_choices[] = {
  { "even", N_ ("Even lines set in") },
  { "odd", N_ ("Odd lines set in") },
  { "slant", N_ ("On a slant") },
  { "back-slant", N_ ("On the other slant") },
  { NULL },
};

static const AcField grid_fields[] = {
  AC_ENTITY_FIELDS,
  AC_POINT (AcGrid, origin, N_ ("Pinned cell"), AC_REQUIRED, AC_PUBLIC),
  AC_POINT (AcGrid, far_across, N_ ("A cell far across"), AC_REQUIRED, AC_PUBLIC),
  AC_POINT (AcGrid, far_down, N_ ("A cell far down"), AC_REQUIRED, AC_PUBLIC),
  AC_INT (AcGrid, span, N_ ("Cells to each"), 1, 10000, .initial = 1, AC_PUBLIC),
  AC_GRID_FIELDS (AcGrid, AC_PUBLIC),
  { NULL },
};

static bool
check_grid (const void *entity, GError **error)
{
  AcLattice lattice = ac_grid_lattice (entity);

  return lattice.across.x * lattice.down.y - lattice.across.y * lattice.down.x > 0
         || ac_refuse (error, _ ("The grid’s cells would have no size."));
}

const AcKind ac_grid_kind = { "grid", AC_SEEN_BY_ALL, AC_RECORD (AcGrid, grid_fields), check_grid };

const AcGrid *
ac_map_grid (const AcWorld *world, AcId map)
{
  return ac_world_find (world, &ac_grid_kind, offsetof (AcEntity, map), map);
}

AcLattice
ac_map_lattice (const AcWorld *world, AcId map)
{
  const AcGrid *grid = ac_map_grid (world, map);

  return grid ? ac_grid_lattice (grid) : (AcLattice){ AC_CELLS_NONE };
}

static AcVec
step_towards (const AcGrid *grid, AcPoint far)
{
  return (AcVec){ ((double) far.x - grid->origin.x) / grid->span, ((double) far.y - grid->origin.y) / grid->span };
}

AcLattice
ac_grid_lattice (const AcGrid *grid)
{
  return (AcLattice){
    .shape = grid->shape,
    .origin = ac_vec (grid->origin),
    .across = step_towards (grid, grid->far_across),
    .down = step_towards (grid, grid->far_down),
    .numbering = grid->numbering,
    .stagger = grid->stagger,
    .column = grid->column,
    .row = grid->row,
    .upward = grid->upward,
    .lines = grid->lines,
    .numbers = grid->numbers,
    .colour = ac_colour_rgb (grid->colour),
    .snap_counters = grid->snap_counters,
    .snap_marks = grid->snap_marks,
  };
}

void
ac_grid_lay (AcGrid *grid, AcPoint origin, AcLatticeFit fit)
{
  AcLattice lattice = { grid->shape, ac_vec (origin) };

  /* No further than need be, or scaling the map up would carry the far points off the Earth. */
  grid->span = (int) fmax (1, fmin (floor (FAR_METRES / fit.size), fit.size < 100 ? 1000 : 100));
  ac_lattice_lay (&lattice, fit);
  grid->origin = origin;
  grid->far_across = ac_vec_round (ac_lattice_centre (&lattice, (AcCell){ grid->span, 0 }));
  grid->far_down = ac_vec_round (ac_lattice_centre (&lattice, (AcCell){ 0, grid->span }));
}

char *
ac_lattice_whereabouts (const AcLattice *lattice, AcVec metres)
{
  g_autofree char *name = lattice->shape ? ac_lattice_name (lattice, ac_lattice_cell (lattice, metres)) : NULL;

  if (!name)
    return NULL;
  return lattice->shape == AC_CELLS_SQUARE ? ac_message (N_ ("square %s"), name) : ac_message (N_ ("hex %s"), name);
}
