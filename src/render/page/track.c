/* The turn record: a cell of notes, then a box for each turn and one for the end. */
#include "base/array.h"
#include "base/language.h"
#include "render/page/galley.h"

#define BOX_HEIGHT 27.0
#define WRAPPED_BOX_HEIGHT 21.0
#define NARROWEST_BOX 21.0
#define WIDEST_BOX 38.0
#define PADDING 7.0

/* The notes, a line or more each. Their width, with padding, is measured into `width`. */
static AcStrip *
set_notes (const AcGalley *galley, const AcBlock *block, double *width)
{
  AcTypeStyle style = { AC_FACE_SERIF, 9, AC_INK_TEXT };
  AcStrip *notes = ac_strip_new (0, 0);

  *width = 0;
  AC_EACH (AcItem, item, block->items)
    {
      g_autoptr (AcPassage) note =
          ac_passage_new (galley->context, style, item->label, item->text, galley->width * 0.4);

      ac_strip_write (notes, note, (AcVec){ PADDING, notes->height });
      notes->height += note->height;
      *width = MAX (*width, note->width + 2 * PADDING);
    }
  return notes;
}

static void
add_box (const AcGalley *galley, AcStrip *strip, AcRect box, AcTypeStyle style, const char *text)
{
  AcRect inside = ac_frame_inset (box, 2, 2);
  g_autoptr (AcPassage) passage =
      ac_passage_new_fitted (galley->context, style, NULL, text, (AcVec){ inside.width, inside.height });

  ac_strip_outline (strip, box, 0, 0.5, AC_INK_TEXT);
  ac_strip_write_within (strip, passage, inside);
}

static void
add_turn_box (const AcGalley *galley, AcStrip *strip, AcRect box, int turn)
{
  g_autofree char *number = g_strdup_printf ("%d", turn);

  add_box (galley, strip, box, (AcTypeStyle){ AC_FACE_BOLD, 12.5, AC_INK_TEXT, PANGO_ALIGN_CENTER }, number);
}

static void
add_end_box (const AcGalley *galley, AcStrip *strip, AcRect box)
{
  ac_strip_fill (strip, box, 0, galley->accent);
  /* Translators: the box after the last turn of a game. */
  add_box (galley, strip, box, (AcTypeStyle){ AC_FACE_CAPITALS, 9, AC_INK_PAPER, PANGO_ALIGN_CENTER }, _ ("End"));
}

void
ac_galley_add_track (AcGalley *galley, const AcBlock *block)
{
  double notes_width;
  g_autoptr (AcStrip) notes = set_notes (galley, block, &notes_width);
  int turns = MAX (block->count, 0);
  int columns = ac_even_row_length (turns + 1, (int) ((galley->width - notes_width) / NARROWEST_BOX));
  int rows = turns / columns + 1;
  double height = MAX (rows > 1 ? rows * WRAPPED_BOX_HEIGHT : BOX_HEIGHT, notes->height + 4);
  AcVec size = { MIN (WIDEST_BOX, (galley->width - notes_width) / columns), height / rows };
  double left = notes_width > 0 ? galley->width - columns * size.x : 0;
  AcStrip *strip = ac_galley_add_strip (galley, AC_BLOCK_GAP, height);

  if (notes_width > 0)
    {
      ac_strip_fill (strip, (AcRect){ 0, 0, left, height }, 0, ac_ink_tint (galley->accent, 0.94));
      ac_strip_include (strip, notes, (AcVec){ 0, (height - notes->height) / 2 });
    }
  for (int i = 0; i <= turns; i++)
    {
      int row = i / columns;
      int column = i % columns;
      AcRect box = { left + column * size.x, row * size.y, size.x, size.y };

      if (i < turns)
        add_turn_box (galley, strip, box, i + 1);
      else
        add_end_box (galley, strip, (AcRect){ box.x, box.y, (columns - column) * size.x, size.y });
    }
  ac_strip_outline (strip, (AcRect){ 0, 0, left + columns * size.x, height }, 0, 0.9, AC_INK_TEXT);
}
