/* CSV and its relatives, with libcsv. */
#include "formats/orbat/cells.h"

#include <csv.h>

#define SAMPLE_BYTES 32768
#define BLOCK_BYTES 65536

/* Each is tried in turn, until one makes sense of the quotation marks. */
typedef enum
{
  STRICT,      /* As a spreadsheet writes it. Only this keeps indentation. */
  SPACED,      /* With spaces outside the quotes. */
  UNQUOTED,    /* Quotation marks are ordinary text, as they are in most tab-separated files. */
  STRAY_QUOTES /* Some cells are quoted, and others have a mark inside: 12" gun. */
} Manner;

typedef struct
{
  AcCells *cells;
  Manner manner;
  bool sample;
  int row;
  bool tangled;
  GError *error;
} Reader;

static int
never (unsigned char c)
{
  return 0;
}

/* A name that a spreadsheet would take for a formula is written behind an apostrophe. */
static const char *
unguarded (const char *text)
{
  const char *after = text + strspn (text, "'");

  return after > text && *after && strchr ("=+-@", *after) ? text + 1 : text;
}

static void
take_cell (void *data, size_t length, void *user)
{
  Reader *reader = user;
  const char *text = data ? data : "";

  /* An unclosed quotation mark swallows the cells after it. */
  if (reader->manner == STRAY_QUOTES && !reader->sample && strchr (text, '"')
      && (strchr (text, '\n') || strchr (text, reader->cells->separator)))
    reader->tangled = true;
  if (!reader->error && !reader->tangled)
    ac_cells_add (reader->cells, reader->row, unguarded (text), 0, &reader->error);
}

static void
end_row (int terminator, void *user)
{
  Reader *reader = user;

  if (!reader->error && !reader->tangled)
    ac_cells_end_row (reader->cells, reader->row++, &reader->error);
}

static void
parse (Reader *reader, const char *text, gsize length)
{
  const unsigned char options = CSV_REPALL_NL | CSV_APPEND_NULL;
  struct csv_parser parser;

  csv_init (&parser, options | (reader->manner <= SPACED ? CSV_STRICT : 0));
  csv_set_delim (&parser, reader->cells->separator);
  csv_set_blk_size (&parser, BLOCK_BYTES);
  if (reader->manner == STRICT || reader->manner == UNQUOTED)
    csv_set_space_func (&parser, never);
  if (reader->manner == UNQUOTED)
    csv_set_quote (&parser, '\0');
  for (gsize at = 0; at < length && !reader->error && !reader->tangled; at += BLOCK_BYTES)
    {
      gsize block = MIN (BLOCK_BYTES, length - at);

      if (csv_parse (&parser, text + at, block, take_cell, end_row, reader) != block)
        reader->tangled = true;
    }
  csv_set_opts (&parser, options | (reader->sample ? 0 : CSV_STRICT | CSV_STRICT_FINI));
  if (csv_fini (&parser, take_cell, end_row, reader) != 0)
    reader->tangled = true;
  csv_free (&parser);
}

static gsize
sample_length (const char *text)
{
  gsize length = strnlen (text, SAMPLE_BYTES);

  while (text[length] && length > 0 && text[length - 1] != '\n')
    length--;
  return length;
}

AcCells *
ac_cells_from_separated (const char *text, char separator, bool sample, GError **error)
{
  gsize length = sample ? sample_length (text) : strlen (text);
  int row = 0;

  for (Manner manner = STRICT; manner <= STRAY_QUOTES; manner++)
    {
      if (manner == UNQUOTED && separator != '\t')
        continue;

      g_autoptr (AcCells) cells = ac_cells_new ();
      Reader reader = { cells, manner, sample, 1 };
      cells->separator = separator;
      parse (&reader, text, length);
      if (reader.error && !sample)
        {
          g_propagate_error (error, reader.error);
          return NULL;
        }
      g_clear_error (&reader.error);
      if (!reader.tangled)
        return g_steal_pointer (&cells);
      row = reader.row;
    }
  (void) ac_fail_file (error, _ ("Row %d has a quotation mark that is not closed, so its cells cannot be told apart."),
                       row);
  return NULL;
}
