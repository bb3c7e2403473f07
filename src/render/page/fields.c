/* Label and text pairs, in as many columns as their length allows. */
#include "base/array.h"
#include "render/page/galley.h"

#define MOST_COLUMNS 4
#define NARROWEST_COLUMN 110.0
#define MOST_LINES_IN_A_COLUMN 3
#define GAP 7.0
#define INDENT 6.0
#define GUTTER 8.0

static AcPassage *
new_label (const AcGalley *galley, const AcItem *item, int columns)
{
  return ac_passage_new (galley->context, AC_TYPE_CAPTION, item->label, NULL,
                         galley->width / columns - INDENT - GUTTER);
}

static AcPassage *
new_text (const AcGalley *galley, const AcItem *item, int columns)
{
  return ac_passage_new (galley->context, AC_TYPE_BODY, NULL, item->text, galley->width / columns - INDENT - GUTTER);
}

static bool
fits_columns (const AcGalley *galley, const AcBlock *block, int columns)
{
  AC_EACH (AcItem, item, block->items)
    {
      g_autoptr (AcPassage) label = new_label (galley, item, columns);
      g_autoptr (AcPassage) text = new_text (galley, item, columns);

      if (MAX (label->origins->len, text->origins->len) > MOST_LINES_IN_A_COLUMN)
        return false;
    }
  return true;
}

static void
add_side_rule (const AcGalley *galley, AcStrip *strip, double x, double height)
{
  ac_strip_fill (strip, (AcRect){ x, 0, 1, height }, 0, ac_ink_tint (galley->accent, 0.6));
}

static void
add_row (AcGalley *galley, const AcItem *items, int count, int columns)
{
  AcStrip *strip = ac_galley_add_strip (galley, GAP, 0);

  for (int i = 0; i < count; i++)
    {
      g_autoptr (AcPassage) label = new_label (galley, &items[i], columns);
      g_autoptr (AcPassage) text = new_text (galley, &items[i], columns);
      double x = i * galley->width / columns;

      ac_strip_write (strip, label, (AcVec){ x + INDENT, 0 });
      ac_strip_write (strip, text, (AcVec){ x + INDENT, label->height });
      strip->height = MAX (strip->height, label->height + text->height);
    }
  for (int i = 0; i < count; i++)
    add_side_rule (galley, strip, i * galley->width / columns, strip->height);
}

/* A field too long to share its row may also be too long for the page, so it is set line by line. */
static void
add_long_field (AcGalley *galley, const AcItem *item)
{
  g_autoptr (AcPassage) label = new_label (galley, item, 1);
  g_autoptr (AcPassage) text = new_text (galley, item, 1);
  guint first = galley->strips->len;
  guint label_lines = label->origins->len;

  ac_galley_add_lines (galley, label, label_lines, INDENT, GAP);
  ac_galley_add_lines (galley, text, text->origins->len, INDENT, label_lines > 0 ? 0 : GAP);
  for (guint i = first; i < galley->strips->len; i++)
    {
      AcStrip *strip = galley->strips->pdata[i];

      add_side_rule (galley, strip, 0, strip->height);
      if (i + 1 == first + label_lines)
        strip->keeps_with_next = true;
    }
}

void
ac_galley_add_fields (AcGalley *galley, const AcBlock *block)
{
  int count = (int) block->items->len;
  int columns = ac_even_row_length (count, MIN (MOST_COLUMNS, (int) (galley->width / NARROWEST_COLUMN)));

  while (columns > 1 && !fits_columns (galley, block, columns))
    columns = ac_even_row_length (count, columns - 1);
  for (int first = 0; first < count; first += columns)
    {
      const AcItem *items = &g_array_index (block->items, AcItem, first);

      if (columns > 1)
        add_row (galley, items, MIN (columns, count - first), columns);
      else
        add_long_field (galley, items);
    }
}
