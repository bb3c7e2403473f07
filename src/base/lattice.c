#include "base/lattice.h"

#include <math.h>
#include <stdlib.h>

#define HALF_ROOT_THREE 0.8660254037844386
#define FURTHEST_STEP 1e8
#define MOST_DOUBLINGS 4

static AcVec
place (const AcLattice *lattice, double across, double down)
{
  return (AcVec){ lattice->origin.x + across * lattice->across.x + down * lattice->down.x,
                  lattice->origin.y + across * lattice->across.y + down * lattice->down.y };
}

void
ac_lattice_lay (AcLattice *lattice, AcLatticeFit fit)
{
  AcVec across = lattice->shape == AC_CELLS_HEX_COLUMNS ? (AcVec){ HALF_ROOT_THREE, 0.5 } : (AcVec){ 1, 0 };
  AcVec down = lattice->shape == AC_CELLS_HEX_ROWS ? (AcVec){ 0.5, HALF_ROOT_THREE } : (AcVec){ 0, 1 };

  lattice->across = ac_vec_turn ((AcVec){ across.x * fit.size, across.y * fit.size * fit.stretch }, fit.rotation);
  lattice->down = ac_vec_turn ((AcVec){ down.x * fit.size, down.y * fit.size * fit.stretch }, fit.rotation);
}

AcLatticeFit
ac_lattice_fit (const AcLattice *lattice)
{
  AcVec wide = lattice->across, tall = lattice->down;

  if (lattice->shape == AC_CELLS_HEX_COLUMNS)
    wide = (AcVec){ (wide.x - tall.x / 2) / HALF_ROOT_THREE, (wide.y - tall.y / 2) / HALF_ROOT_THREE };
  else if (lattice->shape == AC_CELLS_HEX_ROWS)
    tall = (AcVec){ (tall.x - wide.x / 2) / HALF_ROOT_THREE, (tall.y - wide.y / 2) / HALF_ROOT_THREE };

  double size = hypot (wide.x, wide.y);
  return (AcLatticeFit){ size, atan2 (wide.y, wide.x) * 180 / G_PI, hypot (tall.x, tall.y) / size };
}

AcVec
ac_lattice_steps (const AcLattice *lattice, AcVec metres)
{
  AcVec from = { metres.x - lattice->origin.x, metres.y - lattice->origin.y };
  double area = lattice->across.x * lattice->down.y - lattice->across.y * lattice->down.x;
  double across = (from.x * lattice->down.y - from.y * lattice->down.x) / area;
  double down = (from.y * lattice->across.x - from.x * lattice->across.y) / area;

  return (AcVec){ fmax (-FURTHEST_STEP, fmin (across, FURTHEST_STEP)),
                  fmax (-FURTHEST_STEP, fmin (down, FURTHEST_STEP)) };
}

AcCell
ac_lattice_cell (const AcLattice *lattice, AcVec metres)
{
  AcVec steps = ac_lattice_steps (lattice, metres);
  AcVec whole = { round (steps.x), round (steps.y) };

  /* A hex has three coordinates that sum to nothing. The one that was rounded furthest gives way. */
  if (lattice->shape != AC_CELLS_SQUARE)
    {
      double third = round (-steps.x - steps.y);
      double errors[] = { fabs (whole.x - steps.x), fabs (whole.y - steps.y), fabs (third + steps.x + steps.y) };

      if (errors[0] > errors[1] && errors[0] > errors[2])
        whole.x = -whole.y - third;
      else if (errors[1] > errors[2])
        whole.y = -whole.x - third;
    }
  return (AcCell){ (int) whole.x, (int) whole.y };
}

AcVec
ac_lattice_centre (const AcLattice *lattice, AcCell cell)
{
  return place (lattice, cell.across, cell.down);
}

int
ac_lattice_corners (const AcLattice *lattice, AcCell cell, AcVec corners[AC_MAX_CORNERS])
{
  static const AcVec sixths_to_square[] = { { 3, -3 }, { 3, 3 }, { -3, 3 }, { -3, -3 } };
  static const AcVec sixths_to_hex[] = { { 4, -2 }, { 2, 2 }, { -2, 4 }, { -4, 2 }, { -2, -2 }, { 2, -4 } };
  bool square = lattice->shape == AC_CELLS_SQUARE;
  const AcVec *sixths = square ? sixths_to_square : sixths_to_hex;
  int count = square ? 4 : 6;

  for (int i = 0; i < count; i++)
    corners[i] = place (lattice, cell.across + sixths[i].x / 6, cell.down + sixths[i].y / 6);
  return count;
}

AcVec
ac_lattice_nearest_node (const AcLattice *lattice, AcVec metres)
{
  AcCell cell = ac_lattice_cell (lattice, metres);
  AcVec nearest = ac_lattice_centre (lattice, cell);
  AcVec corners[AC_MAX_CORNERS];

  for (int i = ac_lattice_corners (lattice, cell, corners) - 1; i >= 0; i--)
    if (ac_vec_distance (corners[i], metres) < ac_vec_distance (nearest, metres))
      nearest = corners[i];
  return nearest;
}

int
ac_lattice_distance (const AcLattice *lattice, AcCell from, AcCell to)
{
  int across = to.across - from.across, down = to.down - from.down;
  int most = MAX (abs (across), abs (down));

  return lattice->shape == AC_CELLS_SQUARE ? most : MAX (most, abs (across + down));
}

/* In halves of a hex: how far along the column or row with this number starts. */
static int
half_steps (AcStagger stagger, int line)
{
  if (stagger == AC_STAGGER_SLANT || stagger == AC_STAGGER_BACK_SLANT)
    return stagger == AC_STAGGER_SLANT ? line : -line;
  return (line % 2 != 0) == (stagger == AC_STAGGER_ODD);
}

/* How many hexes along its line a cell is from the pinned one, being `lines` away and numbered `line`. */
static int
hexes_along (AcStagger stagger, int steps, int lines, int pinned_line, int line)
{
  return steps + (lines + half_steps (stagger, pinned_line) - half_steps (stagger, line)) / 2;
}

AcCell
ac_lattice_numbers (const AcLattice *lattice, AcCell cell)
{
  int sense = lattice->upward ? -1 : 1;
  AcCell numbers = { lattice->column + cell.across, lattice->row + sense * cell.down };

  if (lattice->shape == AC_CELLS_HEX_COLUMNS)
    numbers.down =
        lattice->row + sense * hexes_along (lattice->stagger, cell.down, cell.across, lattice->column, numbers.across);
  else if (lattice->shape == AC_CELLS_HEX_ROWS)
    numbers.across =
        lattice->column + hexes_along (lattice->stagger, cell.across, cell.down, lattice->row, numbers.down);
  return numbers;
}

static char *
lettered (int letter, int number, bool doubled)
{
  if (letter < 1 || (doubled && letter > 26 * MOST_DOUBLINGS))
    return NULL;

  GString *name = g_string_new (NULL);
  for (int left = letter; left > 0; left = doubled ? left - 26 : (left - 1) / 26)
    g_string_prepend_c (name, (char) ('A' + (left - 1) % 26));
  g_string_append_printf (name, "%d", number);
  return g_string_free (name, FALSE);
}

char *
ac_lattice_name (const AcLattice *lattice, AcCell cell)
{
  AcCell numbers = ac_lattice_numbers (lattice, cell);
  int column = numbers.across, row = numbers.down;
  int figures = MAX (column, row) > 99 ? 3 : 2;

  if (column < 0 || row < 0)
    return NULL;
  switch (lattice->numbering)
    {
    case AC_NUMBERING_COLUMN_ROW:
      return g_strdup_printf ("%0*d%0*d", figures, column, figures, row);
    case AC_NUMBERING_ROW_COLUMN:
      return g_strdup_printf ("%0*d%0*d", figures, row, figures, column);
    case AC_NUMBERING_LETTERS:
    case AC_NUMBERING_DOUBLED:
      return lettered (column, row, lattice->numbering == AC_NUMBERING_DOUBLED);
    case AC_NUMBERING_ROW_LETTERS:
      return lettered (row, column, true);
    case AC_NUMBERING_DOTTED:
      return g_strdup_printf ("%d.%d", column, row);
    default:
      return NULL;
    }
}
