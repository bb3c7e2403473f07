#include "harness.h"

static void
test_odd_sizes (void)
{
  static const int sizes[][2] = { { 1, 1 },     { 1, 600 },   { 600, 1 },   { 256, 256 },
                                  { 257, 255 }, { 512, 513 }, { 1025, 771 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (AcImage) noise = noise_new (sizes[i][0], sizes[i][1]);

      save (noise, "odd.tif");

      g_autoptr (Tiled) tiled = tile ("odd.tif");
      assert_resembles (tiled, noise);
    }
}

static void
test_levels_keep_their_edges (void)
{
  g_autoptr (AcImage) card = card_new (1025, 1537);

  save (card, "card.tif");

  g_autoptr (Tiled) tiled = tile ("card.tif");
  assert_card (tiled, 1025, 1537);
  /* 5 by 7, 3 by 4, 2 by 2 and 1. */
  g_assert_cmpint (g_hash_table_size (tiled->tiles), ==, 52);
}

static void
test_halving_averages (void)
{
  static const guint8 squares[] = { 0, 40, 120, 240 };
  g_autoptr (AcImage) cell = vips_image_new_from_memory (squares, sizeof squares, 2, 2, 1, VIPS_FORMAT_UCHAR);
  g_autoptr (AcImage) pattern = NULL;

  g_assert_cmpint (vips_replicate (cell, &pattern, 200, 200, NULL), ==, 0);
  save (pattern, "pattern.png");

  g_autoptr (Tiled) tiled = tile ("pattern.png");
  assert_colour (tiled, 1, 100, 150, 0x646464);
}

static void
test_long_strip (void)
{
  g_autoptr (AcImage) strip = plain_new (40000, 100, VIPS_INTERPRETATION_B_W, 1, (double[]){ 0x60 });

  save (strip, "strip.png");

  g_autoptr (Tiled) tiled = tile ("strip.png");
  assert_size (tiled, 40000, 100);
  assert_corners (tiled, (guint32[]){ 0x606060, 0x606060, 0x606060, 0x606060 });
}

static void
test_thin_lines_keep_their_colour (void)
{
  g_autoptr (AcImage) card = card_new (64, 64);

  g_assert_cmpint (vips_draw_line (card, (double[]){ 0x38, 0x60, 0xa8 }, 3, 10, 0, 10, 31, NULL), ==, 0);
  save (card, "river.png");

  g_autoptr (Tiled) tiled = tile ("river.png");
  assert_colour (tiled, 0, 10, 12, BLUE);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/tiler/pyramid/odd-sizes", test_odd_sizes);
  g_test_add_func ("/tiler/pyramid/levels-keep-their-edges", test_levels_keep_their_edges);
  g_test_add_func ("/tiler/pyramid/halving-averages", test_halving_averages);
  g_test_add_func ("/tiler/pyramid/long-strip", test_long_strip);
  g_test_add_func ("/tiler/pyramid/thin-lines-keep-their-colour", test_thin_lines_keep_their_colour);
  return harness_run ();
}
