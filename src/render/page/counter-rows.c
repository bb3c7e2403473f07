/* Rows of die-cut game pieces, at about the size of the real half-inch ones. */
#include "render/page/galley.h"

#include "base/language.h"

#define SIDE 38.0
#define THICKNESS 1.3
#define LEAST_SPACE 4.5
#define RADIUS 3.5
#define BEVEL 0.9
#define LABEL_HEIGHT 14.5
#define COUNT_HEIGHT 12.0
#define CARDBOARD 0x8d8778U

static void
add_blank_piece (AcStrip *strip, AcRect face, AcRgb colour)
{
  AcRect edge = { face.x + THICKNESS, face.y + THICKNESS, face.width, face.height };
  AcRect lit = { face.x, face.y, face.width - BEVEL, face.height - BEVEL };

  ac_strip_fill (strip, edge, RADIUS, CARDBOARD);
  ac_strip_fill (strip, face, RADIUS, ac_ink_shade (colour, 0.2));
  ac_strip_fill (strip, lit, RADIUS, ac_ink_tint (colour, 0.55));
  ac_strip_fill (strip, ac_frame_inset (face, BEVEL * 1.3, BEVEL * 1.3), RADIUS - BEVEL, colour);
  ac_strip_outline (strip, face, RADIUS, 0.45, ac_ink_shade (colour, 0.65));
}

static void
write_centred (const AcGalley *galley, AcStrip *strip, AcTypeStyle style, const char *text, AcRect frame)
{
  style.alignment = PANGO_ALIGN_CENTER;
  g_autoptr (AcPassage) passage =
      ac_passage_new_fitted (galley->context, style, NULL, text, (AcVec){ frame.width, frame.height });

  ac_strip_write_within (strip, passage, frame);
}

static void
add_piece (const AcGalley *galley, AcStrip *strip, const AcItem *item, double x, AcRgb colour)
{
  AcRect face = { x, 0, SIDE, SIDE };
  AcRect print = ac_frame_inset (face, 2.5, 2);
  AcRgb ink = ac_ink_on (colour);

  add_blank_piece (strip, face, colour);
  if (item->label && *item->label)
    {
      AcRect label = { print.x, print.y, print.width, LABEL_HEIGHT - print.y };
      AcRgb rule = ink == AC_INK_PAPER ? ac_ink_tint (colour, 0.45) : ac_ink_shade (colour, 0.3);

      write_centred (galley, strip, (AcTypeStyle){ AC_FACE_SANS, 6.8, ink }, item->label, label);
      ac_strip_fill (strip, (AcRect){ x + 5, LABEL_HEIGHT, SIDE - 10, 0.4 }, 0, rule);
      print.y += label.height + 1;
      print.height -= label.height + 1;
    }
  write_centred (galley, strip, (AcTypeStyle){ AC_FACE_BOLD, 12.5, ink }, item->text, print);
  if (item->count > 0)
    {
      /* Translators: how many there are of a game piece. */
      g_autofree char *count = g_strdup_printf (_ ("× %d"), item->count);

      write_centred (galley, strip, (AcTypeStyle){ AC_FACE_BOLD, 8.5, AC_INK_TEXT }, count,
                     (AcRect){ x, SIDE + THICKNESS + 1, SIDE, COUNT_HEIGHT - 1 });
      strip->height = SIDE + THICKNESS + COUNT_HEIGHT;
    }
}

void
ac_galley_add_counters (AcGalley *galley, const AcBlock *block)
{
  double span = galley->width - SIDE - THICKNESS;
  guint spaces = (guint) MAX (1, span / (SIDE + THICKNESS + LEAST_SPACE));
  AcStrip *row = NULL;

  for (guint i = 0; i < block->items->len; i++)
    {
      guint column = i % (spaces + 1);

      if (!row || column == 0)
        row = ac_galley_add_strip (galley, AC_BLOCK_GAP, SIDE + THICKNESS);
      add_piece (galley, row, &g_array_index (block->items, AcItem, i), column * span / spaces, block->colour);
    }
}
