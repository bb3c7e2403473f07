#include "harness.h"

#include <string.h>
#include <sys/stat.h>

static void
test_not_files (void)
{
  assert_refused ("missing.png", "does not exist");
  assert_refused (".", "folder");
  g_assert_no_errno (mkfifo ("pipe.png", 0600));
  assert_refused ("pipe.png", "pipe");
}

static void
test_not_pictures (void)
{
  save_bytes ("empty.png", "", 0);
  assert_refused ("empty.png", "empty");
  save_bytes ("text.png", "Dear Sir, the map is in the post.\n", -1);
  assert_refused ("text.png", "not a JPEG");
  save_bytes ("page.png", "<!DOCTYPE html><html><svg/>Please log in.</html>", -1);
  assert_refused ("page.png", "not a JPEG");
}

static void
test_other_formats (void)
{
  static const char *const names[] = { "card.ppm", "card.v", "card.gif" };
  g_autoptr (AcImage) card = card_new (40, 30);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      save (card, names[i]);
      assert_refused (names[i], "not a JPEG");
    }
}

static void
assert_truncations_refused (const char *file, const char *cause)
{
  g_autoptr (GBytes) whole = load_bytes (file);
  gssize length = (gssize) g_bytes_get_size (whole);
  const gssize cuts[] = { 20, length / 2, length - length / 50 - 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (cuts); i++)
    {
      save_bytes (file, g_bytes_get_data (whole, NULL), cuts[i]);
      assert_refused (file, cause);
    }
}

static void
test_truncated_rasters (void)
{
  static const char *const cases[][2] = {
    { "baseline.jpg", "JPEG file is damaged" }, { "progressive.jpg[interlace]", "JPEG file is damaged" },
    { "plain.png", "PNG file is damaged" },     { "interlaced.png[interlace]", "PNG file is damaged" },
    { "strips.tif", "TIFF file is damaged" },   { "lossy.webp", "WebP file is damaged" },
  };
  g_autoptr (AcImage) noise = noise_new (300, 600);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *file = vips_filename_get_filename (cases[i][0]);

      save (noise, cases[i][0]);
      assert_truncations_refused (file, cases[i][1]);
    }
}

static void
test_truncated_drawings (void)
{
  save_pdf ("cut.pdf");
  assert_truncations_refused ("cut.pdf", "PDF file is damaged");
  save_bytes ("cut.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect/></svg>", -1);
  assert_truncations_refused ("cut.svg", "SVG file is damaged");
}

static void
test_hole_in_the_middle (void)
{
  static const char *const names[] = { "hole.jpg", "hole.png", "hole.tif[compression=deflate]",
                                       "tiled.tif[compression=deflate,tile]" };
  g_autoptr (AcImage) noise = noise_new (300, 600);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *file = vips_filename_get_filename (names[i]);

      save (noise, names[i]);

      g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (load_bytes (file));
      memset (bytes->data + bytes->len / 2, 0xff, bytes->len / 4);
      save_bytes (file, bytes->data, bytes->len);
      assert_refused (file, "damaged");
    }
}

static guint32
png_checksum (const guint8 *data, gsize length)
{
  guint32 crc = G_MAXUINT32;

  for (gsize i = 0; i < length; i++)
    {
      crc ^= data[i];
      for (int bit = 0; bit < 8; bit++)
        crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  return ~crc;
}

static void
save_png_claiming (const char *name, guint32 width, guint32 height)
{
  enum
  {
    CHUNK_TYPE = 12,
    SIZE = 16,
    CHECKSUM = 29
  };
  g_autoptr (AcImage) card = card_new (8, 8);
  guint32 size[] = { GUINT32_TO_BE (width), GUINT32_TO_BE (height) };

  save (card, name);

  g_autoptr (GByteArray) png = g_bytes_unref_to_array (load_bytes (name));
  memcpy (png->data + SIZE, size, sizeof size);

  guint32 checksum = g_htonl (png_checksum (png->data + CHUNK_TYPE, CHECKSUM - CHUNK_TYPE));
  memcpy (png->data + CHECKSUM, &checksum, sizeof checksum);
  save_bytes (name, png->data, png->len);
}

static void
test_lying_header (void)
{
  save_png_claiming ("liar.png", 200000, 200000);
  assert_refused ("liar.png", "too large: it is 200000 × 200000");
  save_png_claiming ("liar.png", 40000, 25001);
  assert_refused ("liar.png", "too large");
  save_png_claiming ("liar.png", 100001, 1);
  assert_refused ("liar.png", "too large");

  /* This size is allowed, so the lie is found by decoding. */
  save_png_claiming ("liar.png", 32000, 20000);
  assert_refused ("liar.png", "damaged");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/tiler/refusals/not-files", test_not_files);
  g_test_add_func ("/tiler/refusals/not-pictures", test_not_pictures);
  g_test_add_func ("/tiler/refusals/other-formats", test_other_formats);
  g_test_add_func ("/tiler/refusals/truncated-rasters", test_truncated_rasters);
  g_test_add_func ("/tiler/refusals/truncated-drawings", test_truncated_drawings);
  g_test_add_func ("/tiler/refusals/hole-in-the-middle", test_hole_in_the_middle);
  g_test_add_func ("/tiler/refusals/lying-header", test_lying_header);
  return harness_run ();
}
