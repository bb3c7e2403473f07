#include "rules/syw/battlefield/terrain-art.h"

#include <math.h>

#define EARTH 0x7a5a30U
#define WATER 0xa9d0e4U
#define BANK 0x35688aU
#define LEAF 0x33502aU
#define MASONRY 0x3a2a22U

#define HACHURE_PITCH 0.95
#define FURROW_PITCH 0.9
#define TREE_PITCH 2.5
#define TUFT_PITCH 2.7
#define HOUSE_PITCH 4.3

typedef struct
{
  AcDrawing *drawing;
  const GArray *pieces;
  double up; /* The way to the top of the page, along y. */
} Easel;

static AcPen
line (AcRgb colour, double width)
{
  return (AcPen){ .line = AC_SOLID (colour), .width = width };
}

static AcPen
patch (AcRgb fill, AcRgb edge, double width)
{
  return (AcPen){ AC_SOLID (fill), AC_SOLID (edge), width, .closed = true };
}

static void
draw_trace (const Easel *easel, const AcSywPiece *piece, AcPen pen)
{
  g_autoptr (GArray) trace = ac_syw_piece_trace (piece);

  ac_draw_path (easel->drawing, pen, (const AcVec *) trace->data, trace->len);
}

/* Between two points in the piece's own measures. */
static void
draw_stroke (const Easel *easel, const AcSywPiece *piece, AcPen pen, AcVec from, AcVec to)
{
  ac_draw_line (easel->drawing, pen, ac_syw_piece_to_table (piece, from), ac_syw_piece_to_table (piece, to));
}

static void
draw_hill (const Easel *easel, const AcSywPiece *hill)
{
  static const AcRgb tints[AC_SYW_MAX_LEVELS] = { 0xe9d9a9, 0xdec48c, 0xd0ad72 };

  for (int level = 0; level < MIN (hill->levels, AC_SYW_MAX_LEVELS); level++)
    {
      AcSywPiece tier = *hill;
      double share = 1 - level * 0.82 / hill->levels;

      tier.width = (int) round (hill->width * (share + (1 - share) * 0.15));
      tier.depth = MAX (2, (int) round (hill->depth * share));
      draw_trace (easel, &tier, patch (tints[level], EARTH, 0.16));

      double slope = fmin (0.45, 4.2 / MIN (tier.width, tier.depth));
      int strokes = 2 * (int) ((tier.width + tier.depth) * G_PI_4 / HACHURE_PITCH);
      for (int i = 0; i < strokes; i++)
        {
          double bearing = 2 * G_PI * i / strokes;
          AcVec foot = ac_syw_piece_rim (&tier, bearing, 1);
          AcVec next = ac_syw_piece_rim (&tier, bearing + 0.01, 1);
          double length = slope * MIN (tier.width, tier.depth) * (i % 2 ? 0.26 : 0.48) / ac_vec_distance (foot, next);

          ac_draw_line (easel->drawing, line (EARTH, 0.11), foot,
                        (AcVec){ foot.x - (next.y - foot.y) * length, foot.y + (next.x - foot.x) * length });
        }
    }
}

/* Two strips, ploughed different ways, inside a hedge. */
static void
draw_field (const Easel *easel, const AcSywPiece *field)
{
  static const AcRgb crops[] = { 0xf3e6ae, 0xe0e6b0, 0xecdcb8 };
  AcVec half = { field->width / 2.0, field->depth / 2.0 };
  double balk = field->width * (field->shape % 5 - 2) / 12.0;
  AcPen furrow = line (0xb09c58, 0.1);

  draw_trace (easel, field, patch (crops[field->shape % G_N_ELEMENTS (crops)], 0x6f7c42, 0.26));
  for (int i = 1; i * FURROW_PITCH < balk + half.x - 0.3; i++)
    draw_stroke (easel, field, furrow, (AcVec){ i * FURROW_PITCH - half.x, 0.6 - half.y },
                 (AcVec){ i * FURROW_PITCH - half.x, half.y - 0.6 });
  for (int i = 1; i * FURROW_PITCH < field->depth - 0.3; i++)
    draw_stroke (easel, field, furrow, (AcVec){ balk + 0.6, i * FURROW_PITCH - half.y },
                 (AcVec){ half.x - 0.6, i * FURROW_PITCH - half.y });
  draw_stroke (easel, field, line (0x6f7c42, 0.16), (AcVec){ balk, -half.y }, (AcVec){ balk, half.y });
}

static bool
is_within_rim (const AcSywPiece *piece, AcVec at, double inset)
{
  AcVec own = ac_syw_piece_from_table (piece, at);
  AcVec rim = ac_syw_piece_rim (piece, atan2 (own.y / piece->depth, own.x / piece->width), 1);

  return hypot (own.x, own.y) + inset <= hypot (rim.x - piece->x, rim.y - piece->y);
}

/* Whether no road or river comes within `margin`. */
static bool
is_clear (const GArray *pieces, AcVec at, double margin)
{
  AC_EACH (AcSywPiece, piece, pieces)
    if (ac_syw_runs (piece->terrain) && ac_syw_piece_covers (piece, at, margin))
      return false;
  return true;
}

/* Calls `draw` at loosely staggered points over a piece, from the top of the page down. */
static void
scatter (const Easel *easel, const AcSywPiece *piece, double pitch, void (*draw) (const Easel *, AcVec, GRand *))
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (piece->shape);
  int reach = (int) (MAX (piece->width, piece->depth) / pitch * 0.65) + 1;

  for (int row = -reach; row <= reach; row++)
    for (int column = -reach; column <= reach; column++)
      {
        double across = (column + (row % 2 ? 0.5 : 0) + g_rand_double_range (chance, -0.2, 0.2)) * pitch;
        double down = (row + g_rand_double_range (chance, -0.2, 0.2)) * pitch * 0.8;
        AcVec at = { piece->x + across, piece->y - down * easel->up };

        if (is_within_rim (piece, at, 0.9))
          draw (easel, at, chance);
      }
}

static void
draw_tuft (const Easel *easel, AcVec at, GRand *chance)
{
  double spread = g_rand_double_range (chance, 0.7, 1);

  ac_draw_line (easel->drawing, line (BANK, 0.12), (AcVec){ at.x - spread, at.y }, (AcVec){ at.x + spread, at.y });
  for (int blade = -1; blade <= 1; blade++)
    ac_draw_line (easel->drawing, line (LEAF, 0.11), (AcVec){ at.x + blade * 0.22, at.y },
                  (AcVec){ at.x + blade * 0.55, at.y + easel->up * (blade ? 0.65 : 0.95) });
}

static void
draw_marsh (const Easel *easel, const AcSywPiece *marsh)
{
  AcPen pen = patch (0xd3e5d9, BANK, 0.13);

  pen.dashed = true;
  draw_trace (easel, marsh, pen);
  scatter (easel, marsh, TUFT_PITCH, draw_tuft);
}

static void
draw_tree (const Easel *easel, AcVec at, GRand *chance)
{
  static const AcRgb greens[] = { 0x7fa25c, 0x8fb069, 0x6f9552 };
  double radius = g_rand_double_range (chance, 1.05, 1.4);
  AcVec crown = { at.x, at.y + easel->up * 0.35 };

  if (!is_clear (easel->pieces, at, 0.8))
    return;
  ac_draw_line (easel->drawing, line (MASONRY, 0.24), crown, (AcVec){ at.x, crown.y - easel->up * (radius + 0.45) });
  ac_draw_oval (easel->drawing, patch (greens[g_rand_int_range (chance, 0, G_N_ELEMENTS (greens))], LEAF, 0.13), crown,
                (AcVec){ radius, radius * 0.92 });
  ac_draw_oval (easel->drawing, (AcPen){ AC_SOLID (0xb0c98a) },
                (AcVec){ crown.x + easel->up * radius * 0.28, crown.y + easel->up * radius * 0.3 },
                (AcVec){ radius * 0.42, radius * 0.34 });
}

static void
draw_wood (const Easel *easel, const AcSywPiece *wood)
{
  scatter (easel, wood, TREE_PITCH, draw_tree);
}

static void
draw_block (const Easel *easel, const AcSywPiece *piece, AcPen pen, AcVec middle, AcVec half)
{
  AcVec corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = ac_syw_piece_to_table (
        piece, (AcVec){ middle.x + (i == 1 || i == 2 ? half.x : -half.x), middle.y + (i < 2 ? -half.y : half.y) });
  ac_draw_path (easel->drawing, pen, corners, 4);
}

/* Of AcVec, in the village's own measures: rows of plots on either side of its street. */
static GArray *
find_plots (const AcSywPiece *village, const GArray *pieces)
{
  GArray *plots = ac_array_new (sizeof (AcVec), NULL);
  int columns = MAX (1, (int) (village->width / HOUSE_PITCH));
  int rows = MAX (1, village->depth / 8);

  for (int row = -rows; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        AcVec plot = { (column - (columns - 1) / 2.0) * HOUSE_PITCH + (row < 0 ? 0.5 : -0.5),
                       (row + 0.5) * 3.8 + (row < 0 ? -1.5 : 1.5) };
        AcVec at = ac_syw_piece_to_table (village, plot);

        if (ac_syw_piece_covers (village, at, 0) && is_clear (pieces, at, 1.6))
          g_array_append_val (plots, plot);
      }
  return plots;
}

int
ac_syw_village_buildings (const AcSywPiece *village, const GArray *pieces)
{
  g_autoptr (GArray) plots = find_plots (village, pieces);

  return (int) plots->len;
}

static void
draw_village (const Easel *easel, const AcSywPiece *village)
{
  g_autoptr (GArray) plots = find_plots (village, easel->pieces);
  g_autoptr (GRand) chance = g_rand_new_with_seed (village->shape);

  for (guint i = 0; i < plots->len; i++)
    {
      AcVec plot = g_array_index (plots, AcVec, i);
      AcVec half = { g_rand_double_range (chance, 1.25, 1.7), g_rand_double_range (chance, 0.85, 1.15) };

      plot.y += copysign (g_rand_double_range (chance, 0, 0.9), plot.y);
      if (g_rand_int_range (chance, 0, 4) == 0)
        half = (AcVec){ half.y, half.x * 0.9 };
      if (plots->len > 4 && i == 1)
        {
          draw_block (easel, village, patch (MASONRY, MASONRY, 0.1), plot, (AcVec){ 1.8, 0.6 });
          draw_block (easel, village, patch (MASONRY, MASONRY, 0.1), (AcVec){ plot.x + 0.5, plot.y },
                      (AcVec){ 0.55, 1.4 });
          continue;
        }
      draw_block (easel, village, patch (0xc4603f, MASONRY, 0.15), plot, half);
      draw_block (easel, village, patch (0x93402b, MASONRY, 0.1), (AcVec){ plot.x, plot.y + half.y / 2 },
                  (AcVec){ half.x, half.y / 2 });
    }
}

static void
draw_ford (const Easel *easel, const AcSywPiece *ford)
{
  AcVec half = { ford->width / 2.0, ford->depth / 2.0 };
  AcPen edge = line (MASONRY, 0.2);

  edge.dashed = true;
  draw_block (easel, ford, (AcPen){ { 0xf6f1dc, 0.75 }, .closed = true }, (AcVec){ 0, 0 }, half);
  for (int side = -1; side <= 1; side += 2)
    draw_stroke (easel, ford, edge, (AcVec){ side * half.x, -half.y }, (AcVec){ side * half.x, half.y });
}

static void
draw_bridge (const Easel *easel, const AcSywBridge *bridge)
{
  AcSywPiece frame = { .angle = (int) round (bridge->heading * 180 / G_PI) };

  for (int side = -1; side <= 1; side += 2)
    {
      AcVec parapet[] = { { -4.1, side * 2.2 }, { -3.1, side * 1.25 }, { 3.1, side * 1.25 }, { 4.1, side * 2.2 } };

      for (guint i = 0; i < G_N_ELEMENTS (parapet); i++)
        {
          AcVec offset = ac_syw_piece_to_table (&frame, parapet[i]);
          parapet[i] = (AcVec){ bridge->at.x + offset.x, bridge->at.y + offset.y };
        }
      ac_draw_path (easel->drawing, line (MASONRY, 0.5), parapet, G_N_ELEMENTS (parapet));
    }
}

static void
draw_each (const Easel *easel, AcSywTerrain terrain, void (*draw) (const Easel *, const AcSywPiece *))
{
  AC_EACH (AcSywPiece, piece, easel->pieces)
    if (piece->terrain == terrain)
      draw (easel, piece);
}

/* One pen goes over them all before the next, so that junctions are open. */
static void
trace_each (const Easel *easel, AcSywTerrain terrain, AcPen pen)
{
  AC_EACH (AcSywPiece, piece, easel->pieces)
    if (piece->terrain == terrain)
      draw_trace (easel, piece, pen);
}

void
ac_syw_draw_terrain (AcDrawing *drawing, const GArray *pieces, bool turned)
{
  Easel easel = { drawing, pieces, turned ? 1 : -1 };
  g_autoptr (GArray) bridges = ac_syw_bridges (pieces);
  double river = ac_syw_breadth (AC_SYW_RIVER);
  double road = ac_syw_breadth (AC_SYW_ROAD);

  draw_each (&easel, AC_SYW_HILL, draw_hill);
  draw_each (&easel, AC_SYW_FIELD, draw_field);
  draw_each (&easel, AC_SYW_MARSH, draw_marsh);
  trace_each (&easel, AC_SYW_VILLAGE, patch (0xeadfc6, 0xa8946c, 0.14));
  trace_each (&easel, AC_SYW_WOOD, patch (0xbfd19a, 0x6f8a50, 0.14));
  trace_each (&easel, AC_SYW_RIVER, line (BANK, river));
  trace_each (&easel, AC_SYW_RIVER, line (0x8fbfd9, river - 0.45));
  trace_each (&easel, AC_SYW_RIVER, line (0x6aa2c2, river - 1.7));
  trace_each (&easel, AC_SYW_RIVER, line (WATER, river - 1.9));
  trace_each (&easel, AC_SYW_ROAD, line (EARTH, road));
  trace_each (&easel, AC_SYW_ROAD, line (0xfbf3dc, road - 0.45));
  draw_each (&easel, AC_SYW_FORD, draw_ford);
  AC_EACH (AcSywBridge, bridge, bridges)
    draw_bridge (&easel, bridge);
  draw_each (&easel, AC_SYW_VILLAGE, draw_village);
  draw_each (&easel, AC_SYW_WOOD, draw_wood);
}
