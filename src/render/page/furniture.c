#include "render/page/furniture.h"

#include "base/language.h"

#define STAMP_GAP 14.0
#define PAGE_NUMBER_WIDTH 70.0

/* Stamps the top right corner, and gives the room that the stamp takes from the title. */
static AcVec
add_stamp (AcStrip *strip, PangoContext *context, const AcDocument *document, double width, double size)
{
  AcTypeStyle style = { AC_FACE_CAPITALS, size, ac_ink_on (document->colour), PANGO_ALIGN_CENTER };
  AcVec room = { width * 0.3, size * 3 };
  g_autoptr (AcPassage) text = ac_passage_new_fitted (context, style, NULL, document->copy, room);
  AcVec box = { text->width + size * 2.6, text->height + size * 1.3 };
  AcRect frame = { width - box.x, 0, box.x, box.y };

  if (text->height <= 0)
    return (AcVec){ 0, 0 };
  ac_strip_fill (strip, frame, 2.5, document->colour);
  ac_strip_outline (strip, ac_frame_inset (frame, 1.8, 1.8), 1.2, 0.5, style.colour);
  ac_strip_write_within (strip, text, (AcRect){ width - (box.x + room.x) / 2, 0, room.x, box.y });
  return (AcVec){ box.x + STAMP_GAP, box.y };
}

static void
add_rule (AcStrip *strip, double width, double gap, double thickness, AcRgb colour)
{
  ac_strip_fill (strip, (AcRect){ 0, strip->height + gap, width, thickness }, 0, colour);
  strip->height += gap + thickness;
}

/* The title and the stamp, side by side. */
static AcStrip *
new_head (PangoContext *context, const AcDocument *document, double width, AcTypeStyle style, double stamp_size)
{
  AcStrip *strip = ac_strip_new (0, 0);
  AcVec stamp = add_stamp (strip, context, document, width, stamp_size);
  /* Not quite two lines: a title that is only a little too long shrinks rather than wraps. */
  AcVec room = { width - stamp.x, style.size * 1.7 };
  g_autoptr (AcPassage) title = ac_passage_new_fitted (context, style, NULL, document->title, room);

  strip->height = MAX (title->height, stamp.y);
  ac_strip_write_within (strip, title, (AcRect){ 0, 0, room.x, strip->height });
  return strip;
}

AcStrip *
ac_title_block_new (PangoContext *context, const AcDocument *document, double width)
{
  AcStrip *strip = new_head (context, document, width, (AcTypeStyle){ AC_FACE_CAPITALS, 23, AC_INK_TEXT }, 9);
  AcTypeStyle style = { AC_FACE_ITALIC, 10.5, AC_INK_TEXT };
  g_autoptr (AcPassage) subtitle =
      ac_passage_new_fitted (context, style, NULL, document->subtitle, (AcVec){ width, 52 });

  ac_strip_write (strip, subtitle, (AcVec){ 0, strip->height + 1 });
  strip->height += 1 + subtitle->height;
  add_rule (strip, width, 3.5, 2, ac_ink_strong (document->colour));
  add_rule (strip, width, 1.2, 0.5, ac_ink_strong (document->colour));
  return strip;
}

AcStrip *
ac_running_head_new (PangoContext *context, const AcDocument *document, double width)
{
  AcStrip *strip = new_head (context, document, width, (AcTypeStyle){ AC_FACE_CAPITALS, 12, AC_INK_TEXT }, 7.5);

  add_rule (strip, width, 4, 1, ac_ink_strong (document->colour));
  return strip;
}

AcStrip *
ac_footer_new (PangoContext *context, const AcDocument *document, double width, guint page, guint n_pages)
{
  AcStrip *strip = ac_strip_new (0, AC_FOOTER_HEIGHT);
  AcTypeStyle style = AC_TYPE_CAPTION;
  AcVec room = { width - PAGE_NUMBER_WIDTH, AC_FOOTER_HEIGHT };
  g_autoptr (AcPassage) footer = ac_passage_new_fitted (context, style, NULL, document->footer, room);
  /* Translators: a page's number, then the number of pages. */
  g_autofree char *text = g_strdup_printf (_ ("%u of %u"), page, n_pages);

  style.alignment = PANGO_ALIGN_RIGHT;
  g_autoptr (AcPassage) number =
      ac_passage_new_fitted (context, style, NULL, text, (AcVec){ PAGE_NUMBER_WIDTH, AC_FOOTER_HEIGHT });
  ac_strip_write_within (strip, footer, (AcRect){ 0, 0, room.x, room.y });
  ac_strip_write_within (strip, number, (AcRect){ room.x, 0, PAGE_NUMBER_WIDTH, room.y });
  return strip;
}
