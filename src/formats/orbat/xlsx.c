/* Excel workbooks. Sheets are read a row at a time, since a large one would not fit in memory as a tree. */
#include "formats/orbat/cells.h"
#include "formats/xml.h"
#include "formats/zip.h"

#include <libxml/xmlreader.h>

#define SPACES_AN_INDENT 2

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlTextReader, xmlFreeTextReader)

typedef struct
{
  GBytes *zip;
  gsize unpacked;
  GPtrArray *strings; /* Which cells share. */
  GArray *indents;    /* int, for each style of cell. */
  AcCells *sheet;
  int row;
  gsize cells, bytes; /* Of the sheets so far. */
} Book;

typedef bool (*ElementFunc) (Book *book, const xmlNode *element, GError **error);

static GBytes *
unpack (Book *book, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = ac_zip_read (book->zip, name, AC_XLSX_MAX_UNPACKED_MEGABYTES, error);

  book->unpacked += bytes ? g_bytes_get_size (bytes) : 0;
  if (!bytes || book->unpacked <= AC_XLSX_MAX_UNPACKED_MEGABYTES * (gsize) 1000000)
    return g_steal_pointer (&bytes);
  (void) ac_fail_file (error, _ ("It unpacks to more than the limit of %d MB."), AC_XLSX_MAX_UNPACKED_MEGABYTES);
  return NULL;
}

static xmlDoc *
read_small_part (Book *book, const char *name, GError **error)
{
  const int most_megabytes = 20;
  g_autoptr (GBytes) bytes = ac_zip_read (book->zip, name, most_megabytes, error);

  return bytes ? ac_xml_parse (bytes, error) : NULL;
}

static void
stay_silent (void *data, const char *message, xmlParserSeverities severity, xmlTextReaderLocatorPtr place)
{
}

static bool
each_element (Book *book, const char *part, const char *name, ElementFunc take, GError **error)
{
  g_autoptr (GBytes) bytes = unpack (book, part, error);
  if (!bytes)
    return false;

  g_autoptr (xmlTextReader) reader =
      xmlReaderForMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes), NULL, NULL,
                          XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_COMPACT);
  if (reader)
    xmlTextReaderSetErrorHandler (reader, stay_silent, NULL);

  /* A document type could declare entities, and no spreadsheet writes one. */
  int status = reader ? xmlTextReaderRead (reader) : -1;
  while (status == 1 && xmlTextReaderNodeType (reader) != XML_READER_TYPE_DOCUMENT_TYPE)
    {
      if (xmlTextReaderNodeType (reader) != XML_READER_TYPE_ELEMENT
          || !ac_xml_is (xmlTextReaderCurrentNode (reader), name))
        {
          status = xmlTextReaderRead (reader);
          continue;
        }

      const xmlNode *element = xmlTextReaderExpand (reader);
      if (element && !take (book, element, error))
        return false;
      status = element ? xmlTextReaderNext (reader) : -1;
    }
  xmlResetLastError ();
  return status == 0 || ac_fail_file (error, _ ("One of its sheets is damaged or incomplete."));
}

static int
number_in (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = ac_xml_attribute (node, attribute);
  gint64 number = 0;

  return text && g_ascii_string_to_signed (text, 10, 0, G_MAXINT / 4, &number, NULL) ? (int) number : 0;
}

static void
append_run (GString *text, const xmlNode *run)
{
  g_autofree char *part = ac_xml_text (ac_xml_child (run, "t"));

  g_string_append (text, part ? part : "");
}

/* Plain, or in runs of different styles. Excel writes a carriage return as _x000D_. */
static char *
rich_text (const xmlNode *item)
{
  GString *text = g_string_new (NULL);

  append_run (text, item);
  AC_EACH_ELEMENT (run, item, "r")
    append_run (text, run);
  if (text->len <= (gsize) 4 * AC_MAX_PROSE)
    g_string_replace (text, "_x000D_", "", 0);
  return g_string_free (text, FALSE);
}

static bool
take_string (Book *book, const xmlNode *item, GError **error)
{
  g_ptr_array_add (book->strings, rich_text (item));
  return book->strings->len <= AC_CELLS_MAX_CELLS
         || ac_fail_file (error, _ ("It has more than the limit of %d cells."), AC_CELLS_MAX_CELLS);
}

/* As a spreadsheet would show it, but never with three decimals, which could be taken for thousands. */
static char *
number_text (const char *stored)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (!strpbrk (stored, ".eE"))
    return g_strdup (stored);

  const char *point = strchr (g_ascii_formatd (text, sizeof text, "%.12g", g_ascii_strtod (stored, NULL)), '.');
  return g_strconcat (text, point && strlen (point + 1) == 3 ? "0" : "", NULL);
}

static char *
cell_text (const Book *book, const xmlNode *cell)
{
  g_autofree char *type = ac_xml_attribute (cell, "t");
  g_autofree char *value = ac_xml_text (ac_xml_child (cell, "v"));
  guint64 index = 0;

  if (g_strcmp0 (type, "inlineStr") == 0)
    return rich_text (ac_xml_child (cell, "is"));
  if (!ac_has_text (value))
    return g_strdup (ac_xml_child (cell, "f") && g_strcmp0 (type, "str") != 0 ? "#FORMULA!" : "");
  if (g_strcmp0 (type, "s") == 0)
    return g_ascii_string_to_unsigned (value, 10, 0, G_MAXINT, &index, NULL) && index < book->strings->len
               ? g_strdup (book->strings->pdata[index])
               : NULL;
  return !type || g_str_equal (type, "n") ? number_text (value) : g_steal_pointer (&value);
}

/* Past the limit, every column is the same. */
static guint
column_of (const xmlNode *cell)
{
  g_autofree char *reference = ac_xml_attribute (cell, "r");
  guint column = 0;

  for (const char *c = reference; c && g_ascii_isalpha (*c); c++)
    column = MIN (column * 26 + g_ascii_toupper (*c) - 'A' + 1, AC_CELLS_MAX_COLUMNS + 1);
  return column ? column - 1 : 0;
}

static bool
take_cell (Book *book, const xmlNode *cell, GError **error)
{
  g_autofree char *text = cell_text (book, cell);
  guint style = book->indents->len ? number_in (cell, "s") : 0;
  guint column = column_of (cell);

  if (!text)
    return ac_fail_file (error, _ ("One of its sheets is damaged or incomplete."));
  if (!*text && column > 0)
    return true;
  while (book->sheet->pending < column)
    if (!ac_cells_add (book->sheet, book->row, "", 0, error))
      return false;
  return ac_cells_add (book->sheet, book->row, text,
                       style < book->indents->len ? g_array_index (book->indents, int, style) : 0, error);
}

static bool
take_row (Book *book, const xmlNode *row, GError **error)
{
  int number = number_in (row, "r");

  book->row = number ? number : book->row + 1;
  AC_EACH_ELEMENT (cell, row, "c")
    if (!take_cell (book, cell, error))
      return false;
  if (book->cells + book->sheet->cells->len > AC_CELLS_MAX_CELLS)
    return ac_fail_file (error, _ ("It has more than the limit of %d cells."), AC_CELLS_MAX_CELLS);
  return ac_cells_end_row (book->sheet, book->row, error);
}

static bool
read_indents (Book *book, const char *part, GError **error)
{
  g_autoptr (xmlDoc) styles = read_small_part (book, part, error);

  AC_EACH_ELEMENT (style, ac_xml_child (styles ? xmlDocGetRootElement (styles) : NULL, "cellXfs"), "xf")
    {
      int indent = number_in (ac_xml_child (style, "alignment"), "indent") * SPACES_AN_INDENT;

      g_array_append_val (book->indents, indent);
    }
  return styles != NULL;
}

/* The member that one of the workbook's relationships points to, found by the end of its type or by its id. */
static char *
related_part (const xmlDoc *relationships, const char *type, const char *id)
{
  AC_EACH_ELEMENT (link, xmlDocGetRootElement (relationships), "Relationship")
    {
      g_autofree char *own_type = ac_xml_attribute (link, "Type");
      g_autofree char *own_id = ac_xml_attribute (link, "Id");
      g_autofree char *target = ac_xml_attribute (link, "Target");

      if (target && own_type && g_str_has_suffix (own_type, type) && (!id || g_strcmp0 (own_id, id) == 0))
        {
          g_autofree char *path = g_canonicalize_filename (target, "/xl");
          return g_strdup (path + 1);
        }
    }
  return NULL;
}

static bool
read_sheet (Book *book, const xmlNode *entry, const xmlDoc *relationships, GPtrArray *sheets, GError **error)
{
  g_autofree char *id = ac_xml_attribute (entry, "id");
  g_autofree char *name = ac_xml_attribute (entry, "name");
  g_autofree char *part = id ? related_part (relationships, "/worksheet", id) : NULL;
  g_autoptr (AcCells) sheet = ac_cells_new ();

  sheet->name = ac_quotable (name ? name : "");
  sheet->bytes = book->bytes;
  book->sheet = sheet;
  book->row = 0;
  if (part && !each_element (book, part, "row", take_row, error))
    return false;
  book->cells += sheet->cells->len;
  book->bytes = sheet->bytes;
  if (sheet->rows->len > 0)
    g_ptr_array_add (sheets, g_steal_pointer (&sheet));
  return true;
}

static bool
read_book (Book *book, GPtrArray *sheets, GError **error)
{
  g_autoptr (xmlDoc) workbook = read_small_part (book, "xl/workbook.xml", error);
  g_autoptr (xmlDoc) relationships = workbook ? read_small_part (book, "xl/_rels/workbook.xml.rels", error) : NULL;
  if (!relationships)
    return false;

  g_autofree char *strings = related_part (relationships, "/sharedStrings", NULL);
  g_autofree char *styles = related_part (relationships, "/styles", NULL);
  if ((strings && !each_element (book, strings, "si", take_string, error))
      || (styles && !read_indents (book, styles, error)))
    return false;

  int count = 0;
  AC_EACH_ELEMENT (entry, ac_xml_child (xmlDocGetRootElement (workbook), "sheets"), "sheet")
    {
      if (++count > AC_XLSX_MAX_SHEETS)
        return ac_fail_file (error, _ ("It has more than the limit of %d sheets."), AC_XLSX_MAX_SHEETS);
      if (!read_sheet (book, entry, relationships, sheets, error))
        return false;
    }
  return true;
}

GPtrArray *
ac_cells_from_xlsx (GBytes *bytes, GError **error)
{
  g_auto (GStrv) members = ac_zip_list (bytes, error);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_cells_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) indents = g_array_new (FALSE, FALSE, sizeof (int));

  if (!members)
    return NULL;
  if (!g_strv_contains ((const char *const *) members, "xl/workbook.xml"))
    {
      (void) ac_fail_file (error, _ ("It is not an Excel workbook. Save it as .xlsx or .csv, or paste its cells."));
      return NULL;
    }
  return read_book (&(Book){ bytes, 0, strings, indents }, sheets, error) ? g_steal_pointer (&sheets) : NULL;
}
