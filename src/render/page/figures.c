/* Drawings: one across the page, one with blocks beside it, or rows of them under captions. */
#include "render/page/galley.h"

#define GAP 8.0
#define GUTTER 12.0
#define CAPTION_HEIGHT 13.0
#define TITLE_SHARE 0.5
#define USUAL_SHARE 0.5

/* So that a drawing shrinks with the rest when a sheet is set smaller to fit its page. */
#define WIDEST 540.0

static double
height_at (const AcDrawing *drawing, double width)
{
  return width * drawing->size.y / drawing->size.x;
}

static void
add_drawing (AcStrip *strip, const AcDrawing *drawing, AcVec corner, double width)
{
  AcRect frame = { corner.x, corner.y, width, height_at (drawing, width) };

  ac_strip_add (strip, AC_IMPRINT_DRAWING, frame, AC_INK_TEXT)->drawing = drawing;
  strip->height = MAX (strip->height, frame.y + frame.height);
}

static void
add_caption (const AcGalley *galley, AcStrip *strip, const AcItem *item, double left, double width)
{
  AcTypeStyle style = AC_TYPE_CAPTION;
  g_autoptr (AcPassage) title =
      ac_passage_new_fitted (galley->context, (AcTypeStyle){ AC_FACE_BOLD, 9, AC_INK_TEXT }, NULL, item->label,
                             (AcVec){ width * TITLE_SHARE, CAPTION_HEIGHT });
  AcRect rest = { left + title->width + GAP, 0, width - title->width - GAP, CAPTION_HEIGHT };

  style.alignment = PANGO_ALIGN_RIGHT;
  g_autoptr (AcPassage) text =
      ac_passage_new_fitted (galley->context, style, NULL, item->text, (AcVec){ rest.width, rest.height });
  ac_strip_write_within (strip, title, (AcRect){ left, 0, width, CAPTION_HEIGHT });
  ac_strip_write_within (strip, text, rest);
}

static void
add_rows (AcGalley *galley, const AcBlock *block)
{
  guint columns = MAX (block->count, 1);
  double span = MIN (galley->width, WIDEST);
  double width = columns > 1 && block->share > 0 ? span * block->share : (span - GUTTER * (columns - 1)) / columns;
  double pitch = columns > 1 ? (span - width) / (columns - 1) : 0;
  AcStrip *row = NULL;

  for (guint i = 0; i < block->drawings->len; i++)
    {
      double left = (galley->width - span) / 2 + (i % columns) * pitch;
      bool captioned = i < block->items->len;

      if (!row || i % columns == 0)
        row = ac_galley_add_strip (galley, GAP, 0);
      if (captioned)
        add_caption (galley, row, &g_array_index (block->items, AcItem, i), left, width);
      add_drawing (row, block->drawings->pdata[i], (AcVec){ left, captioned ? CAPTION_HEIGHT : 0 }, width);
    }
}

void
ac_galley_add_figures (AcGalley *galley, const AcBlock *block)
{
  if (block->beside->len == 0 || block->drawings->len != 1)
    {
      add_rows (galley, block);
      return;
    }

  const AcDrawing *drawing = block->drawings->pdata[0];
  double width = galley->width * (block->share > 0 ? block->share : USUAL_SHARE);
  double top = block->items->len > 0 ? CAPTION_HEIGHT : 0;
  AcStrip *strip = ac_galley_add_beside (galley, block, width, top + height_at (drawing, width));

  if (block->items->len > 0)
    add_caption (galley, strip, &g_array_index (block->items, AcItem, 0), 0, width);
  add_drawing (strip, drawing, (AcVec){ 0, top }, width);
}
