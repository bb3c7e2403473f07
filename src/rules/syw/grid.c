#include "rules/syw/grid.h"

#include <math.h>

const AcChoice ac_syw_land_choices[] = {
  { "border", N_ ("Border") },
  { "north", N_ ("North") },
  { "south", N_ ("South") },
  { NULL },
};

const AcField ac_syw_square_item = { "square", N_ ("Square"), .type = AC_FIELD_INT, .min = 1,
                                     .max = AC_SYW_MAX_SQUARES };

static const AcField square_fields[] = {
  AC_TEXT (AcSywSquare, name, N_ ("Name")),
  AC_INT (AcSywSquare, terrain, N_ ("Terrain modifier"), -4, 4,
          .help = N_ ("Added to every effort made from the square")),
  AC_INT (AcSywSquare, river, N_ ("River modifier"), -4, 0, .help = N_ ("0 if there is no river")),
  AC_CHOICE (AcSywSquare, land, N_ ("Home of"), ac_syw_land_choices),
  AC_BOOL (AcSywSquare, capital, N_ ("Capital")),
  { NULL },
};

const AcRecord ac_syw_square_record = AC_RECORD (AcSywSquare, square_fields);

static const AcField grid_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcSywGrid, columns, N_ ("Columns"), 2, AC_SYW_MAX_COLUMNS, .initial = 5, AC_PUBLIC),
  AC_RECORDS (AcSywGrid, squares, N_ ("Squares"), &ac_syw_square_record, AC_REQUIRED, AC_PUBLIC),
  { NULL },
};

static bool
check_end (const AcSywGrid *grid, AcSywLand end, GError **error)
{
  const char *name = end == AC_SYW_NORTH ? _ ("northern") : _ ("southern");
  int capitals = 0;
  guint home_rows = 0;

  AC_SYW_EACH_SQUARE (number, grid)
    {
      const AcSywSquare *square = ac_syw_square (grid, number);
      bool baseline = ac_syw_depth (grid, end, number) == 0;

      if (baseline && square->land != end)
        return ac_refuse (error, _ ("Square %d is on the %s baseline, so it must be that side’s home."), number, name);
      if (square->capital && !baseline && ac_syw_depth (grid, ac_syw_other_end (end), number) > 0)
        return ac_refuse (error, _ ("Square %d cannot be a capital: a capital is on its side’s baseline."), number);
      capitals += baseline && square->capital;
      home_rows |= (guint) (square->land == end) << ac_syw_row (grid, number);
    }
  if (capitals != 1)
    return ac_refuse (error, _ ("The %s baseline needs one capital, and has %d."), name, capitals);
  return (home_rows & (home_rows - 1)) != 0
         || ac_refuse (error, _ ("The %s side needs home squares in two rows, to hold the enemy’s secret objectives."),
                       name);
}

static bool
check_grid (const void *entity, GError **error)
{
  const AcSywGrid *grid = entity;

  if (grid->squares->len % grid->columns != 0)
    return ac_refuse (error, _ ("%u squares do not make whole rows of %d."), grid->squares->len, grid->columns);
  if (ac_syw_rows (grid) < 4 || ac_syw_rows (grid) > AC_SYW_MAX_ROWS)
    return ac_refuse (error, _ ("The grid must have from 4 to %d rows."), AC_SYW_MAX_ROWS);
  return check_end (grid, AC_SYW_NORTH, error) && check_end (grid, AC_SYW_SOUTH, error);
}

const AcKind ac_syw_grid_table = { "syw.grid", AC_SEEN_BY_ALL, AC_RECORD (AcSywGrid, grid_fields), check_grid };

const AcSywGrid *
ac_syw_grid (const AcWorld *world)
{
  return ac_world_only (world, &ac_syw_grid_table);
}

bool
ac_syw_is_square (const AcSywGrid *grid, int square)
{
  return square >= 1 && square <= (int) grid->squares->len;
}

bool
ac_syw_check_square (const AcSywGrid *grid, int square, GError **error)
{
  return ac_syw_is_square (grid, square)
         || ac_refuse (error, _ ("There is no square %d. They run from 1 to %u."), square, grid->squares->len);
}

const AcSywSquare *
ac_syw_square (const AcSywGrid *grid, int square)
{
  static const AcSywSquare nowhere = { (char *) "" };

  return ac_syw_is_square (grid, square) ? &g_array_index (grid->squares, AcSywSquare, square - 1) : &nowhere;
}

int
ac_syw_rows (const AcSywGrid *grid)
{
  return (int) grid->squares->len / grid->columns;
}

int
ac_syw_row (const AcSywGrid *grid, int square)
{
  return (square - 1) / grid->columns;
}

int
ac_syw_column (const AcSywGrid *grid, int square)
{
  return (square - 1) % grid->columns;
}

int
ac_syw_same_square (const AcSywGrid *before, const AcSywGrid *after, int square)
{
  int row = ac_syw_row (before, square);
  int column = ac_syw_column (before, square);

  return row < ac_syw_rows (after) && column < after->columns ? row * after->columns + column + 1 : 0;
}

int
ac_syw_distance (const AcSywGrid *grid, int from, int to)
{
  return MAX (abs (ac_syw_row (grid, from) - ac_syw_row (grid, to)),
              abs (ac_syw_column (grid, from) - ac_syw_column (grid, to)));
}

bool
ac_syw_adjoin (const AcSywGrid *grid, int a, int b)
{
  return ac_syw_is_square (grid, a) && ac_syw_is_square (grid, b) && ac_syw_distance (grid, a, b) == 1;
}

int
ac_syw_neighbour (const AcSywGrid *grid, int square, int east, int south)
{
  int column = ac_syw_column (grid, square) + east;
  int next = square + east - south * grid->columns;

  return column >= 0 && column < grid->columns && ac_syw_is_square (grid, next) ? next : 0;
}

int
ac_syw_depth (const AcSywGrid *grid, AcSywLand end, int square)
{
  return end == AC_SYW_NORTH ? ac_syw_rows (grid) - 1 - ac_syw_row (grid, square) : ac_syw_row (grid, square);
}

AcSywLand
ac_syw_other_end (AcSywLand end)
{
  return end == AC_SYW_NORTH ? AC_SYW_SOUTH : AC_SYW_NORTH;
}

/* The grid fills the map, whatever its scale, and a picture too. */
AcRect
ac_syw_square_area (const AcWorld *world, int square)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  const AcGround *ground = &ac_current_map (world)->ground;
  AcVec extent = ac_ground_extent (ground);
  double margin = ac_ground_has_picture (ground) ? 0 : AC_SYW_MARGIN * ground->metres_per_pixel;
  double width = (extent.x - 2 * margin) / grid->columns;
  double height = (extent.y - 2 * margin) / ac_syw_rows (grid);

  return (AcRect){ margin + width * ac_syw_column (grid, square),
                   margin + height * ac_syw_depth (grid, AC_SYW_NORTH, square), width, height };
}

AcPoint
ac_syw_square_centre (const AcWorld *world, int square)
{
  AcRect area = ac_syw_square_area (world, square);

  return ac_vec_round ((AcVec){ area.x + area.width / 2, area.y + area.height / 2 });
}

int
ac_syw_square_at (const AcWorld *world, AcVec at)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcRect first = ac_syw_square_area (world, 1);
  double column = floor ((at.x - first.x) / first.width);
  double row = floor ((first.y + first.height - at.y) / first.height);

  return 1 + (int) fmin (fmax (column, 0), grid->columns - 1)
         + grid->columns * (int) fmin (fmax (row, 0), ac_syw_rows (grid) - 1);
}

char *
ac_syw_square_message (const AcSywGrid *grid, int square)
{
  const char *name = ac_syw_square (grid, square)->name;

  return ac_has_text (name) ? ac_message (N_ ("%s (square %d)"), name, square) : ac_message (N_ ("square %d"), square);
}

char *
ac_syw_square_title (const AcSywGrid *grid, int square)
{
  const char *name = ac_syw_square (grid, square)->name;

  return ac_has_text (name) ? g_strdup_printf ("%d · %s", square, name) : g_strdup_printf (_ ("Square %d"), square);
}

bool
ac_syw_squares_hold (const GArray *squares, int square)
{
  AC_EACH (int, held, squares)
    if (*held == square)
      return true;
  return false;
}

void
ac_syw_squares_set (GArray *squares, int square, bool held)
{
  guint at = 0;

  while (at < squares->len && g_array_index (squares, int, at) < square)
    at++;
  if (held && !ac_syw_squares_hold (squares, square))
    g_array_insert_val (squares, at, square);
  for (guint i = squares->len; !held && i > 0; i--)
    if (g_array_index (squares, int, i - 1) == square)
      g_array_remove_index (squares, i - 1);
}
