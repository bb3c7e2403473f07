#include "view/document.h"

#include "base/array.h"

static void
clear_item (gpointer data)
{
  AcItem *item = data;

  g_free (item->label);
  g_free (item->text);
}

static void
clear_column (gpointer column)
{
  g_free (((AcTableColumn *) column)->heading);
}

static void
free_block (gpointer data)
{
  AcBlock *block = data;

  g_free (block->text);
  g_free (block->lead);
  g_array_unref (block->items);
  g_clear_pointer (&block->scene, ac_scene_unref);
  g_ptr_array_unref (block->beside);
  g_array_unref (block->columns);
  g_ptr_array_unref (block->drawings);
  g_free (block);
}

AcDocument *
ac_document_new (void)
{
  AcDocument *document = g_new0 (AcDocument, 1);

  document->blocks = g_ptr_array_new_with_free_func (free_block);
  document->language = ac_language ();
  return document;
}

void
ac_document_free (AcDocument *document)
{
  g_free (document->title);
  g_free (document->subtitle);
  g_free (document->copy);
  g_free (document->footer);
  g_ptr_array_unref (document->blocks);
  g_free (document);
}

AcBlock *
ac_blocks_add (GPtrArray *blocks, AcBlockKind kind, const char *text)
{
  AcBlock *block = g_new0 (AcBlock, 1);

  block->kind = kind;
  block->text = g_strdup (text);
  block->items = ac_array_new (sizeof (AcItem), clear_item);
  block->beside = g_ptr_array_new_with_free_func (free_block);
  block->columns = ac_array_new (sizeof (AcTableColumn), clear_column);
  block->drawings = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_drawing_unref);
  g_ptr_array_add (blocks, block);
  return block;
}

AcBlock *
ac_blocks_add_paragraph (GPtrArray *blocks, const char *lead, const char *format, ...)
{
  AcBlock *block = ac_blocks_add (blocks, AC_BLOCK_PARAGRAPH, NULL);
  va_list arguments;

  va_start (arguments, format);
  block->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  block->lead = g_strdup (lead);
  return block;
}

AcItem *
ac_block_add_item (AcBlock *block, const char *label, const char *format, ...)
{
  AcItem *item = ac_array_grow (block->items);
  va_list arguments;

  va_start (arguments, format);
  item->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  item->label = g_strdup (label);
  return item;
}

void
ac_block_add_column (AcBlock *table, const char *heading, double share, bool centred)
{
  *(AcTableColumn *) ac_array_grow (table->columns) = (AcTableColumn){ g_strdup (heading), share, centred };
}

void
ac_block_add_blank (AcBlock *table, int boxes)
{
  ((AcItem *) ac_array_grow (table->items))->count = boxes;
}

AcBlock *
ac_blocks_add_figure (GPtrArray *blocks, AcDrawing *drawing)
{
  AcBlock *block = ac_blocks_add (blocks, AC_BLOCK_FIGURES, NULL);

  g_ptr_array_add (block->drawings, drawing);
  return block;
}
