#include "formats/orbat/cells.h"

#include "base/message.h"

#define QUOTED_LENGTH 50
#define TAB_INDENT 4

AcCells *
ac_cells_new (void)
{
  AcCells *cells = g_new0 (AcCells, 1);

  cells->rows = g_array_new (FALSE, FALSE, sizeof (AcCellRow));
  cells->remarks = g_ptr_array_new_with_free_func (g_free);
  cells->text = g_string_chunk_new (16384);
  cells->cells = g_ptr_array_new ();
  cells->indents = g_byte_array_new ();
  return cells;
}

void
ac_cells_free (AcCells *cells)
{
  g_free (cells->name);
  g_array_unref (cells->rows);
  g_ptr_array_unref (cells->remarks);
  g_string_chunk_free (cells->text);
  g_ptr_array_unref (cells->cells);
  g_byte_array_unref (cells->indents);
  g_free (cells);
}

static bool
is_blank (gunichar c)
{
  return c < 0x80 ? c <= ' ' : g_unichar_isspace (c) || c == 0x200b || c == 0xfeff;
}

static const char *
keep (AcCells *cells, const char *text, gsize length)
{
  char *kept = g_string_chunk_insert_len (cells->text, text, (gssize) length);

  for (char *c = kept; *c; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n')
      *c = ' ';
  return kept;
}

bool
ac_cells_add (AcCells *cells, int row, const char *text, int indent, GError **error)
{
  for (; *text && is_blank (g_utf8_get_char (text)); text = g_utf8_next_char (text))
    indent = MIN (indent + (*text == '\t' ? TAB_INDENT : 1), G_MAXUINT8);

  const char *end = text + strlen (text);
  while (end > text && is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);

  gsize length = end - text;
  if (cells->pending >= AC_CELLS_MAX_COLUMNS)
    return length == 0
           || ac_fail_file (error, _ ("Row %d has more than the limit of %d columns."), row, AC_CELLS_MAX_COLUMNS);
  if (length > AC_MAX_PROSE && g_utf8_strlen (text, (gssize) length) > AC_MAX_PROSE)
    return ac_fail_file (error, _ ("Row %d has a cell longer than the limit of %d characters."), row, AC_MAX_PROSE);
  if (cells->cells->len >= AC_CELLS_MAX_CELLS)
    return ac_fail_file (error, _ ("It has more than the limit of %d cells."), AC_CELLS_MAX_CELLS);
  cells->bytes += length;
  if (cells->bytes > AC_CELLS_MAX_TEXT_MEGABYTES * (gsize) 1000000)
    return ac_fail_file (error, _ ("It holds more than the limit of %d MB of text."), AC_CELLS_MAX_TEXT_MEGABYTES);

  guint8 small = (guint8) CLAMP (indent, 0, G_MAXUINT8);
  g_ptr_array_add (cells->cells, (gpointer) (length ? keep (cells, text, length) : ""));
  g_byte_array_append (cells->indents, &small, 1);
  cells->pending++;
  return true;
}

bool
ac_cells_end_row (AcCells *cells, int row, GError **error)
{
  AcCellRow ended = { row, cells->cells->len - cells->pending, cells->pending, cells->pending };

  while (ended.width > 0 && !*(const char *) cells->cells->pdata[ended.first + ended.width - 1])
    ended.width--;
  g_ptr_array_set_size (cells->cells, (int) (ended.first + ended.width));
  g_byte_array_set_size (cells->indents, cells->cells->len);
  cells->pending = 0;
  if (ended.width == 0)
    return true;

  /* The headings are one more. */
  if (cells->rows->len > AC_CELLS_MAX_ROWS)
    return ac_fail_file (error, _ ("It has more than the limit of %d rows."), AC_CELLS_MAX_ROWS);
  cells->width = MAX (cells->width, ended.width);
  g_array_append_val (cells->rows, ended);
  return true;
}

bool
ac_cells_add_row (AcCells *cells, int row, const char *const *texts, guint count, GError **error)
{
  for (guint i = 0; i < count; i++)
    if (!ac_cells_add (cells, row, texts[i] ? texts[i] : "", 0, error))
      return false;
  return ac_cells_end_row (cells, row, error);
}

const AcCellRow *
ac_cells_row (const AcCells *cells, guint row)
{
  return &g_array_index (cells->rows, AcCellRow, row);
}

const char *
ac_cell (const AcCells *cells, guint row, guint column)
{
  const AcCellRow *found = ac_cells_row (cells, row);

  return column < found->width ? cells->cells->pdata[found->first + column] : "";
}

int
ac_cell_indent (const AcCells *cells, guint row, guint column)
{
  const AcCellRow *found = ac_cells_row (cells, row);

  return column < found->width ? cells->indents->data[found->first + column] : 0;
}

guint
ac_cells_filled (const AcCells *cells, guint row)
{
  guint filled = 0;

  for (guint column = 0; column < ac_cells_row (cells, row)->width; column++)
    filled += *ac_cell (cells, row, column) != '\0';
  return filled;
}

guint
ac_cells_first_filled (const AcCells *cells, guint row)
{
  guint column = 0;

  while (!*ac_cell (cells, row, column))
    column++;
  return column;
}

char *
ac_column_letters (guint column)
{
  return column < 26 ? g_strdup_printf ("%c", 'A' + column)
                     : g_strdup_printf ("%c%c", 'A' + column / 26 - 1, 'A' + column % 26);
}

char *
ac_quotable (const char *text)
{
  char *start = ac_shortened (text, QUOTED_LENGTH);

  for (char *c = start; *c; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  return start;
}

void
ac_remark (GPtrArray *remarks, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_ptr_array_add (remarks, g_strdup_vprintf (format, values));
  va_end (values);
}
