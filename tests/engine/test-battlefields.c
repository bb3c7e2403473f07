/* What must be true of any generated table, and of a piece that is handled. */
#include "rules/syw/battlefield/grip.h"
#include "rules/syw/battlefield/survey.h"
#include "rules/syw/battlefield/terrain-art.h"
#include "rules/syw/grid.h"

#include <math.h>

static int
count (const GArray *pieces, AcSywTerrain terrain)
{
  int found = 0;

  AC_EACH (AcSywPiece, piece, pieces)
    found += piece->terrain == terrain;
  return found;
}

static bool
is_on_edge (AcSywBend bend)
{
  return bend.x == 0 || bend.x == 144 || bend.y == 0 || bend.y == 72;
}

static bool
is_on_another (const GArray *pieces, const AcSywPiece *piece, AcSywTerrain terrain, AcVec at)
{
  AC_EACH (AcSywPiece, other, pieces)
    if (other != piece && other->terrain == terrain && ac_syw_piece_covers (other, at, 0))
      return true;
  return false;
}

static void
assert_leads_somewhere (const GArray *pieces, const AcSywPiece *piece)
{
  AcSywBend first = g_array_index (piece->course, AcSywBend, 0);

  g_assert_true (is_on_edge (g_array_index (piece->course, AcSywBend, piece->course->len - 1)));
  g_assert_true (
      is_on_edge (first)
      || (piece->terrain == AC_SYW_ROAD && is_on_another (pieces, piece, AC_SYW_ROAD, (AcVec){ first.x, first.y })));
}

static void
assert_stands_clear (const GArray *pieces, const AcSywPiece *piece)
{
  g_autoptr (GArray) edge = ac_syw_piece_trace (piece);

  AC_EACH (AcVec, at, edge)
    {
      g_assert_true (at->x >= 0 && at->x <= 144 && at->y >= 0 && at->y <= 72);
      AC_EACH (AcSywPiece, other, pieces)
        if (other != piece && !(piece->terrain == AC_SYW_VILLAGE && other->terrain == AC_SYW_ROAD))
          g_assert_false (ac_syw_piece_covers (other, *at, -0.5));
    }
}

/* Feet of a baseline that have no wood, village or marsh 6 inches in. */
static double
open_frontage (const GArray *pieces, double y)
{
  int open = 0;

  for (int x = 0; x < 144; x++)
    open += !is_on_another (pieces, NULL, AC_SYW_WOOD, (AcVec){ x, y })
            && !is_on_another (pieces, NULL, AC_SYW_VILLAGE, (AcVec){ x, y })
            && !is_on_another (pieces, NULL, AC_SYW_MARSH, (AcVec){ x, y });
  return open / 12.0;
}

static void
assert_sensible (const GArray *pieces, bool river)
{
  g_autoptr (GArray) bridges = ac_syw_bridges (pieces);

  g_assert_true (ac_syw_pieces_check (pieces, NULL));
  g_assert_cmpint (count (pieces, AC_SYW_RIVER), ==, river);
  g_assert_cmpint (bridges->len > 0, ==, river);
  g_assert_cmpint (count (pieces, AC_SYW_ROAD), >, 0);
  g_assert_cmpint (count (pieces, AC_SYW_VILLAGE), >, 0);
  g_assert_cmpfloat (fmin (open_frontage (pieces, 6), open_frontage (pieces, 66)), >=, 8.5);
  AC_EACH (AcSywPiece, piece, pieces)
    {
      g_assert_true (ac_record_check (&ac_syw_piece_record, piece, NULL));
      if (ac_syw_runs (piece->terrain))
        assert_leads_somewhere (pieces, piece);
      else if (piece->terrain == AC_SYW_FORD)
        g_assert_true (is_on_another (pieces, piece, AC_SYW_RIVER, (AcVec){ piece->x, piece->y }));
      else
        assert_stands_clear (pieces, piece);
      if (piece->terrain == AC_SYW_VILLAGE)
        g_assert_cmpint (ac_syw_village_buildings (piece, pieces), >, 0);
    }
}

static void
test_any_square_is_sensible (void)
{
  for (int square = 1; square <= AC_SYW_MAX_SQUARES; square++)
    for (int river = 0; river >= -1; river--)
      {
        g_autoptr (GArray) pieces = ac_syw_survey (square, square % 9 - 4, river * (1 + square % 4), square % 2);

        assert_sensible (pieces, river < 0);
      }
}

static void
test_broken_country_is_rougher (void)
{
  for (int square = 1; square <= 35; square++)
    {
      g_autoptr (GArray) open = ac_syw_survey (square, 1, 0, 0);
      g_autoptr (GArray) broken = ac_syw_survey (square, -1, 0, 0);

      g_assert_cmpint (count (broken, AC_SYW_HILL) + count (broken, AC_SYW_WOOD), >,
                       count (open, AC_SYW_HILL) + count (open, AC_SYW_WOOD));
    }
}

static void
test_handling_keeps_within_limits (void)
{
  static const AcVec far[] = { { -900, -900 }, { 900, 900 }, { 72, 36 } };
  g_autoptr (GArray) pieces = ac_syw_pieces_new ();

  for (AcSywTerrain terrain = 0; terrain < AC_SYW_N_TERRAINS; terrain++)
    ac_syw_pieces_set_down (pieces, terrain, 1);
  AC_EACH_MUTABLE (AcSywPiece, piece, pieces)
    for (gsize i = 0; i < G_N_ELEMENTS (far); i++)
      {
        ac_syw_piece_shift (piece, far[i]);
        ac_syw_piece_pull (piece, 0, far[i]);
        ac_syw_piece_pull (piece, 1, far[i]);
        g_assert_true (ac_record_check (&ac_syw_piece_record, piece, NULL));
      }
}

static void
test_a_ford_replaces_a_bridge (void)
{
  g_autoptr (GArray) pieces = ac_syw_pieces_new ();
  AcSywPiece *river = ac_syw_pieces_add (pieces, AC_SYW_RIVER);

  ac_syw_piece_add_bend (river, (AcVec){ 72, 0 });
  ac_syw_piece_add_bend (river, (AcVec){ 72, 72 });

  AcSywPiece *road = ac_syw_pieces_add (pieces, AC_SYW_ROAD);
  ac_syw_piece_add_bend (road, (AcVec){ 0, 36 });
  ac_syw_piece_add_bend (road, (AcVec){ 144, 36 });

  g_autoptr (GArray) bridged = ac_syw_bridges (pieces);
  g_assert_cmpint (bridged->len, ==, 1);
  g_assert_cmpfloat (ac_vec_distance (g_array_index (bridged, AcSywBridge, 0).at, (AcVec){ 72, 36 }), <, 0.01);

  ac_syw_pieces_set_down (pieces, AC_SYW_FORD, 1);
  g_autoptr (GArray) forded = ac_syw_bridges (pieces);
  g_assert_cmpint (forded->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battlefields/any-square-is-sensible", test_any_square_is_sensible);
  g_test_add_func ("/battlefields/broken-country-is-rougher", test_broken_country_is_rougher);
  g_test_add_func ("/battlefields/handling-keeps-within-limits", test_handling_keeps_within_limits);
  g_test_add_func ("/battlefields/a-ford-replaces-a-bridge", test_a_ford_replaces_a_bridge);
  return g_test_run ();
}
