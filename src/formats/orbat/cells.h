/* A sheet of text cells. Every kind of order of battle is read into one, so that all are guessed at and corrected
 * alike. An error from any reader says what is wrong with "it", and leaves the caller to name the file. */
#pragma once

#include "umpire/orbat.h"

#define AC_CELLS_MAX_ROWS AC_ORBAT_MAX_LINES
#define AC_CELLS_MAX_COLUMNS 256
#define AC_CELLS_MAX_CELLS 10000000
#define AC_CELLS_MAX_TEXT_MEGABYTES 100

typedef struct
{
  int number;  /* As the user's own program counts it. */
  guint first; /* Its first cell, among all of them. */
  guint width; /* To its last cell that holds anything. */
  guint given; /* With the empty cells that were written after that. */
} AcCellRow;

typedef struct
{
  char *name;         /* Of a workbook's sheet; or NULL. */
  GArray *rows;       /* AcCellRow. Empty rows are not kept. */
  guint width;        /* Of the widest row. */
  char separator;     /* If it was cut from text, where a stray one shifts the rest of its row; or 0. */
  bool made_up;       /* Its reader wrote the headings, and every other row is a unit. */
  GPtrArray *remarks; /* Text, on what its reader left out. */

  /* The rest is private. */
  GStringChunk *text;
  GPtrArray *cells;
  GByteArray *indents;
  gsize bytes;
  guint pending; /* Cells of the row in hand. */
} AcCells;

AcCells *ac_cells_new (void);
void ac_cells_free (AcCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcCells, ac_cells_free)

/* Cells are added to the row in hand, which is numbered `row`, until it is ended. Space around the text is dropped,
 * and that before it is added to `indent`. */
bool ac_cells_add (AcCells *cells, int row, const char *text, int indent, GError **error);
bool ac_cells_end_row (AcCells *cells, int row, GError **error);

/* A whole row, from texts that may be NULL. */
bool ac_cells_add_row (AcCells *cells, int row, const char *const *texts, guint count, GError **error);

/* Here `row` is an index. A cell that is missing is empty. */
const AcCellRow *ac_cells_row (const AcCells *cells, guint row);
const char *ac_cell (const AcCells *cells, guint row, guint column);
int ac_cell_indent (const AcCells *cells, guint row, guint column);
guint ac_cells_filled (const AcCells *cells, guint row);

/* The first cell of a row that holds anything. */
guint ac_cells_first_filled (const AcCells *cells, guint row);

/* "A" to "Z", "AA" and so on. */
char *ac_column_letters (guint column);

/* The start of a text, to be quoted in a message. */
char *ac_quotable (const char *text);

void ac_remark (GPtrArray *remarks, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The readers. With `sample`, only the start of the text is read, and nothing is refused. */
AcCells *ac_cells_from_separated (const char *text, char separator, bool sample, GError **error);
AcCells *ac_cells_from_outline (const char *text, GError **error);
AcCells *ac_cells_from_orbat_mapper (const char *text, GError **error);

#define AC_XLSX_MAX_UNPACKED_MEGABYTES 200
#define AC_XLSX_MAX_SHEETS 100

/* Of AcCells: the sheets that hold anything. */
GPtrArray *ac_cells_from_xlsx (GBytes *bytes, GError **error);
