/* Telling the formats apart. */
#include "formats/orbat/numbers.h"
#include "formats/orbat/reading.h"
#include "formats/text.h"
#include "formats/zip.h"

#define SEPARATORS "\t;,|"
#define SNIFFED_BYTES 4096

/* How well a separator makes a table of the start of a text. */
typedef struct
{
  char separator;
  int known;   /* Headings. */
  int regular; /* The percentage of rows that have the commonest number of cells, if that is two or more. */
  bool wordy;  /* Some row has words in two cells, so it is more than names with their strengths. */
} Fit;

static Fit
try_separator (const char *text, char separator)
{
  g_autoptr (AcCells) cells = ac_cells_from_separated (text, separator, true, NULL);
  guint rows_of[AC_CELLS_MAX_COLUMNS + 1] = { 0 };
  Fit fit = { separator };

  if (!cells || cells->width < 2)
    return fit;
  ac_orbat_find_headings (cells, &fit.known);
  for (guint row = 0; row < cells->rows->len; row++)
    {
      guint given = ac_cells_row (cells, row)->given;
      int words = 0;

      for (guint column = 0; column < given; column++)
        words += *ac_cell (cells, row, column) && !ac_is_number (ac_cell (cells, row, column));
      fit.wordy |= words > 1;
      rows_of[given] += given > 1;
      fit.regular = MAX (fit.regular, (int) (rows_of[given] * 100 / cells->rows->len));
    }
  return fit;
}

static bool
has_indented_line (const char *text, bool by_tabs)
{
  for (const char *line = strchr (text, '\n'); line; line = strchr (line + 1, '\n'))
    if (by_tabs ? line[1] == '\t' : line[1] == ' ' && line[1 + strspn (line + 1, " ")] != '\n')
      return true;
  return false;
}

/* 0 if it is a list and not a table. */
static char
find_separator (const char *text)
{
  Fit best = { 0 };

  for (const char *separator = SEPARATORS; *separator; separator++)
    {
      Fit fit = try_separator (text, *separator);

      if (fit.known > 1 || best.known > 1 ? fit.known > best.known : fit.regular > best.regular)
        best = fit;
    }
  if (best.known > 1)
    return best.separator;
  if (best.separator == '\t')
    return best.wordy || !has_indented_line (text, true) ? '\t' : '\0';
  return best.regular >= (has_indented_line (text, false) ? 90 : 60) ? best.separator : '\0';
}

static bool
is_binary (const char *text)
{
  gsize length = strnlen (text, SNIFFED_BYTES);
  gsize controls = 0;

  for (gsize i = 0; i < length; i++)
    controls += g_ascii_iscntrl (text[i]) && !g_ascii_isspace (text[i]);
  return controls > 2 + length / 100;
}

/* Excel takes a first line such as "sep=;" for the separator. It is blanked, so that the rows keep their numbers. */
static char
declared_separator (char *text)
{
  if (g_ascii_strncasecmp (text, "sep=", 4) != 0 || !text[4] || !strchr (SEPARATORS ":", text[4]) || text[5] != '\n')
    return '\0';

  char separator = text[4];
  memset (text, ' ', 5);
  return separator;
}

static AcCells *
read_text (GBytes *bytes, const char **format, GError **error)
{
  g_autofree char *text = ac_text_decode (bytes);
  const char *start = ac_text_unwrap (text);

  if (is_binary (text) || *start == '<')
    {
      (void) ac_fail_file (error, _ ("It is not a table, a list or an ORBAT Mapper scenario. Save it as .xlsx or .csv, "
                                     "or paste its cells."));
      return NULL;
    }
  if (*start == '{' || (*start == '[' && start[1 + strspn (start + 1, " \t\n")] == '{'))
    {
      *format = _ ("an ORBAT Mapper scenario");
      return ac_cells_from_orbat_mapper (start, error);
    }

  char separator = declared_separator (text);
  if (!separator)
    separator = find_separator (text);
  *format = !separator          ? _ ("an indented list")
            : separator == '\t' ? _ ("a table with tabs between its cells")
            : separator == ','  ? _ ("a table with commas between its cells")
            : separator == ';'  ? _ ("a table with semicolons between its cells")
                                : _ ("a table");
  return separator ? ac_cells_from_separated (text, separator, false, error) : ac_cells_from_outline (text, error);
}

/* The one with the most familiar headings, and of those the longest. */
static guint
likeliest_sheet (const GPtrArray *sheets)
{
  gint64 best_score = 0;
  guint best = 0;

  for (guint i = 0; i < sheets->len; i++)
    {
      const AcCells *sheet = sheets->pdata[i];
      int known = 0;

      ac_orbat_find_headings (sheet, &known);

      gint64 score = (gint64) known * 2 * AC_CELLS_MAX_ROWS + sheet->rows->len;
      if (score > best_score)
        {
          best_score = score;
          best = i;
        }
    }
  return best;
}

static bool
read_sheets (AcOrbatSource *source, GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > AC_ORBAT_MAX_MEGABYTES * (gsize) 1000000)
    return ac_fail_file (error, _ ("It is larger than the limit of %d MB."), AC_ORBAT_MAX_MEGABYTES);
  if (ac_zip_matches (bytes))
    {
      source->format = _ ("an Excel workbook");
      source->sheets = ac_cells_from_xlsx (bytes, error);
      return source->sheets != NULL;
    }

  g_autoptr (AcCells) cells = read_text (bytes, &source->format, error);
  if (!cells)
    return false;
  source->sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_cells_free);
  if (cells->rows->len > 0)
    g_ptr_array_add (source->sheets, g_steal_pointer (&cells));
  return true;
}

AcOrbatSource *
ac_orbat_source_read (GBytes *bytes, GError **error)
{
  g_autoptr (AcOrbatSource) source = g_new0 (AcOrbatSource, 1);

  if (!read_sheets (source, bytes, error) || (source->sheets->len == 0 && !ac_fail_file (error, _ ("It is empty."))))
    return NULL;
  source->likeliest = likeliest_sheet (source->sheets);
  return g_steal_pointer (&source);
}

void
ac_orbat_source_free (AcOrbatSource *source)
{
  g_clear_pointer (&source->sheets, g_ptr_array_unref);
  g_free (source);
}
