#include "harness.h"

static void
assert_plain (const char *name, VipsInterpretation interpretation, int bands, const double *values, guint32 expected)
{
  g_autoptr (AcImage) image = plain_new (40, 30, interpretation, bands, values);
  g_autofree char *file = vips_filename_get_filename (name);

  save (image, name);

  g_autoptr (Tiled) tiled = tile (file);
  assert_colour (tiled, 0, 20, 15, expected);
}

static void
assert_card_survives_profile (const char *profile, int depth, const char *name)
{
  g_autoptr (AcImage) card = card_new (300, 200);
  g_autoptr (AcImage) converted = NULL;
  g_autofree char *file = vips_filename_get_filename (name);

  g_assert_cmpint (vips_icc_transform (card, &converted, profile, "input_profile", "srgb", "depth", depth, NULL), ==,
                   0);
  save (converted, name);

  g_autoptr (Tiled) tiled = tile (file);
  assert_card (tiled, 300, 200);
}

static void
test_greyscale (void)
{
  assert_plain ("grey.jpg", VIPS_INTERPRETATION_B_W, 1, (double[]){ 0x60 }, 0x606060);
  assert_plain ("fax.tif[bitdepth=1,compression=ccittfax4]", VIPS_INTERPRETATION_B_W, 1, (double[]){ 255 }, WHITE);
}

static void
test_sixteen_bits (void)
{
  assert_plain ("deep.png[bitdepth=16]", VIPS_INTERPRETATION_RGB16, 3, (double[]){ 0xc800, 0x4000, 0x3800 }, RED);
  assert_plain ("deep.tif", VIPS_INTERPRETATION_GREY16, 1, (double[]){ 0x6000 }, 0x606060);
}

static void
test_cmyk (void)
{
  assert_card_survives_profile ("cmyk", 8, "tagged.jpg[Q=95]");
  assert_card_survives_profile ("cmyk", 8, "untagged.jpg[Q=95,strip]");
  assert_card_survives_profile ("cmyk", 16, "cmyk.tif");
}

/* Taken for sRGB, the card's red would be visibly dull. */
static void
test_wide_gamut (void)
{
  assert_card_survives_profile ("p3", 8, "p3.jpg[Q=95]");
  assert_card_survives_profile ("p3", 16, "p3.png[bitdepth=16]");
}

static void
test_broken_profile (void)
{
  g_autoptr (AcImage) card = card_new (300, 200);
  static const char rubbish[200] = "not a profile";

  vips_image_set_blob_copy (card, VIPS_META_ICC_NAME, rubbish, sizeof rubbish);
  save (card, "broken-profile.jpg[Q=95]");

  g_autoptr (Tiled) tiled = tile ("broken-profile.jpg");
  assert_card (tiled, 300, 200);
}

static void
test_alpha (void)
{
  assert_plain ("clear.png", VIPS_INTERPRETATION_sRGB, 4, (double[]){ 0, 0, 0, 0 }, WHITE);
  assert_plain ("half.webp[lossless]", VIPS_INTERPRETATION_sRGB, 4, (double[]){ 255, 0, 0, 128 }, 0xff7f7f);
  assert_plain ("grey.png", VIPS_INTERPRETATION_B_W, 2, (double[]){ 0, 128 }, 0x7f7f7f);
  assert_plain ("deep.png[bitdepth=16]", VIPS_INTERPRETATION_RGB16, 4, (double[]){ 0, 0, 0xffff, 0x8000 }, 0x7f7fff);
  assert_plain ("deep-grey.png[bitdepth=16]", VIPS_INTERPRETATION_GREY16, 2, (double[]){ 0, 0x8000 }, 0x7f7f7f);
  assert_plain ("ink.tif", VIPS_INTERPRETATION_CMYK, 5, (double[]){ 0, 0, 0, 255, 0 }, WHITE);
}

static void
test_alpha_with_profile (void)
{
  assert_plain ("tagged.png[profile=srgb]", VIPS_INTERPRETATION_sRGB, 4, (double[]){ 0, 0, 255, 128 }, 0x7f7fff);
  assert_plain ("deep.tif[profile=srgb]", VIPS_INTERPRETATION_RGB16, 4, (double[]){ 0, 0, 0xffff, 0x8000 }, 0x7f7fff);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/tiler/colours/greyscale", test_greyscale);
  g_test_add_func ("/tiler/colours/sixteen-bits", test_sixteen_bits);
  g_test_add_func ("/tiler/colours/cmyk", test_cmyk);
  g_test_add_func ("/tiler/colours/wide-gamut", test_wide_gamut);
  g_test_add_func ("/tiler/colours/broken-profile", test_broken_profile);
  g_test_add_func ("/tiler/colours/alpha", test_alpha);
  g_test_add_func ("/tiler/colours/alpha-with-profile", test_alpha_with_profile);
  return harness_run ();
}
