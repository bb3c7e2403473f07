/* The referee's squares or hexes over a map. The kilometre grid is another thing, and is part of the ground. */
#pragma once

#include "base/lattice.h"
#include "model/campaign.h"

/* It is held by three points, so that it follows the map when that is scaled or turned. */
typedef struct
{
  AcEntity entity;
  AcCellShape shape;
  AcPoint origin;
  AcPoint far_across, far_down; /* `span` steps from it: a long way, since points are whole metres. */
  int span;
  AcNumbering numbering;
  AcStagger stagger;
  int column, row;
  bool upward, lines, numbers;
  AcColour colour;
  bool snap_counters, snap_marks;
} AcGrid;

/* All but how it lies, for the table of any struct that has these members. */
#define AC_GRID_FIELDS(Type, ...)                                                                                      \
  AC_CHOICE (Type, shape, N_ ("Cells"), ac_cell_choices, .initial = AC_CELLS_HEX_COLUMNS, __VA_ARGS__),                \
      AC_CHOICE (Type, numbering, N_ ("Numbering"), ac_numbering_choices, .initial = AC_NUMBERING_COLUMN_ROW,          \
                 __VA_ARGS__),                                                                                         \
      AC_CHOICE (Type, stagger, N_ ("Stagger"), ac_stagger_choices, __VA_ARGS__),                                      \
      AC_INT (Type, column, N_ ("Pinned column"), -9999, 9999, .initial = 1, __VA_ARGS__),                             \
      AC_INT (Type, row, N_ ("Pinned row"), -9999, 9999, .initial = 1, __VA_ARGS__),                                   \
      AC_BOOL (Type, upward, N_ ("Count rows upward"), __VA_ARGS__),                                                   \
      AC_BOOL (Type, lines, N_ ("Draw the lines"), .initial = true, __VA_ARGS__),                                      \
      AC_BOOL (Type, numbers, N_ ("Draw the numbers"), .initial = true, __VA_ARGS__),                                  \
      AC_CHOICE (Type, colour, N_ ("Colour"), ac_colour_choices, .initial = AC_BLACK, __VA_ARGS__),                    \
      AC_BOOL (Type, snap_counters, N_ ("Snap counters"), __VA_ARGS__),                                                \
      AC_BOOL (Type, snap_marks, N_ ("Snap marks"), __VA_ARGS__)

extern const AcKind ac_grid_kind;
extern const AcChoice ac_cell_choices[], ac_numbering_choices[], ac_stagger_choices[];

/* NULL if the map has none. */
const AcGrid *ac_map_grid (const AcWorld *world, AcId map);

/* It has no shape if the map has no grid. */
AcLattice ac_map_lattice (const AcWorld *world, AcId map);
AcLattice ac_grid_lattice (const AcGrid *grid);

/* Sets the three points, for the shape that the grid has. */
void ac_grid_lay (AcGrid *grid, AcPoint origin, AcLatticeFit fit);

/* A message such as "hex 0412", or NULL if the cell there has no name. */
char *ac_lattice_whereabouts (const AcLattice *lattice, AcVec metres);
