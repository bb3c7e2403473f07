/* An order of battle as CSV or TSV. Its headings are in English, so that it reads back in any language. */
#include "formats/orbat/reading.h"

#include <csv.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf" /* Without it, Excel takes UTF-8 for the local code page. */

typedef struct
{
  GString *text;
  char separator;
} Writer;

/* An apostrophe keeps a spreadsheet from running the cell as a formula. One that is there already gets another. */
static void
put (const Writer *writer, const char *cell)
{
  const char *after = cell ? cell + strspn (cell, "'") : "";
  g_autofree char *guarded = g_strconcat (*after && strchr ("=+-@", *after) ? "'" : "", cell, NULL);
  gsize length = strlen (guarded);

  if (strpbrk (guarded, ",;\t\n\""))
    {
      gsize start = writer->text->len;
      gsize quoted = csv_write (NULL, 0, guarded, length);

      g_string_set_size (writer->text, start + quoted);
      csv_write (writer->text->str + start, quoted, guarded, length);
    }
  else
    g_string_append (writer->text, guarded);
  g_string_append_c (writer->text, writer->separator);
}

static void
put_number (const Writer *writer, int number, bool given)
{
  g_autofree char *text = given ? g_strdup_printf ("%d", number) : NULL;

  put (writer, text);
}

static void
end_row (const Writer *writer)
{
  g_string_append (g_string_truncate (writer->text, writer->text->len - 1), "\r\n");
}

static void
put_line (const Writer *writer, const AcOrbatScheme *scheme, const AcOrbatLine *line)
{
  bool unit = line->kind == AC_ORBAT_FORMATION || line->kind == AC_ORBAT_ELEMENT;

  put (writer, line->name);
  put (writer, ac_orbat_kinds (scheme)[line->kind].name);
  put (writer, unit ? ac_symbol_choices[line->symbol].name : NULL);
  put (writer, unit ? ac_size_choices[line->size].name : NULL);
  put_number (writer, line->strength, line->full_strength > 0);
  put_number (writer, line->full_strength, line->full_strength > 0);
  put_number (writer, line->at.x, ac_point_is_set (line->at));
  put_number (writer, line->at.y, ac_point_is_set (line->at));
  for (guint i = 0; scheme->columns[i].record; i++)
    put (writer, ac_orbat_own (line, i));
  put (writer, line->notes);
  end_row (writer);
}

/* A side needs a row only if its units' rows do not say everything. */
static bool
needs_row (const GArray *lines, guint index)
{
  const AcOrbatLine *line = &g_array_index (lines, AcOrbatLine, index);

  return line->depth > 0 || line->own || index + 1 == lines->len || line[1].depth == 0;
}

GBytes *
ac_orbat_write (const GArray *lines, const AcOrbatScheme *scheme, char separator)
{
  static const AcColumnUse columns[] = {
    AC_USE_ID,   AC_USE_PARENT,   AC_USE_SIDE,          AC_USE_NAME, AC_USE_KIND, AC_USE_SYMBOL,
    AC_USE_SIZE, AC_USE_STRENGTH, AC_USE_FULL_STRENGTH, AC_USE_X,    AC_USE_Y,
  };
  Writer writer = { g_string_new (BYTE_ORDER_MARK), separator };
  g_autoptr (GArray) path = g_array_new (FALSE, TRUE, sizeof (int));
  const char *side = NULL;
  int id = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    put (&writer, ac_column_use_choices[columns[i]].label);
  for (guint i = 0; scheme->columns[i].record; i++)
    put (&writer, ac_orbat_column_heading (&scheme->columns[i]));
  put (&writer, ac_column_use_choices[AC_USE_NOTES].label);
  end_row (&writer);
  for (guint i = 0; i < lines->len; i++)
    {
      const AcOrbatLine *line = &g_array_index (lines, AcOrbatLine, i);

      side = line->depth == 0 ? line->name : side;
      if (!needs_row (lines, i))
        continue;
      g_array_set_size (path, line->depth + 1);
      g_array_index (path, int, line->depth) = ++id;
      put_number (&writer, id, true);
      put_number (&writer, line->depth > 1 ? g_array_index (path, int, line->depth - 1) : 0, line->depth > 1);
      put (&writer, side);
      put_line (&writer, scheme, line);
    }
  return g_string_free_to_bytes (writer.text);
}
