/* A table, with a strip for each row so that a page may end between any two. */
#include "base/array.h"
#include "render/page/galley.h"

#define GAP 4.0
#define PADDING 4.0
#define ROW_PADDING 1.8
#define WRITING_HEIGHT 21.0
#define TICK_SIDE 8.0
#define TICK_PITCH 11.5
#define TALLEST_CELL 300.0
#define RULE 0.4

typedef struct
{
  const AcGalley *galley;
  const AcBlock *block;
  double unit; /* The width of one share. */
} Table;

static bool
is_worded (const AcItem *item)
{
  return (item->label && *item->label) || (item->text && *item->text);
}

/* Sets what a cell holds from its top, as wide as its column. */
static AcStrip *
set_cell (const Table *table, const AcTableColumn *column, const AcItem *item, bool heading)
{
  AcStrip *cell = ac_strip_new (0, item->count > 0 ? TICK_PITCH : 0);
  double width = column->share * table->unit;
  double ticks = item->count * TICK_PITCH;
  double left = column->centred && !is_worded (item) ? (width - ticks + TICK_PITCH - TICK_SIDE) / 2 : PADDING;
  AcVec room = { MAX (width - 2 * PADDING - ticks, 1), TALLEST_CELL };
  PangoAlignment alignment = column->centred && item->count == 0 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT;
  AcTypeStyle bold = { AC_FACE_BOLD, heading ? 7 : 8.5, heading ? table->galley->accent : AC_INK_TEXT, alignment };
  AcTypeStyle plain = { AC_FACE_SANS, item->label && *item->label ? 7.2 : 8, AC_INK_TEXT, alignment };
  g_autoptr (AcPassage) label = ac_passage_new_fitted (table->galley->context, bold, NULL, item->label, room);
  g_autoptr (AcPassage) text = ac_passage_new_fitted (table->galley->context, plain, NULL, item->text, room);

  cell->height = MAX (cell->height, label->height + text->height);
  double top = (cell->height - label->height - text->height) / 2;
  for (int i = 0; i < item->count; i++)
    ac_strip_outline (cell, (AcRect){ left + i * TICK_PITCH, (cell->height - TICK_SIDE) / 2, TICK_SIDE, TICK_SIDE },
                      1.2, 0.6, AC_INK_TEXT);
  ac_strip_write (cell, label, (AcVec){ PADDING + ticks, top });
  ac_strip_write (cell, text, (AcVec){ PADDING + ticks, top + label->height });
  return cell;
}

/* With no `items`, the row of headings. */
static AcStrip *
add_row (AcGalley *galley, const Table *table, const AcItem *items, guint count)
{
  const AcTableColumn *columns = (const AcTableColumn *) table->block->columns->data;
  bool boxed = table->block->ruling == AC_RULED_FOR_WRITING;
  bool tight = items && (table->block->ruling == AC_RULED_BY_GROUP || table->block->ruling == AC_RULED_NOWHERE);
  g_autoptr (GPtrArray) cells = ac_strips_new ();
  AcStrip *row = ac_galley_add_strip (galley, 0, items && boxed ? WRITING_HEIGHT : 0);
  double x = 0;

  for (guint i = 0; i < count; i++)
    {
      AcStrip *cell = set_cell (table, &columns[i], items ? &items[i] : &(AcItem){ columns[i].heading }, !items);

      row->height = MAX (row->height, cell->height + (tight ? 1 : 2 * ROW_PADDING));
      g_ptr_array_add (cells, cell);
    }
  if (!items)
    ac_strip_fill (row, (AcRect){ 0, 0, galley->width, row->height }, 0, ac_ink_tint (galley->accent, 0.93));
  for (guint i = 0; i < count; i++)
    {
      const AcStrip *cell = cells->pdata[i];

      ac_strip_include (row, cell, (AcVec){ x, (row->height - cell->height) / 2 });
      if (i > 0 && boxed)
        ac_strip_fill (row, (AcRect){ x, 0, RULE, row->height }, 0, ac_ink_tint (AC_INK_RULE, 0.4));
      x += columns[i].share * table->unit;
    }
  return row;
}

static void
rule_under (const AcGalley *galley, AcStrip *row, AcRgb colour)
{
  ac_strip_fill (row, (AcRect){ 0, row->height - RULE, galley->width, RULE }, 0, colour);
}

/* Whether the row that starts with this cell is set close under the one before. */
static bool
continues (const AcBlock *block, guint cell)
{
  if (cell >= block->items->len)
    return false;
  return block->ruling == AC_RULED_NOWHERE
         || (block->ruling == AC_RULED_BY_GROUP && !is_worded (&g_array_index (block->items, AcItem, cell)));
}

void
ac_galley_add_table (AcGalley *galley, const AcBlock *block)
{
  guint columns = block->columns->len;
  guint cells = block->items->len;
  guint first = galley->strips->len;
  double shares = 0;
  bool headed = false;

  AC_EACH (AcTableColumn, column, block->columns)
    {
      shares += column->share;
      headed = headed || column->heading;
    }
  if (shares <= 0 || cells == 0)
    return;

  Table table = { galley, block, galley->width / shares };
  AcStrip *headings = headed ? add_row (galley, &table, NULL, columns) : NULL;
  if (headings)
    {
      rule_under (galley, headings, galley->accent);
      headings->keeps_with_next = true;
    }
  for (guint i = 0; i < cells; i += columns)
    {
      AcStrip *row = add_row (galley, &table, &g_array_index (block->items, AcItem, i), MIN (columns, cells - i));

      row->headings = headings;
      row->keeps_with_next = continues (block, i + columns);
      if (block->ruling == AC_RULED_BY_GROUP)
        {
          row->gap = continues (block, i) ? 0 : ROW_PADDING;
          row->height += row->keeps_with_next ? 0 : ROW_PADDING;
        }
      if (!row->keeps_with_next && block->ruling != AC_RULED_NOWHERE)
        rule_under (galley, row, ac_ink_tint (AC_INK_RULE, 0.25));
    }
  ((AcStrip *) galley->strips->pdata[first])->gap = GAP;
}
