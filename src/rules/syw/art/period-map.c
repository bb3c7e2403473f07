#include "rules/syw/art/period-map.h"

#include "rules/syw/art/country.h"
#include "rules/syw/art/plate.h"
#include "rules/syw/art/vignettes.h"
#include "rules/syw/war.h"

#include <math.h>

#define FOXING 0xa87c34U
#define GRADUATION 50

static AcRect
grid_box (const AcWorld *world)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcRect last = ac_syw_plate_square (world, (int) grid->squares->len);
  AcRect first = ac_syw_plate_square (world, 1);

  return (AcRect){ first.x, last.y, last.width * grid->columns, last.height * ac_syw_rows (grid) };
}

static void
draw_parchment (AcDrawing *plate)
{
  AcRect sheet = { 0, 0, plate->size.x, plate->size.y };

  ac_draw_box (plate, (AcPen){ AC_SOLID (AC_SYW_PARCHMENT) }, ac_syw_inset (sheet, -4));
  for (int i = 0; i < sheet.width * sheet.height / 60000; i++)
    ac_syw_draw_wash (plate, ac_syw_within (sheet, (1 + ac_syw_whim (i, 1)) / 2, (1 + ac_syw_whim (i, 2)) / 2),
                      150 + 90 * ac_syw_whim (i, 3), i % 2 ? (AcPaint){ FOXING, 0.018 } : (AcPaint){ 0xffffff, 0.06 });
}

/* Watercolour is lighter and clearer than a side's ink. Until there are sides, the north is blue. */
static AcRgb
tint_of (const AcView *view, AcSywLand land)
{
  AcId side = ac_syw_side_at (view->world, land);
  AcRgb ink = side ? ac_side_rgb (view, side) : ac_colour_rgb (land == AC_SYW_NORTH ? AC_BLUE : AC_RED);
  AcRgb tint = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    tint |= MIN (255, 30 + (ink >> shift & 0xff) * 3 / 2) << shift;
  return tint;
}

/* The strip of a square that lies along one of its sides. */
static AcRect
strip_of (AcRect box, AcVec side, double depth)
{
  return (AcRect){ side.x > 0 ? box.x + box.width - depth : box.x, side.y > 0 ? box.y + box.height - depth : box.y,
                   side.x != 0 ? depth : box.width, side.y != 0 ? depth : box.height };
}

/* As a colourist would: thinly all over, and strongly along the inside of the frontier. */
static void
wash_square (AcDrawing *plate, const AcView *view, int square)
{
  static const AcVec sides[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  const AcSywGrid *grid = ac_syw_grid (view->world);
  const AcSywSquare *facts = ac_syw_square (grid, square);
  AcRect box = ac_syw_plate_square (view->world, square);

  if (facts->terrain < 0)
    ac_draw_box (plate, (AcPen){ { FOXING, 0.1 } }, box);
  if (facts->land == AC_SYW_BORDER)
    return;

  AcRgb tint = tint_of (view, facts->land);

  /* Parchment is warm already, so a warm tint shows sooner. */
  ac_draw_box (plate, (AcPen){ { tint, (tint >> 16) > (tint & 0xff) ? 0.055 : 0.085 } }, box);
  for (const AcVec *side = sides; side < sides + G_N_ELEMENTS (sides); side++)
    {
      int next = ac_syw_neighbour (grid, square, (int) side->x, (int) side->y);

      if (next && ac_syw_square (grid, next)->land == facts->land)
        continue;
      for (int depth = 8; depth <= (next ? 40 : 16); depth += 8)
        ac_draw_box (plate, (AcPen){ { tint, next ? 0.065 : 0.04 } }, strip_of (box, *side, depth));
      if (next)
        ac_draw_box (plate, (AcPen){ .line = { AC_SYW_SEPIA, 0.8 }, .width = 4.5, .dashed = true },
                     strip_of (box, *side, 0));
    }
}

static void
draw_graduations (AcDrawing *plate, AcRect box)
{
  AcPen pen = { { AC_SYW_SEPIA, 0.8 } };

  for (int along = 0; along + GRADUATION < box.width + 1; along += 2 * GRADUATION)
    for (int side = 0; side <= 1; side++)
      ac_draw_box (plate, pen, (AcRect){ box.x + along, box.y - 9 + side * (box.height + 9), GRADUATION, 9 });
  for (int along = 0; along + GRADUATION < box.height + 1; along += 2 * GRADUATION)
    for (int side = 0; side <= 1; side++)
      ac_draw_box (plate, pen, (AcRect){ box.x - 9 + side * (box.width + 9), box.y + along, 9, GRADUATION });
}

/* In capitals, spaced out. */
static void
draw_realm (AcDrawing *plate, const AcView *view, AcSywLand end, double baseline)
{
  AcId side = ac_syw_side_at (view->world, end);

  if (!side)
    return;

  g_autofree char *name = g_utf8_strup (ac_side_name (view->world, side), -1);
  g_autoptr (GString) spaced = g_string_new (NULL);
  for (const char *at = name; *at; at = g_utf8_next_char (at))
    {
      if (at > name && !g_unichar_ismark (g_utf8_get_char (at)))
        g_string_append_c (spaced, ' ');
      g_string_append_unichar (spaced, g_utf8_get_char (at));
    }

  AcHand hand = {
    36, AC_SOLID (ac_side_rgb (view, side)), 0.5, .serif = true, .bold = true, .room = plate->size.x - 200
  };
  ac_draw_text (plate, hand, (AcVec){ plate->size.x / 2, baseline }, "%s", spaced->str);
}

/* The margin is laid over the ends of the rivers. */
static void
draw_border (AcDrawing *plate, const AcView *view)
{
  static const AcVec sides[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  AcRect sheet = { 0, 0, plate->size.x, plate->size.y };
  AcRect box = grid_box (view->world);
  AcPen rule = { .line = AC_SOLID (AC_SYW_SEPIA), .width = 2 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    ac_draw_box (plate, (AcPen){ AC_SOLID (0xf0e2bd) }, strip_of (sheet, sides[i], box.x));
  draw_graduations (plate, box);
  ac_draw_box (plate, rule, box);
  ac_draw_box (plate, rule, ac_syw_inset (box, -9));
  rule.width = 4.5;
  ac_draw_box (plate, rule, ac_syw_inset (sheet, 11));
  draw_realm (plate, view, AC_SYW_NORTH, box.y - 16);
  draw_realm (plate, view, AC_SYW_SOUTH, box.y + box.height + 40);
}

static void
draw_modifier (AcDrawing *plate, AcRgb colour, AcVec at, int value)
{
  ac_draw_text (plate, ac_syw_plate_hand (35, colour, 0), at, "%s%d",
                value > 0   ? "+"
                : value < 0 ? "−"
                            : "",
                ABS (value));
}

static void
draw_modifiers (AcDrawing *plate, AcRect box, const AcSywSquare *facts)
{
  AcPen wave = { .line = AC_SOLID (0x23577c), .width = 2.6, .smooth = true };
  AcVec at = { box.x + 15, box.y + box.height - 15 };

  draw_modifier (plate, AC_SYW_SEPIA, at, facts->terrain);
  if (facts->river == 0)
    return;
  for (int row = 0; row < 2; row++)
    AC_SYW_STAMP (plate, wave, ((AcVec){ at.x + 52, at.y - 14 + 8 * row }), 1, { 0, 1.5 }, { 6, -2 }, { 14, 2 },
                  { 20, -1.5 });
  draw_modifier (plate, wave.line.rgb, (AcVec){ at.x + 77, at.y }, facts->river);
}

static void
rule_squares (AcDrawing *plate, const AcWorld *world, AcPen pen)
{
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    {
      AcRect box = ac_syw_plate_square (world, square);

      ac_draw_box (plate, pen, box);
      ac_draw_text (plate, ac_syw_plate_hand (44, AC_SYW_SEPIA, 0), (AcVec){ box.x + 15, box.y + 45 }, "%d", square);
      draw_modifiers (plate, box, ac_syw_square (ac_syw_grid (world), square));
    }
}

/* The picture is paled, or its own lines and lettering would drown the grid's. */
void
ac_syw_lay_grid_over_picture (AcDrawing *plate, const AcView *view)
{
  ac_draw_box (plate, (AcPen){ { AC_SYW_PARCHMENT, 0.4 } }, grid_box (view->world));
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (view->world))
    wash_square (plate, view, square);
  rule_squares (plate, view->world, (AcPen){ .line = { AC_SYW_SEPIA, 0.7 }, .width = 4 });
}

static void
draw_name (AcDrawing *plate, const AcWorld *world, int square)
{
  const AcSywSquare *facts = ac_syw_square (ac_syw_grid (world), square);
  g_autofree char *name = facts->capital ? g_utf8_strup (facts->name, -1) : g_strdup (facts->name);
  AcHand hand = ac_syw_plate_hand (facts->capital ? 32 : 40, AC_SYW_SEPIA, 0.5);
  AcVec town = ac_syw_town_site (world, square);

  hand.italic = !facts->capital;
  hand.room = 200;
  ac_draw_text (plate, hand, (AcVec){ town.x, town.y + 39 }, "%s", name);
}

static AcDrawing *
engrave (const AcView *view)
{
  const AcSywGrid *grid = ac_syw_grid (view->world);
  AcDrawing *plate = ac_syw_plate_new (view->world);

  draw_parchment (plate);
  AC_SYW_EACH_SQUARE (square, grid)
    wash_square (plate, view, square);
  ac_syw_draw_country (plate, view->world);
  rule_squares (plate, view->world, (AcPen){ .line = { AC_SYW_SEPIA, 0.42 }, .width = 2.4 });
  AC_SYW_EACH_SQUARE (square, grid)
    draw_name (plate, view->world, square);
  draw_border (plate, view);
  return plate;
}

/* Everything that the engraving depends on. */
static char *
describe (const AcView *view)
{
  const AcSywGrid *grid = ac_syw_grid (view->world);
  AcRect box = grid_box (view->world);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %.1f %.1f\n", grid->columns, box.width, box.height);
  for (AcSywLand end = AC_SYW_NORTH; end <= AC_SYW_SOUTH; end++)
    {
      AcId side = ac_syw_side_at (view->world, end);

      g_string_append_printf (text, "%x %s\n", ac_side_rgb (view, side), side ? ac_side_name (view->world, side) : "");
    }
  AC_EACH (AcSywSquare, square, grid->squares)
    g_string_append_printf (text, "%d %d %u %d %s\n", square->terrain, square->river, square->land, square->capital,
                            square->name);
  return g_string_free (text, FALSE);
}

AcDrawing *
ac_syw_period_map (const AcView *view)
{
  static GMutex lock;
  static char *last_description;
  static AcDrawing *last;
  g_autofree char *description = describe (view);

  g_mutex_lock (&lock);
  if (g_strcmp0 (description, last_description) != 0)
    {
      g_free (last_description);
      last_description = g_steal_pointer (&description);
      g_clear_pointer (&last, ac_drawing_unref);
      last = engrave (view);
    }

  AcDrawing *map = ac_drawing_ref (last);
  g_mutex_unlock (&lock);
  return map;
}
