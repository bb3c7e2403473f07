/* Headings, paragraphs and numbered lists. */
#include "base/array.h"
#include "base/language.h"
#include "render/page/galley.h"

#include <math.h>

#define HEADING_GAP 10.0
#define PARAGRAPH_GAP 3.5
#define LIST_GAP 2.0
#define NUMBER_GAP 6.0

void
ac_galley_add_heading (AcGalley *galley, const AcBlock *block)
{
  AcTypeStyle style = { AC_FACE_CAPITALS, 8.5, galley->accent };
  g_autoptr (AcPassage) text = ac_passage_new (galley->context, style, NULL, block->text, galley->width);
  AcStrip *strip = ac_galley_add_strip (galley, HEADING_GAP, text->height + 1.5);

  ac_strip_write (strip, text, (AcVec){ 0, 0 });
  ac_strip_fill (strip, (AcRect){ 0, text->height + 1, galley->width, 0.5 }, 0, ac_ink_tint (galley->accent, 0.45));
  strip->keeps_with_next = true;
}

void
ac_galley_add_paragraph (AcGalley *galley, const AcBlock *block)
{
  g_autoptr (AcPassage) text = ac_passage_new (galley->context, AC_TYPE_BODY, block->lead, block->text, galley->width);

  ac_galley_add_lines (galley, text, text->origins->len, 0, PARAGRAPH_GAP);
}

char *
ac_galley_start_paragraph (AcGalley *galley, const AcBlock *block, double height)
{
  g_autoptr (AcPassage) text = ac_passage_new (galley->context, AC_TYPE_BODY, block->lead, block->text, galley->width);
  double lines_of_room = floor ((height - ac_galley_height (galley) - PARAGRAPH_GAP) / text->leading);
  int n_lines = (int) MIN (lines_of_room, text->origins->len - 1.0);

  if (n_lines < 2)
    return NULL;
  ac_galley_add_lines (galley, text, n_lines, 0, PARAGRAPH_GAP);
  return g_strdup (ac_passage_text_from (text, n_lines));
}

static AcPassage *
new_number (const AcGalley *galley, guint number)
{
  /* Translators: the number of an item in a list. */
  g_autofree char *text = g_strdup_printf (_ ("%u."), number);

  return ac_passage_new (galley->context, (AcTypeStyle){ AC_FACE_BOLD, 9, galley->accent }, NULL, text, galley->width);
}

void
ac_galley_add_list (AcGalley *galley, const AcBlock *block)
{
  g_autoptr (AcPassage) last = new_number (galley, block->items->len);
  double indent = last->width + NUMBER_GAP;
  guint count = 0;

  AC_EACH (AcItem, item, block->items)
    {
      g_autoptr (AcPassage) number = new_number (galley, ++count);
      g_autoptr (AcPassage) text =
          ac_passage_new (galley->context, AC_TYPE_BODY, item->label, item->text, galley->width - indent);
      guint first = galley->strips->len;
      double gap = count == 1 ? PARAGRAPH_GAP : LIST_GAP;

      ac_galley_add_lines (galley, text, text->origins->len, indent, gap);
      if (galley->strips->len == first)
        ac_galley_add_strip (galley, gap, text->leading);
      ac_strip_write_within (galley->strips->pdata[first], number,
                             (AcRect){ last->width - number->width, 0.15, number->width, text->leading });
    }
}
