/* A force's name on a tinted band, with its figures on white tabs. */
#include "base/array.h"
#include "render/page/galley.h"

#define GAP 11.0
#define EDGE 4.0
#define NAME_INDENT (EDGE + 7)
#define PADDING 3.5
#define TAB_HEIGHT 14.0
#define TAB_PADDING 6.0

/* The tabs in rows no wider than `width`. The widest row is measured into `used`. */
static AcStrip *
set_tabs (const AcGalley *galley, const AcBlock *block, double width, double *used)
{
  AcTypeStyle style = { AC_FACE_SANS, 8.5, AC_INK_TEXT };
  AcStrip *tabs = ac_strip_new (0, 0);
  double text_width = width - 2 * TAB_PADDING;
  AcVec at = { 0, 0 };

  *used = 0;
  AC_EACH (AcItem, item, block->items)
    {
      g_autoptr (AcPassage) label = ac_passage_new (galley->context, style, NULL, item->label, text_width / 2);
      double indent = label->width > 0 ? label->width + 3 : 0;
      g_autoptr (AcPassage) text = ac_passage_new (galley->context, style, item->text, NULL, text_width - indent);
      AcVec size = { indent + text->width + 2 * TAB_PADDING, MAX (TAB_HEIGHT, MAX (label->height, text->height) + 4) };

      if (at.x > 0 && at.x + size.x > width)
        at = (AcVec){ 0, tabs->height + PADDING };
      ac_strip_fill (tabs, (AcRect){ at.x, at.y, size.x, size.y }, 2, AC_INK_PAPER);
      ac_strip_write_within (tabs, label, (AcRect){ at.x + TAB_PADDING, at.y, label->width, size.y });
      ac_strip_write_within (tabs, text, (AcRect){ at.x + TAB_PADDING + indent, at.y, text->width, size.y });
      tabs->height = MAX (tabs->height, at.y + size.y);
      *used = MAX (*used, at.x + size.x);
      at.x += size.x + PADDING;
    }
  return tabs;
}

void
ac_galley_add_banner (AcGalley *galley, const AcBlock *block)
{
  double room = galley->width - NAME_INDENT - PADDING;
  double tabs_width;
  g_autoptr (AcStrip) tabs = set_tabs (galley, block, room, &tabs_width);
  bool tabs_below = tabs_width > room * 0.6;
  g_autoptr (AcPassage) name = ac_passage_new (galley->context, (AcTypeStyle){ AC_FACE_BOLD, 11, AC_INK_TEXT }, NULL,
                                               block->text, room - (tabs_below ? 0 : tabs_width + TAB_PADDING));
  double line = MAX (MAX (name->height, TAB_HEIGHT), tabs_below ? 0 : tabs->height) + 2 * PADDING;
  AcStrip *strip = ac_galley_add_strip (galley, GAP, line + (tabs_below ? tabs->height + PADDING : 0));

  ac_strip_fill (strip, (AcRect){ 0, 0, galley->width, strip->height }, 0, ac_ink_tint (block->colour, 0.82));
  ac_strip_fill (strip, (AcRect){ 0, 0, EDGE, strip->height }, 0, ac_ink_strong (block->colour));
  ac_strip_write_within (strip, name, (AcRect){ NAME_INDENT, 0, room, line });
  ac_strip_include (strip, tabs,
                    tabs_below ? (AcVec){ NAME_INDENT, line }
                               : (AcVec){ galley->width - PADDING - tabs_width, (line - tabs->height) / 2 });
  strip->keeps_with_next = true;
}
