#include "render/document-text.h"

#include "base/array.h"
#include "base/message.h"

#define WIDTH 70

static int
width_of (const char *text)
{
  int width = 0;

  for (const char *c = text; *c; c = g_utf8_next_char (c))
    width += g_unichar_iszerowidth (g_utf8_get_char (c)) ? 0 : g_unichar_iswide (g_utf8_get_char (c)) ? 2 : 1;
  return width;
}

/* The first line starts with `bullet`, and the rest hang under its end. */
static void
add_wrapped (GString *out, const char *bullet, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  int margin = width_of (bullet);

  for (char **line = lines; *line; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", -1);
      int column = margin;

      g_string_append_printf (out, "%*s", *words ? margin : 0, line == lines ? bullet : "");
      for (char **word = words; *word; word++)
        {
          bool wraps = word != words && column + 1 + width_of (*word) > WIDTH;

          g_string_append_printf (out, "%s%*s%s", wraps ? "\n" : "", wraps ? margin : word != words, "", *word);
          column = (wraps ? margin : column + (word != words)) + width_of (*word);
        }
      g_string_append_c (out, '\n');
    }
}

static void
add_gap (GString *out)
{
  if (out->len > 0 && !g_str_has_suffix (out->str, "\n\n"))
    g_string_append_c (out, '\n');
}

static void
add_heading (GString *out, const char *text, char rule)
{
  g_autofree char *line = g_strnfill (MIN (width_of (text), WIDTH), rule);

  add_gap (out);
  add_wrapped (out, "", text);
  g_string_append_printf (out, "%s\n", line);
}

static void
append_piece (GString *line, const char *joint, const char *piece)
{
  if (piece && *piece)
    g_string_append_printf (line, "%s%s", line->len ? joint : "", piece);
}

static char *
item_text (const AcItem *item, const char *joint, bool counted)
{
  GString *text = g_string_new (NULL);

  append_piece (text, "", item->label);
  append_piece (text, joint, item->text);
  if (counted && item->count > 0)
    g_string_append_printf (text, " × %d", item->count);
  return g_string_free (text, FALSE);
}

static void
add_items (GString *out, const AcBlock *block)
{
  AC_EACH (AcItem, item, block->items)
    {
      g_autofree char *text = item_text (item, ": ", block->kind != AC_BLOCK_LIST);
      add_wrapped (out, "* ", text);
    }
}

/* A row is a sentence, since columns do not line up in a chat. */
static void
add_table (GString *out, const AcBlock *table)
{
  guint columns = table->columns->len;

  for (guint first = 0; columns > 0 && first < table->items->len; first += columns)
    {
      g_autoptr (GString) row = g_string_new (NULL);
      int pieces = 0;

      for (guint i = 0; i < columns && first + i < table->items->len; i++)
        {
          const char *heading = g_array_index (table->columns, AcTableColumn, i).heading;
          g_autofree char *cell = item_text (&g_array_index (table->items, AcItem, first + i), ", ", false);
          g_autofree char *piece = i > 0 && heading && *heading ? g_strjoin (" ", heading, cell, NULL) : NULL;

          if (*cell)
            append_piece (row, pieces++ == 1 ? ": " : "; ", piece ? piece : cell);
        }
      add_wrapped (out, "* ", row->str);
    }
}

static void
add_banner (GString *out, const AcBlock *banner)
{
  g_autoptr (GString) facts = g_string_new (NULL);

  add_heading (out, banner->text, '.');
  AC_EACH (AcItem, item, banner->items)
    {
      g_autofree char *fact = item_text (item, " ", false);
      append_piece (facts, "; ", fact);
    }
  add_wrapped (out, "", facts->str);
}

static void
add_paragraph (GString *out, const AcBlock *paragraph, bool under_heading)
{
  g_autoptr (GString) text = g_string_new (paragraph->lead);

  append_piece (text, " ", paragraph->text);
  if (!under_heading)
    add_gap (out);
  add_wrapped (out, "", text->str);
}

static void
add_blocks (GString *out, const GPtrArray *blocks)
{
  for (guint i = 0; i < blocks->len; i++)
    {
      const AcBlock *block = blocks->pdata[i];

      if (block->kind == AC_BLOCK_HEADING && i + 1 < blocks->len && ((AcBlock *) blocks->pdata[i + 1])->scene)
        continue;
      if (block->kind == AC_BLOCK_HEADING)
        add_heading (out, block->text, '-');
      else if (block->kind == AC_BLOCK_PARAGRAPH)
        add_paragraph (out, block, i > 0 && ((AcBlock *) blocks->pdata[i - 1])->kind == AC_BLOCK_HEADING);
      else if (block->kind == AC_BLOCK_BANNER)
        add_banner (out, block);
      else if (block->kind == AC_BLOCK_TABLE)
        add_table (out, block);
      else
        add_items (out, block);
      add_blocks (out, block->beside);
    }
}

char *
ac_document_to_text (const AcDocument *document)
{
  GString *out = g_string_new (NULL);

  add_heading (out, document->title, '=');
  if (document->subtitle)
    add_wrapped (out, "", document->subtitle);
  add_blocks (out, document->blocks);
  return g_string_free (out, FALSE);
}
