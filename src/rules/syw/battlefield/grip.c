#include "rules/syw/battlefield/grip.h"

#include <math.h>

#define REACH 2.0
#define TURNING_GRIP_ASIDE 2.5
#define NEW_BENDS 5
#define SEARCH_STEP 6

static int
within (double value, int least, int most)
{
  return (int) round (CLAMP (value, least, most));
}

static double
room_at (const GPtrArray *traces, const GArray *pieces, AcVec at)
{
  double room = fmin (fmin (at.x, AC_SYW_TABLE_WIDTH - at.x), fmin (at.y, AC_SYW_TABLE_DEPTH - at.y));

  for (guint i = 0; i < traces->len; i++)
    room = fmin (room, ac_syw_trace_distance (traces->pdata[i], at));
  return ac_syw_piece_at (pieces, at) < 0 ? room : 0;
}

static AcVec
emptiest_place (const GArray *pieces)
{
  g_autoptr (GPtrArray) traces = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  AcVec best = { AC_SYW_TABLE_WIDTH / 2.0, AC_SYW_TABLE_DEPTH / 2.0 };

  AC_EACH (AcSywPiece, piece, pieces)
    g_ptr_array_add (traces, ac_syw_piece_trace (piece));

  double most = room_at (traces, pieces, best);
  for (int x = 2 * AC_SYW_FOOT; x < AC_SYW_TABLE_WIDTH; x += SEARCH_STEP)
    for (int y = SEARCH_STEP; y < AC_SYW_TABLE_DEPTH; y += SEARCH_STEP)
      {
        double room = room_at (traces, pieces, (AcVec){ x, y });

        best = room > most ? (AcVec){ x, y } : best;
        most = fmax (most, room);
      }
  return best;
}

static void
lay_ford (AcSywPiece *ford, const GArray *pieces)
{
  ford->width = AC_SYW_FORD_WIDTH;
  ford->depth = AC_SYW_FORD_DEPTH;
  AC_EACH (AcSywPiece, river, pieces)
    if (river->terrain == AC_SYW_RIVER)
      {
        g_autoptr (GArray) trace = ac_syw_piece_trace (river);
        const AcVec *reach = &g_array_index (trace, AcVec, trace->len / 2);

        ac_syw_piece_shift (ford, (AcVec){ reach->x - ford->x, reach->y - ford->y });
        ac_syw_piece_turn (ford, atan2 (reach[1].y - reach[0].y, reach[1].x - reach[0].x) * 180 / G_PI);
      }
}

void
ac_syw_pieces_set_down (GArray *pieces, AcSywTerrain terrain, int levels)
{
  AcVec at = emptiest_place (pieces);
  AcSywPiece *piece = ac_syw_pieces_add (pieces, terrain);

  piece->x = (int) at.x;
  piece->y = (int) at.y;
  piece->levels = levels;
  piece->shape = (int) (pieces->len * 37 + piece->x) % AC_SYW_SHAPES;
  if (terrain == AC_SYW_HILL)
    ac_syw_piece_resize (piece, (AcVec){ 18 + 6 * levels, 10 + 5 * levels });
  if (terrain == AC_SYW_FORD)
    lay_ford (piece, pieces);
  for (int i = 0; ac_syw_runs (terrain) && i < NEW_BENDS; i++)
    ac_syw_piece_add_bend (piece, (AcVec){ at.x + (i % 2 ? 2 : -1), AC_SYW_TABLE_DEPTH * i / (NEW_BENDS - 1.0) });
}

/* A ford is small, so it comes before the road or the river that it lies on. */
static int
height (const AcSywPiece *piece)
{
  return piece->terrain == AC_SYW_FORD ? AC_SYW_N_TERRAINS : (int) piece->terrain;
}

int
ac_syw_piece_at (const GArray *pieces, AcVec at)
{
  const AcSywPiece *top = NULL;

  AC_EACH (AcSywPiece, piece, pieces)
    if (ac_syw_piece_covers (piece, at, 0.5) && (!top || height (piece) >= height (top)))
      top = piece;
  return top ? (int) (top - (const AcSywPiece *) pieces->data) : -1;
}

GArray *
ac_syw_piece_grips (const AcSywPiece *piece)
{
  GArray *grips = ac_array_new (sizeof (AcVec), NULL);

  if (ac_syw_runs (piece->terrain))
    {
      AC_EACH (AcSywBend, bend, piece->course)
        *(AcVec *) ac_array_grow (grips) = (AcVec){ bend->x, bend->y };
      return grips;
    }
  *(AcVec *) ac_array_grow (grips) = ac_syw_piece_to_table (piece, (AcVec){ piece->width / 2.0, piece->depth / 2.0 });
  *(AcVec *) ac_array_grow (grips) =
      ac_syw_piece_to_table (piece, (AcVec){ 0, -piece->depth / 2.0 - TURNING_GRIP_ASIDE });
  return grips;
}

int
ac_syw_grip_at (const AcSywPiece *piece, AcVec at)
{
  g_autoptr (GArray) grips = ac_syw_piece_grips (piece);

  for (guint i = 0; i < grips->len; i++)
    if (ac_vec_distance (g_array_index (grips, AcVec, i), at) <= REACH)
      return (int) i;
  return AC_SYW_NO_GRIP;
}

void
ac_syw_piece_resize (AcSywPiece *piece, AcVec size)
{
  piece->width = within (size.x, AC_SYW_SMALLEST_PIECE, AC_SYW_TABLE_WIDTH);
  piece->depth = within (size.y, AC_SYW_SMALLEST_PIECE, AC_SYW_TABLE_DEPTH);
}

void
ac_syw_piece_turn (AcSywPiece *piece, double degrees)
{
  piece->angle = (int) round (remainder (degrees, 360));
}

void
ac_syw_piece_pull (AcSywPiece *piece, int grip, AcVec to)
{
  AcVec own = ac_syw_piece_from_table (piece, to);

  if (ac_syw_runs (piece->terrain))
    g_array_index (piece->course, AcSywBend, grip) =
        (AcSywBend){ within (to.x, 0, AC_SYW_TABLE_WIDTH), within (to.y, 0, AC_SYW_TABLE_DEPTH) };
  else if (grip == AC_SYW_SIZING_GRIP)
    ac_syw_piece_resize (piece, (AcVec){ 2 * own.x, 2 * own.y });
  else
    ac_syw_piece_turn (piece, atan2 (to.y - piece->y, to.x - piece->x) * 180 / G_PI + 90);
}

static int
slide (int value, double by, int most, bool held_by_edge)
{
  return held_by_edge && (value == 0 || value == most) ? value : within (value + by, 0, most);
}

void
ac_syw_piece_shift (AcSywPiece *piece, AcVec by)
{
  piece->x = slide (piece->x, by.x, AC_SYW_TABLE_WIDTH, false);
  piece->y = slide (piece->y, by.y, AC_SYW_TABLE_DEPTH, false);
  for (guint i = 0; i < ac_length (piece->course); i++)
    {
      AcSywBend *bend = &g_array_index (piece->course, AcSywBend, i);
      bool end = i == 0 || i + 1 == piece->course->len;

      *bend =
          (AcSywBend){ slide (bend->x, by.x, AC_SYW_TABLE_WIDTH, end), slide (bend->y, by.y, AC_SYW_TABLE_DEPTH, end) };
    }
}
