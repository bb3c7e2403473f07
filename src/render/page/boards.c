/* How the game boards are laid on the table. Names too long for their boards go in a key beside them. */
#include "base/array.h"
#include "base/language.h"
#include "render/page/galley.h"

#define PROPORTION (22.0 / 8)
#define TALLEST 75.0
#define LONGEST_BOARD 96.0
#define THINNEST_BOARD 9.0
#define SMALLEST_NAME 6.0
#define COMPASS_WIDTH 26.0
#define COMPASS_HEIGHT 26.0
#define KEY_SHARE 0.4

#define BOARD_COLOUR 0xe6ebcdU
#define HEX_COLOUR 0xc2cba0U

typedef struct
{
  const AcGalley *galley;
  const AcBlock *block;
  int columns, rows;
  AcVec board;
} Diagram;

static Diagram
plan_diagram (const AcGalley *galley, const AcBlock *block, double width)
{
  int count = (int) block->items->len;
  int columns = block->count > 0 ? MIN (block->count, count) : count;
  int rows = (count + columns - 1) / columns;
  AcVec room = { (width - COMPASS_WIDTH) / columns, TALLEST / rows };
  double along = block->upright ? room.y : room.x;
  double across = block->upright ? room.x : room.y;
  double length = MIN (LONGEST_BOARD, MIN (along, across * PROPORTION));
  /* A board too thin for its name is drawn out of proportion, but stays longer than it is wide. */
  double breadth = MAX (length / PROPORTION, MIN (THINNEST_BOARD, MIN (across, length * 0.75)));
  AcVec board = block->upright ? (AcVec){ breadth, length } : (AcVec){ length, breadth };

  return (Diagram){ galley, block, columns, rows, board };
}

/* Fitted along the board, less a point at each end. */
static AcPassage *
new_name (const Diagram *diagram, const char *label, const char *text)
{
  AcTypeStyle style = { AC_FACE_SANS, 8.5, AC_INK_TEXT, PANGO_ALIGN_CENTER };
  AcVec room = { MAX (diagram->board.x, diagram->board.y) - 2, MIN (diagram->board.x, diagram->board.y) - 1 };

  return ac_passage_new_fitted (diagram->galley->context, style, label, text, room);
}

static bool
names_fit (const Diagram *diagram)
{
  AC_EACH (AcItem, item, diagram->block->items)
    {
      g_autoptr (AcPassage) name = new_name (diagram, item->label, item->text);

      if (name->style.size < SMALLEST_NAME)
        return false;
    }
  return true;
}

/* What stands for a board in the key. */
static char *
key_label (const AcItem *item, guint index)
{
  return item->label && *item->label ? g_strdup (item->label) : g_strdup_printf ("%u", index + 1);
}

static void
add_board (const Diagram *diagram, AcStrip *strip, guint index, bool keyed)
{
  const AcItem *item = &g_array_index (diagram->block->items, AcItem, index);
  guint row = index / diagram->columns;
  AcVec size = diagram->board;
  AcRect frame = { (index % diagram->columns) * size.x, row * size.y, size.x, size.y };
  g_autofree char *label = key_label (item, index);
  g_autoptr (AcPassage) name = keyed ? new_name (diagram, label, NULL) : new_name (diagram, item->label, item->text);

  ac_strip_fill (strip, frame, 0, BOARD_COLOUR);
  ac_strip_add (strip, AC_IMPRINT_HEXES, frame, HEX_COLOUR);
  ac_strip_outline (strip, frame, 0, 0.7, AC_INK_TEXT);
  if (diagram->block->upright)
    ac_strip_write_upwards (strip, name, ac_frame_inset (frame, 0, 1));
  else
    ac_strip_write_within (strip, name, ac_frame_inset (frame, 1, 0));
}

static void
add_compass (const AcGalley *galley, AcStrip *strip, double left)
{
  AcTypeStyle style = { AC_FACE_BOLD, 8, AC_INK_TEXT, PANGO_ALIGN_CENTER };
  g_autoptr (AcPassage) north =
      ac_passage_new_fitted (galley->context, style, NULL, C_ ("north", "N"), (AcVec){ COMPASS_WIDTH, 9 });

  ac_strip_write (strip, north, (AcVec){ left, 0 });
  ac_strip_add (strip, AC_IMPRINT_NEEDLE, (AcRect){ left + COMPASS_WIDTH / 2 - 4, 10, 8, COMPASS_HEIGHT - 10 },
                AC_INK_TEXT);
}

static void
add_key (const Diagram *diagram, AcStrip *strip, double left)
{
  const AcGalley *galley = diagram->galley;
  AcTypeStyle style = { AC_FACE_SANS, 8, AC_INK_TEXT };
  double y = 0;

  for (guint i = 0; i < diagram->block->items->len; i++)
    {
      const AcItem *item = &g_array_index (diagram->block->items, AcItem, i);
      g_autofree char *label = key_label (item, i);
      g_autoptr (AcPassage) line = ac_passage_new (galley->context, style, label, item->text, galley->width - left);

      ac_strip_write (strip, line, (AcVec){ left, y });
      y += line->height;
    }
  strip->height = MAX (strip->height, y);
}

void
ac_galley_add_boards (AcGalley *galley, const AcBlock *block)
{
  if (block->items->len == 0)
    return;

  Diagram diagram = plan_diagram (galley, block, galley->width);
  bool keyed = !names_fit (&diagram);
  if (keyed)
    diagram = plan_diagram (galley, block, galley->width * (1 - KEY_SHARE));
  double right = diagram.columns * diagram.board.x;
  AcStrip *strip = ac_galley_add_strip (galley, AC_BLOCK_GAP, MAX (COMPASS_HEIGHT, diagram.rows * diagram.board.y));

  for (guint i = 0; i < block->items->len; i++)
    add_board (&diagram, strip, i, keyed);
  add_compass (galley, strip, right);
  if (keyed)
    add_key (&diagram, strip, right + COMPASS_WIDTH);
}
