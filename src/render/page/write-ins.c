/* What the player fills in with a pencil: boxes to tick, and blanks to write in. */
#include "base/array.h"
#include "render/page/galley.h"

#define TICK_SIDE 9.0
#define TICK_PITCH 12.0
#define TICK_LABEL_GAP 7.0
#define TICK_GUTTER 30.0

#define NARROWEST_BLANK 125.0
#define MOST_BLANK_COLUMNS 4
#define BLANK_PADDING 4.0
#define LEAST_WRITING_ROOM 18.0
#define MOST_WRITING_ROOM 52.0

/* Every item gets the same measures, so that the boxes line up down the page. */
typedef struct
{
  double label_width;
  int boxes_in_line;
} TickMeasures;

static AcPassage *
new_tick_label (const AcGalley *galley, const AcItem *item)
{
  return ac_passage_new (galley->context, AC_TYPE_BODY, item->label, item->text, galley->width * 0.6);
}

static TickMeasures
measure_ticks (const AcGalley *galley, const AcBlock *block)
{
  TickMeasures measures = { 0, 1 };

  AC_EACH (AcItem, item, block->items)
    {
      g_autoptr (AcPassage) label = new_tick_label (galley, item);

      measures.label_width = MAX (measures.label_width, label->width + TICK_LABEL_GAP);
      measures.boxes_in_line = MAX (measures.boxes_in_line, item->count);
    }
  int most = (int) ((galley->width - measures.label_width) / TICK_PITCH);
  measures.boxes_in_line = MAX (1, MIN (measures.boxes_in_line, most));
  return measures;
}

static void
add_tick_item (const AcGalley *galley, AcStrip *strip, const AcItem *item, double x, TickMeasures measures)
{
  g_autoptr (AcPassage) label = new_tick_label (galley, item);

  ac_strip_write (strip, label, (AcVec){ x, 0 });
  strip->height = MAX (strip->height, label->height);
  for (int i = 0; i < item->count; i++)
    {
      int line = i / measures.boxes_in_line;
      AcRect box = { x + measures.label_width + (i % measures.boxes_in_line) * TICK_PITCH,
                     line * TICK_PITCH + (label->leading - TICK_SIDE) / 2, TICK_SIDE, TICK_SIDE };

      ac_strip_outline (strip, box, 1.2, 0.6, AC_INK_TEXT);
      strip->height = MAX (strip->height, (line + 1) * TICK_PITCH);
    }
}

void
ac_galley_add_ticks (AcGalley *galley, const AcBlock *block)
{
  TickMeasures measures = measure_ticks (galley, block);
  double pitch = measures.label_width + measures.boxes_in_line * TICK_PITCH + TICK_GUTTER;
  guint columns = (guint) MAX (1, (galley->width + TICK_GUTTER) / pitch);
  AcStrip *row = NULL;

  for (guint i = 0; i < block->items->len; i++)
    {
      if (!row || i % columns == 0)
        row = ac_galley_add_strip (galley, AC_BLOCK_GAP, 0);
      add_tick_item (galley, row, &g_array_index (block->items, AcItem, i), (i % columns) * pitch, measures);
    }
}

static AcStrip *
add_blank_row (AcGalley *galley, const AcItem *items, int count, double gap)
{
  AcStrip *strip = ac_galley_add_strip (galley, gap, 0);
  double width = galley->width / count;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (AcPassage) label =
          ac_passage_new (galley->context, AC_TYPE_CAPTION, items[i].label, items[i].text, width - 2 * BLANK_PADDING);

      ac_strip_write (strip, label, (AcVec){ i * width + BLANK_PADDING, BLANK_PADDING - 1 });
      strip->height = MAX (strip->height, BLANK_PADDING + label->height + LEAST_WRITING_ROOM);
    }
  for (int i = 0; i < count; i++)
    ac_strip_outline (strip, (AcRect){ i * width, 0, width, strip->height }, 0, 0.5, AC_INK_RULE)->stretches = true;
  strip->stretch = MOST_WRITING_ROOM - LEAST_WRITING_ROOM;
  return strip;
}

void
ac_galley_add_blanks (AcGalley *galley, const AcBlock *block)
{
  int count = (int) block->items->len;
  int columns = ac_even_row_length (count, MIN (MOST_BLANK_COLUMNS, (int) (galley->width / NARROWEST_BLANK)));

  for (int first = 0; first < count; first += columns)
    {
      AcStrip *row = add_blank_row (galley, &g_array_index (block->items, AcItem, first), MIN (columns, count - first),
                                    first == 0 ? AC_BLOCK_GAP : 0);

      /* The form is handed back, so it should be on one sheet. */
      row->keeps_with_next = first + columns < count;
    }
}
