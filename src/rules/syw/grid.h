/* The campaign map. Squares are numbered from 1 in the south-west corner, along each row; rows count from 0 in the
 * south. 0 stands for no square. The grid is a rule table, so that rulings can use it without a campaign. */
#pragma once

#include "umpire/system.h"

#define AC_SYW_MAX_COLUMNS 12
#define AC_SYW_MAX_ROWS 12
#define AC_SYW_MAX_SQUARES (AC_SYW_MAX_COLUMNS * AC_SYW_MAX_ROWS)

/* A square and the margin around the grid, in the pixels of a map with no picture. */
#define AC_SYW_SQUARE_WIDTH 400
#define AC_SYW_SQUARE_HEIGHT 300
#define AC_SYW_MARGIN 60

/* Whose home a square is; and which end of the map a side holds. */
typedef enum
{
  AC_SYW_BORDER,
  AC_SYW_NORTH,
  AC_SYW_SOUTH
} AcSywLand;

typedef struct
{
  char *name;
  int terrain;
  int river; /* Below zero in a river square. */
  AcSywLand land;
  bool capital;
} AcSywSquare;

typedef struct
{
  AcEntity entity;
  int columns;
  GArray *squares; /* AcSywSquare */
} AcSywGrid;

extern const AcKind ac_syw_grid_table;
extern const AcRecord ac_syw_square_record;
extern const AcChoice ac_syw_land_choices[];
extern const AcField ac_syw_square_item;

#define AC_SYW_SQUARE(Type, member, text, ...) AC_INT (Type, member, text, 0, AC_SYW_MAX_SQUARES, __VA_ARGS__)
#define AC_SYW_SQUARES(Type, member, text, ...) AC_LIST (Type, member, text, &ac_syw_square_item, __VA_ARGS__)
#define AC_SYW_EACH_SQUARE(square, grid) for (int (square) = 1; (square) <= (int) (grid)->squares->len; (square)++)

const AcSywGrid *ac_syw_grid (const AcWorld *world);

/* For a number that is not on the grid, this gives open border country. */
const AcSywSquare *ac_syw_square (const AcSywGrid *grid, int square);
bool ac_syw_is_square (const AcSywGrid *grid, int square);
bool ac_syw_check_square (const AcSywGrid *grid, int square, GError **error);

int ac_syw_rows (const AcSywGrid *grid);
int ac_syw_row (const AcSywGrid *grid, int square);
int ac_syw_column (const AcSywGrid *grid, int square);
int ac_syw_distance (const AcSywGrid *grid, int from, int to);
bool ac_syw_adjoin (const AcSywGrid *grid, int a, int b);

/* The square so many columns east and rows south of another, or 0. */
int ac_syw_neighbour (const AcSywGrid *grid, int square, int east, int south);

/* The square in the same row and column of a resized grid, or 0 if it has been cut off. */
int ac_syw_same_square (const AcSywGrid *before, const AcSywGrid *after, int square);

/* How many rows lie between a square and the baseline at one end. */
int ac_syw_depth (const AcSywGrid *grid, AcSywLand end, int square);
AcSywLand ac_syw_other_end (AcSywLand end);

/* Where a square lies on the map, in metres; and the square nearest to a point. */
AcRect ac_syw_square_area (const AcWorld *world, int square);
AcPoint ac_syw_square_centre (const AcWorld *world, int square);
int ac_syw_square_at (const AcWorld *world, AcVec at);

/* A message: "square 18", with its name if it has one. */
char *ac_syw_square_message (const AcSywGrid *grid, int square);

/* For a list of int. */
bool ac_syw_squares_hold (const GArray *squares, int square);
void ac_syw_squares_set (GArray *squares, int square, bool held);

/* "18 · Kolnitz", or "Square 18". */
char *ac_syw_square_title (const AcSywGrid *grid, int square);
