#include "harness.h"

#include <glib/gstdio.h>
#include <string.h>

/* Room for JPEG's losses, out of 255. */
#define TOLERANCE 10

static char *scratch;

void
harness_init (int *argc, char ***argv)
{
  g_assert_cmpint (VIPS_INIT ((*argv)[0]), ==, 0);
  vips_cache_set_max (0);
  g_test_init (argc, argv, NULL);

  g_assert_nonnull (g_getenv ("ACETATE_TILER"));
  scratch = g_dir_make_tmp ("acetate-tiler-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  g_assert_no_errno (g_chdir (scratch));
}

int
harness_run (void)
{
  int status = g_test_run ();
  g_autoptr (GDir) folder = g_dir_open (scratch, 0, NULL);

  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    g_remove (name);
  g_rmdir (scratch);
  return status;
}

static VipsImage *
image_take_pixels (guint8 *pixels, int width, int height)
{
  VipsImage *image =
      vips_image_new_from_memory_copy (pixels, (gsize) width * height * 3, width, height, 3, VIPS_FORMAT_UCHAR);

  g_free (pixels);
  image->Type = VIPS_INTERPRETATION_sRGB;
  return image;
}

static int
channel (guint32 colour, int band)
{
  return (int) (colour >> (16 - 8 * band)) & 0xff;
}

VipsImage *
card_new (int width, int height)
{
  static const guint32 colours[2][2] = { { RED, GREEN }, { BLUE, YELLOW } };
  guint8 *pixels = g_malloc_n ((gsize) width * height, 3);
  guint8 *next = pixels;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      for (int band = 0; band < 3; band++)
        *next++ = channel (colours[2 * y >= height][2 * x >= width], band);
  return image_take_pixels (pixels, width, height);
}

VipsImage *
noise_new (int width, int height)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1757);
  guint8 *pixels = g_malloc_n ((gsize) width * height, 3);

  for (gsize i = 0; i < (gsize) width * height; i++)
    memset (pixels + 3 * i, g_rand_int_range (random, 0, 256), 3);
  return image_take_pixels (pixels, width, height);
}

VipsImage *
plain_new (int width, int height, VipsInterpretation interpretation, int bands, const double *values)
{
  bool deep = interpretation == VIPS_INTERPRETATION_RGB16 || interpretation == VIPS_INTERPRETATION_GREY16;
  g_autoptr (AcImage) black = NULL;
  g_autoptr (AcImage) model = NULL;
  g_autoptr (AcImage) filled = NULL;
  VipsImage *plain = NULL;

  g_assert_cmpint (vips_black (&black, width, height, NULL), ==, 0);
  g_assert_cmpint (vips_cast (black, &model, deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR, NULL), ==, 0);
  filled = vips_image_new_from_image (model, values, bands);
  g_assert_cmpint (vips_copy (filled, &plain, "interpretation", interpretation, NULL), ==, 0);
  return plain;
}

void
save (VipsImage *image, const char *name)
{
  if (vips_image_write_to_file (image, name, NULL) != 0)
    g_error ("%s: %s", name, vips_error_buffer ());
}

void
save_bytes (const char *name, const void *data, gssize length)
{
  g_assert_true (g_file_set_contents_full (name, data, length, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

GBytes *
load_bytes (const char *name)
{
  char *data = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (name, &data, &length, NULL));
  return g_bytes_new_take (data, length);
}

static char *
pdf_stream (const char *content)
{
  return g_strdup_printf ("<< /Length %zu >>\nstream\n%s\nendstream", strlen (content), content);
}

void
save_pdf (const char *name)
{
  g_autofree char *card = pdf_stream (".784 .251 .220 rg 0 150 200 150 re f .282 .627 .314 rg 200 150 200 150 re f "
                                      ".220 .376 .659 rg 0 0 200 150 re f .910 .816 .314 rg 200 0 200 150 re f");
  g_autofree char *black = pdf_stream ("0 0 400 300 re f");
  const char *objects[] = {
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R 4 0 R] /Count 2 /MediaBox [0 0 400 300] >>",
    "<< /Type /Page /Parent 2 0 R /Contents 5 0 R >>",
    "<< /Type /Page /Parent 2 0 R /Contents 6 0 R >>",
    card,
    black,
  };
  g_autoptr (GString) pdf = g_string_new ("%PDF-1.4\n");
  g_autoptr (GString) index = g_string_new ("xref\n0 7\n0000000000 65535 f \n");

  for (gsize i = 0; i < G_N_ELEMENTS (objects); i++)
    {
      g_string_append_printf (index, "%010zu 00000 n \n", pdf->len);
      g_string_append_printf (pdf, "%zu 0 obj\n%s\nendobj\n", i + 1, objects[i]);
    }
  g_string_append_printf (pdf, "%strailer\n<< /Size 7 /Root 1 0 R >>\nstartxref\n%zu\n%%%%EOF\n", index->str, pdf->len);
  save_bytes (name, pdf->str, -1);
}

int
run_tiler (const char *argument, const char *another, GBytes **output, char **message)
{
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                                      NULL, g_getenv ("ACETATE_TILER"), argument, another, NULL);
  g_autoptr (GBytes) errors = NULL;

  g_assert_nonnull (process);
  g_assert_true (g_subprocess_communicate (process, NULL, NULL, output, &errors, NULL));
  *message = g_bytes_get_size (errors) > 0 ? g_strndup (g_bytes_get_data (errors, NULL), g_bytes_get_size (errors))
                                           : g_strdup ("");
  if (!g_subprocess_get_if_exited (process))
    g_error ("The tiler crashed: %s", *message);
  return g_subprocess_get_exit_status (process);
}

void
tiled_free (Tiled *tiled)
{
  g_hash_table_unref (tiled->tiles);
  g_free (tiled);
}

static char *
tile_key (AcTileAddress address)
{
  return g_strdup_printf ("%d/%d/%d", address.level, address.column, address.row);
}

/* Gives NULL if the stream is incomplete. */
static Tiled *
read_stream (GBytes *output)
{
  gsize length = 0;
  const void *data = g_bytes_get_data (output, &length);
  g_autoptr (FILE) stream = length > 0 ? fmemopen ((void *) data, length, "r") : NULL;
  g_autoptr (GHashTable) tiles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  Tiled tiled = { 0 };
  AcTileAddress address;
  GBytes *jpeg = NULL;

  if (stream == NULL || !ac_tile_stream_read_header (stream, &tiled.width, &tiled.height, NULL))
    return NULL;
  while (ac_tile_stream_read_tile (stream, &address, &jpeg, NULL))
    {
      if (jpeg == NULL)
        {
          g_assert_cmpint (fgetc (stream), ==, EOF);
          tiled.tiles = g_steal_pointer (&tiles);
          return g_memdup2 (&tiled, sizeof tiled);
        }
      g_assert_true (g_hash_table_insert (tiles, tile_key (address), jpeg));
    }
  return NULL;
}

static VipsImage *
decode_tile (const Tiled *tiled, AcTileAddress address)
{
  g_autofree char *key = tile_key (address);
  GBytes *jpeg = g_hash_table_lookup (tiled->tiles, key);
  VipsImage *image = NULL;

  g_assert_nonnull (jpeg);
  g_assert_cmpint (vips_jpegload_buffer ((void *) g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg), &image, NULL),
                   ==, 0);
  g_assert_cmpint (image->Bands, ==, 3);
  return image;
}

static int
at_level (int side, int level)
{
  return (side + (1 << level) - 1) >> level;
}

static void
assert_level_is_complete (const Tiled *tiled, int level)
{
  int width = at_level (tiled->width, level);
  int height = at_level (tiled->height, level);

  for (int top = 0; top < height; top += AC_TILE_SIZE)
    for (int left = 0; left < width; left += AC_TILE_SIZE)
      {
        g_autoptr (AcImage) image =
            decode_tile (tiled, (AcTileAddress){ level, left / AC_TILE_SIZE, top / AC_TILE_SIZE });

        g_assert_cmpint (image->Xsize, ==, MIN (AC_TILE_SIZE, width - left));
        g_assert_cmpint (image->Ysize, ==, MIN (AC_TILE_SIZE, height - top));
      }
}

Tiled *
tile (const char *path)
{
  g_autoptr (GBytes) output = NULL;
  g_autofree char *message = NULL;
  int status = run_tiler (path, NULL, &output, &message);

  g_autofree char *name = g_filename_display_name (path);
  g_test_message ("Tiling %s", name);
  g_assert_cmpstr (message, ==, "");
  g_assert_cmpint (status, ==, 0);

  Tiled *tiled = read_stream (output);
  g_assert_nonnull (tiled);
  g_assert_cmpint (g_hash_table_size (tiled->tiles), ==, ac_tile_count (tiled->width, tiled->height));
  for (int level = 0; level < ac_tile_level_count (tiled->width, tiled->height); level++)
    assert_level_is_complete (tiled, level);
  return tiled;
}

void
assert_refused (const char *path, const char *cause)
{
  g_autoptr (GBytes) output = NULL;
  g_autofree char *message = NULL;
  int status = run_tiler (path, NULL, &output, &message);
  g_autoptr (Tiled) tiled = read_stream (output);

  if (status != 1 || strstr (message, cause) == NULL)
    g_error ("%s: expected “%s”, but got status %d and “%s”", path, cause, status, message);
  g_assert_cmpstr (strchr (message, '\n'), ==, "\n");
  g_assert_null (tiled);
}

void
assert_size (const Tiled *tiled, int width, int height)
{
  g_assert_cmpint (tiled->width, ==, width);
  g_assert_cmpint (tiled->height, ==, height);
}

void
assert_colour (const Tiled *tiled, int level, int x, int y, guint32 expected)
{
  g_autoptr (AcImage) image = decode_tile (tiled, (AcTileAddress){ level, x / AC_TILE_SIZE, y / AC_TILE_SIZE });

  g_assert_cmpint (vips_image_wio_input (image), ==, 0);

  const guint8 *pixel = VIPS_IMAGE_ADDR (image, x % AC_TILE_SIZE, y % AC_TILE_SIZE);
  for (int band = 0; band < 3; band++)
    if (ABS (pixel[band] - channel (expected, band)) > TOLERANCE)
      g_error ("Level %d at %d, %d is %02x%02x%02x, not %06x", level, x, y, pixel[0], pixel[1], pixel[2], expected);
}

void
assert_corners (const Tiled *tiled, const guint32 expected[4])
{
  for (int level = 0; level < ac_tile_level_count (tiled->width, tiled->height); level++)
    {
      int right = at_level (tiled->width, level) - 1;
      int bottom = at_level (tiled->height, level) - 1;

      for (int corner = 0; corner < 4; corner++)
        assert_colour (tiled, level, corner % 2 * right, corner / 2 * bottom, expected[corner]);
    }
}

void
assert_card (const Tiled *tiled, int width, int height)
{
  assert_size (tiled, width, height);
  assert_corners (tiled, (guint32[]){ RED, GREEN, BLUE, YELLOW });
}

static double
mean_difference (VipsImage *tile_image, VipsImage *whole, int left, int top)
{
  g_autoptr (AcImage) part = NULL;
  g_autoptr (AcImage) difference = NULL;
  g_autoptr (AcImage) distance = NULL;
  double mean = 0;

  if (vips_crop (whole, &part, left, top, tile_image->Xsize, tile_image->Ysize, NULL) != 0
      || vips_subtract (tile_image, part, &difference, NULL) != 0 || vips_abs (difference, &distance, NULL) != 0
      || vips_avg (distance, &mean, NULL) != 0)
    g_error ("%s", vips_error_buffer ());
  return mean;
}

void
assert_resembles (const Tiled *tiled, VipsImage *expected)
{
  assert_size (tiled, expected->Xsize, expected->Ysize);
  for (int top = 0; top < tiled->height; top += AC_TILE_SIZE)
    for (int left = 0; left < tiled->width; left += AC_TILE_SIZE)
      {
        g_autoptr (AcImage) image = decode_tile (tiled, (AcTileAddress){ 0, left / AC_TILE_SIZE, top / AC_TILE_SIZE });

        g_assert_cmpfloat (mean_difference (image, expected, left, top), <, TOLERANCE);
      }
}
