#include "rules/syw/battlefield/table-map.h"

#include "rules/syw/battlefield/survey.h"
#include "rules/syw/battlefield/terrain-art.h"
#include "rules/syw/war.h"

#define GRASS 0xeef0d6U
#define GRID_LINE ((AcPaint){ 0x4c5a34, 0.3 })
#define WHITE 0xffffffU
#define COLUMNS (AC_SYW_TABLE_WIDTH / AC_SYW_FOOT)
#define ROWS (AC_SYW_TABLE_DEPTH / AC_SYW_FOOT)
#define LONGEST_NAME 48

AcSywTableMap
ac_syw_table_map (const AcView *view, int square)
{
  return (AcSywTableMap){ view, square, ac_syw_is_flipped (view->world, view->audience, square) };
}

static AcSywLand
near_end (const AcSywTableMap *map)
{
  AcId audience = map->view->audience;

  return audience != AC_REFEREE && audience == ac_syw_side_at (map->view->world, AC_SYW_NORTH) ? AC_SYW_NORTH
                                                                                               : AC_SYW_SOUTH;
}

static AcSywLand
arrow_end (const AcSywTableMap *map)
{
  return map->flipped ? AC_SYW_SOUTH : AC_SYW_NORTH;
}

static bool
is_turned (const AcSywTableMap *map)
{
  return arrow_end (map) == near_end (map);
}

static double
lettering (const AcSywTableMap *map)
{
  return map->small ? 4.2 : 2.6;
}

/* The depth of the band along each baseline. */
static double
band (const AcSywTableMap *map)
{
  return lettering (map) * 1.6;
}

static AcVec
turn (const AcSywTableMap *map, AcVec at)
{
  return is_turned (map) ? (AcVec){ AC_SYW_TABLE_WIDTH - at.x, AC_SYW_TABLE_DEPTH - at.y } : at;
}

AcVec
ac_syw_table_map_place (const AcSywTableMap *map, AcVec on_table)
{
  AcVec at = turn (map, on_table);

  return (AcVec){ at.x, at.y + band (map) };
}

AcVec
ac_syw_table_map_locate (const AcSywTableMap *map, AcVec in_drawing)
{
  return turn (map, (AcVec){ in_drawing.x, in_drawing.y - band (map) });
}

int
ac_syw_piece_number (const GArray *pieces, const AcSywPiece *piece)
{
  int number = 1;

  if (ac_syw_runs (piece->terrain))
    return 0;
  AC_EACH (AcSywPiece, other, pieces)
    number += !ac_syw_runs (other->terrain)
              && (other->terrain < piece->terrain || (other->terrain == piece->terrain && other < piece));
  return number;
}

char *
ac_syw_table_reference (AcVec on_table)
{
  return g_strdup_printf ("%c%d", 'A' + CLAMP ((int) on_table.x / AC_SYW_FOOT, 0, COLUMNS - 1),
                          1 + CLAMP ((int) on_table.y / AC_SYW_FOOT, 0, ROWS - 1));
}

static void
draw_foot_grid (AcDrawing *drawing)
{
  AcPen pen = { .line = GRID_LINE, .width = 0.1 };

  for (int x = AC_SYW_FOOT; x < AC_SYW_TABLE_WIDTH; x += AC_SYW_FOOT)
    ac_draw_line (drawing, pen, (AcVec){ x, 0 }, (AcVec){ x, AC_SYW_TABLE_DEPTH });
  for (int y = AC_SYW_FOOT; y < AC_SYW_TABLE_DEPTH; y += AC_SYW_FOOT)
    ac_draw_line (drawing, pen, (AcVec){ 0, y }, (AcVec){ AC_SYW_TABLE_WIDTH, y });
}

/* A barbed arrow, half in shade, in the corner that is kept for it. */
static void
draw_arrow (AcDrawing *drawing)
{
  double x = AC_SYW_ARROW_CORNER.x / 2 + 1;
  AcVec outline[] = { { x, 3.2 },  { x + 2.9, 9 },    { x + 0.8, 7.9 }, { x + 0.8, 13 },  { x + 1.9, 15.5 },
                      { x, 14.4 }, { x - 1.9, 15.5 }, { x - 0.8, 13 },  { x - 0.8, 7.9 }, { x - 2.9, 9 } };
  guint count = G_N_ELEMENTS (outline);

  ac_draw_path (drawing, (AcPen){ .line = AC_SOLID (WHITE), .width = 1, .closed = true }, outline, count);
  ac_draw_path (drawing, (AcPen){ AC_SOLID (WHITE), AC_SOLID (AC_RGB_INK), 0.28, true }, outline, count);
  ac_draw_path (drawing, (AcPen){ AC_SOLID (AC_RGB_INK), .closed = true }, outline, count / 2 + 1);
}

/* `middle` is that of the figures, not of their baseline. */
static void
write_centred (AcDrawing *drawing, AcHand hand, AcVec middle, const char *text)
{
  hand.anchor = 0.5;
  ac_draw_text (drawing, hand, (AcVec){ middle.x, middle.y + hand.size * 0.36 }, "%s", text);
}

static void
draw_references (const AcSywTableMap *map, AcDrawing *drawing)
{
  AcHand hand = { 1.9, AC_SOLID (0x4c5a34), .halo = AC_SOLID (GRASS) };

  for (int i = 0; i < COLUMNS; i++)
    {
      double x = ac_syw_table_map_place (map, (AcVec){ (i + 0.5) * AC_SYW_FOOT, 0 }).x;
      write_centred (drawing, hand, (AcVec){ x, band (map) + AC_SYW_TABLE_DEPTH - 1.5 },
                     (char[]){ (char) ('A' + i), 0 });
    }
  for (int i = 0; i < ROWS; i++)
    write_centred (drawing, hand,
                   ac_syw_table_map_place (map, (AcVec){ AC_SYW_TABLE_WIDTH - 1.5, (i + 0.5) * AC_SYW_FOOT }),
                   (char[]){ (char) ('1' + i), 0 });
}

/* A ford's number stands beside it, so as not to hide it. */
static void
draw_numbers (const AcSywTableMap *map, AcDrawing *drawing, const GArray *pieces)
{
  double radius = lettering (map) * (map->small ? 0.56 : 0.66);

  AC_EACH (AcSywPiece, piece, pieces)
    {
      g_autofree char *number = g_strdup_printf ("%d", ac_syw_piece_number (pieces, piece));
      AcVec own = { 0, piece->terrain == AC_SYW_FORD ? piece->depth / 2.0 + radius * 0.6 : 0 };
      AcVec at = ac_syw_table_map_place (map, ac_syw_piece_to_table (piece, own));

      if (ac_syw_runs (piece->terrain))
        continue;
      ac_draw_oval (drawing, (AcPen){ AC_SOLID (WHITE), AC_SOLID (AC_RGB_INK), 0.16 }, at, (AcVec){ radius, radius });
      write_centred (drawing, (AcHand){ radius * 1.2, AC_SOLID (AC_RGB_INK), .bold = true }, at, number);
    }
}

static void
draw_baseline (const AcSywTableMap *map, AcDrawing *drawing, AcSywLand end)
{
  AcId side = ac_syw_side_at (map->view->world, end);
  AcRect box = { 0, end == near_end (map) ? band (map) + AC_SYW_TABLE_DEPTH : 0, AC_SYW_TABLE_WIDTH, band (map) };
  g_autofree char *name = g_utf8_strup (ac_syw_land_name (map->view->world, end), -1);
  double size = lettering (map) * MIN (1, LONGEST_NAME * 0.7 / MAX (1, g_utf8_strlen (name, -1)));

  ac_draw_box (drawing, (AcPen){ AC_SOLID (ac_side_rgb (map->view, side)) }, box);
  write_centred (drawing, (AcHand){ size, AC_SOLID (WHITE), .serif = true, .bold = true },
                 (AcVec){ box.width / 2, box.y + box.height / 2 }, name);
}

/* An upright picture is laid on its side, to suit the table. */
static void
lay_picture (const AcSywTableMap *map, AcDrawing *drawing, const AcSywBattlefield *edited)
{
  drawing->underlay =
      (AcGround){ g_strdup (edited->picture), edited->width_px, edited->height_px, 1,
                  .rotation = (edited->height_px > edited->width_px ? 90 : 0) + (is_turned (map) ? 180 : 0) };
  drawing->underlay_frame = (AcRect){ 0, band (map), AC_SYW_TABLE_WIDTH, AC_SYW_TABLE_DEPTH };
}

GArray *
ac_syw_table_map_pieces (const AcSywTableMap *map)
{
  return map->kept ? ac_syw_pieces_copy (map->kept->pieces) : ac_syw_battlefield_pieces (map->view->world, map->square);
}

AcDrawing *
ac_syw_table_map_draw (const AcSywTableMap *map, const GArray *pieces)
{
  const AcSywBattlefield *stored = map->kept ? map->kept : ac_syw_edited_battlefield (map->view->world, map->square);
  AcDrawing *drawing = ac_drawing_new (AC_SYW_TABLE_WIDTH, AC_SYW_TABLE_DEPTH + 2 * band (map));
  g_autoptr (GArray) own = pieces ? NULL : ac_syw_table_map_pieces (map);

  pieces = pieces ? pieces : own;
  if (stored && ac_has_text (stored->picture))
    lay_picture (map, drawing, stored);
  else
    ac_draw_box (drawing, (AcPen){ AC_SOLID (GRASS) }, (AcRect){ 0, 0, AC_SYW_TABLE_WIDTH, AC_SYW_TABLE_DEPTH });
  ac_syw_draw_terrain (drawing, pieces, is_turned (map));
  draw_foot_grid (drawing);
  draw_arrow (drawing);

  /* All that turns with the table has been drawn. Lettering comes after, to stay upright. */
  AcVec corner = ac_syw_table_map_place (map, (AcVec){ 0 });
  double way = is_turned (map) ? -1 : 1;
  AC_EACH (AcTrace, trace, drawing->traces)
    AC_EACH_MUTABLE (AcVec, point, trace->points)
      *point = (AcVec){ corner.x + way * point->x, corner.y + way * point->y };
  if (!map->small)
    draw_references (map, drawing);
  draw_numbers (map, drawing, pieces);
  draw_baseline (map, drawing, AC_SYW_NORTH);
  draw_baseline (map, drawing, AC_SYW_SOUTH);
  ac_draw_box (drawing, (AcPen){ .line = AC_SOLID (AC_RGB_INK), .width = 0.5 },
               (AcRect){ 0, 0, drawing->size.x, drawing->size.y });
  return drawing;
}

char *
ac_syw_table_map_title (const AcSywTableMap *map)
{
  return ac_syw_square_title (ac_syw_grid (map->view->world), map->square);
}

const char *
ac_syw_table_map_country (const AcSywTableMap *map)
{
  const AcSywSquare *square = ac_syw_square (ac_syw_grid (map->view->world), map->square);

  if (square->terrain > 0)
    return square->river < 0 ? _ ("Open country with a river") : _ ("Open country");
  if (square->terrain < 0)
    return square->river < 0 ? _ ("Broken country with a river") : _ ("Broken country");
  return square->river < 0 ? _ ("Mixed country with a river") : _ ("Mixed country");
}

char *
ac_syw_table_map_caption (const AcSywTableMap *map)
{
  return g_strdup_printf (map->flipped ? _ ("Flipped: the arrow points to %s")
                                       : _ ("12 × 6 ft · the arrow points to %s"),
                          ac_syw_land_name (map->view->world, arrow_end (map)));
}
