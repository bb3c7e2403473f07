#include "harness.h"

#include <glib/gstdio.h>

static void
test_rasters_by_content (void)
{
  static const char *const names[] = {
    "card.jpg[Q=95]",
    "card.jpg[Q=95,interlace]",
    "card.png",
    "card.png[interlace]",
    "card.png[palette]",
    "card.tif",
    "card.tif[compression=lzw,tile]",
    "card.tif[compression=jpeg,Q=90]",
    "card.tif[bigtiff]",
    "card.webp[Q=95]",
    "card.webp[lossless]",
  };
  g_autoptr (AcImage) card = card_new (600, 400);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *file = vips_filename_get_filename (names[i]);

      save (card, names[i]);
      g_assert_no_errno (g_rename (file, "misnamed.pdf"));

      g_autoptr (Tiled) tiled = tile ("misnamed.pdf");
      assert_card (tiled, 600, 400);
    }
}

static void
save_oriented (VipsImage *image, int orientation, const char *name)
{
  g_autoptr (AcImage) tagged = NULL;

  g_assert_cmpint (vips_copy (image, &tagged, NULL), ==, 0);
  vips_image_set_int (tagged, VIPS_META_ORIENTATION, orientation);
  save (tagged, name);
}

static void
test_exif_orientations (void)
{
  /* From the standard's table of the sides on which the first stored row and column are shown. */
  static const guint32 corners[][4] = {
    [1] = { RED, GREEN, BLUE, YELLOW }, /* Top, left. */
    [2] = { GREEN, RED, YELLOW, BLUE }, /* Top, right. */
    [3] = { YELLOW, BLUE, GREEN, RED }, /* Bottom, right. */
    [4] = { BLUE, YELLOW, RED, GREEN }, /* Bottom, left. */
    [5] = { RED, BLUE, GREEN, YELLOW }, /* Left, top. */
    [6] = { BLUE, RED, YELLOW, GREEN }, /* Right, top. */
    [7] = { YELLOW, GREEN, BLUE, RED }, /* Right, bottom. */
    [8] = { GREEN, YELLOW, RED, BLUE }, /* Left, bottom. */
  };
  g_autoptr (AcImage) card = card_new (701, 523);

  for (int orientation = 1; orientation <= 8; orientation++)
    {
      save_oriented (card, orientation, "turned.jpg[Q=95]");

      g_autoptr (Tiled) tiled = tile ("turned.jpg");
      assert_size (tiled, orientation < 5 ? 701 : 523, orientation < 5 ? 523 : 701);
      assert_corners (tiled, corners[orientation]);
    }
}

/* Noise shows a slip of one pixel, at any level, which plain corners would hide. */
static void
test_turned_equals_upright (void)
{
  g_autoptr (AcImage) noise = noise_new (523, 777);
  g_autoptr (AcImage) sideways = NULL;
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer jpeg = NULL;

  g_assert_cmpint (vips_rot90 (noise, &sideways, NULL), ==, 0);
  save (sideways, "upright.tif");
  save_oriented (noise, 6, "turned.tif");

  g_autoptr (Tiled) upright = tile ("upright.tif");
  g_autoptr (Tiled) turned = tile ("turned.tif");
  assert_resembles (turned, sideways);
  g_hash_table_iter_init (&iter, upright->tiles);
  while (g_hash_table_iter_next (&iter, &key, &jpeg))
    g_assert_true (g_bytes_equal (jpeg, g_hash_table_lookup (turned->tiles, key)));
}

/* libjpeg warns of the stray bytes, but the picture is whole. */
static void
test_untidy_jpeg (void)
{
  g_autoptr (AcImage) card = card_new (300, 200);

  save (card, "untidy.jpg[Q=95]");

  g_autoptr (GByteArray) jpeg = g_bytes_unref_to_array (load_bytes ("untidy.jpg"));
  static const guint8 start[] = { 0xff, 0xd8, 0xff, 0xfe, 0, 2, 'x', 'x' };
  g_byte_array_prepend (g_byte_array_remove_range (jpeg, 0, 2), start, sizeof start);
  save_bytes ("untidy.jpg", jpeg->data, jpeg->len);

  g_autoptr (Tiled) tiled = tile ("untidy.jpg");
  assert_card (tiled, 300, 200);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/tiler/formats/rasters-by-content", test_rasters_by_content);
  g_test_add_func ("/tiler/formats/exif-orientations", test_exif_orientations);
  g_test_add_func ("/tiler/formats/turned-equals-upright", test_turned_equals_upright);
  g_test_add_func ("/tiler/formats/untidy-jpeg", test_untidy_jpeg);
  return harness_run ();
}
