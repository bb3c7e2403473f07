/* Squares or hexes without end, in map metres, and how they are numbered. */
#pragma once

#include "base/geometry.h"

typedef enum
{
  AC_CELLS_NONE,
  AC_CELLS_SQUARE,
  AC_CELLS_HEX_COLUMNS, /* Flat tops. */
  AC_CELLS_HEX_ROWS     /* Pointed tops. */
} AcCellShape;

typedef enum
{
  AC_NUMBERING_NONE,
  AC_NUMBERING_COLUMN_ROW,  /* 0412 */
  AC_NUMBERING_ROW_COLUMN,  /* 1204 */
  AC_NUMBERING_LETTERS,     /* D12. After Z come AA, AB. */
  AC_NUMBERING_DOUBLED,     /* D12. After Z come AA, BB. */
  AC_NUMBERING_ROW_LETTERS, /* L4, doubled likewise. */
  AC_NUMBERING_DOTTED       /* 4.12 */
} AcNumbering;

/* Of hexes in columns: which columns are half a hex further along. The same goes for rows. */
typedef enum
{
  AC_STAGGER_EVEN,
  AC_STAGGER_ODD,
  AC_STAGGER_SLANT,     /* Each is, from the one before, so that the numbers run on a diagonal; */
  AC_STAGGER_BACK_SLANT /* or from the one after. */
} AcStagger;

/* So many steps from the pinned cell. Hexes' two axes are 60 degrees apart. */
typedef struct
{
  int across, down;
} AcCell;

typedef struct
{
  AcCellShape shape;
  AcVec origin;       /* The middle of the pinned cell. */
  AcVec across, down; /* From one cell's middle to the next. */
  AcNumbering numbering;
  AcStagger stagger;
  int column, row; /* The pinned cell's numbers. */
  bool upward;     /* Rows are counted from the bottom. */
  bool lines;      /* False where the map has its own printed. */
  bool numbers;
  guint32 colour;
  bool snap_counters, snap_marks;
} AcLattice;

/* How a lattice lies, as one would say it. */
typedef struct
{
  double size;     /* Metres between neighbours' middles, before stretching. */
  double rotation; /* Degrees clockwise. */
  double stretch;  /* Its height over a regular cell's. */
} AcLatticeFit;

#define AC_MAX_CORNERS 6

/* All of these need a lattice that has a shape. */
void ac_lattice_lay (AcLattice *lattice, AcLatticeFit fit);
AcLatticeFit ac_lattice_fit (const AcLattice *lattice);

AcCell ac_lattice_cell (const AcLattice *lattice, AcVec metres);
AcVec ac_lattice_centre (const AcLattice *lattice, AcCell cell);

/* The same steps as a cell's, but not rounded. */
AcVec ac_lattice_steps (const AcLattice *lattice, AcVec metres);

/* Clockwise. Gives how many. */
int ac_lattice_corners (const AcLattice *lattice, AcCell cell, AcVec corners[AC_MAX_CORNERS]);

/* The nearest middle or corner of a cell. */
AcVec ac_lattice_nearest_node (const AcLattice *lattice, AcVec metres);

/* Moves from one cell to another. A square's diagonal is one. */
int ac_lattice_distance (const AcLattice *lattice, AcCell from, AcCell to);

/* Its column and row as they are numbered, as `across` and `down`. */
AcCell ac_lattice_numbers (const AcLattice *lattice, AcCell cell);

/* Such as "0412"; NULL if cells have no numbers, or this one is before the first. */
char *ac_lattice_name (const AcLattice *lattice, AcCell cell);
