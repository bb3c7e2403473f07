#include "harness.h"

#include <glib/gstdio.h>
#include <signal.h>

static void
assert_wrong_usage (const char *argument, const char *another)
{
  g_autoptr (GBytes) output = NULL;
  g_autofree char *message = NULL;

  g_assert_cmpint (run_tiler (argument, another, &output, &message), ==, 2);
  g_assert_true (g_str_has_prefix (message, "Usage:"));
  g_assert_cmpint (g_bytes_get_size (output), ==, 0);
}

static void
test_usage (void)
{
  assert_wrong_usage (NULL, NULL);
  assert_wrong_usage ("one.png", "two.png");
}

static void
test_awkward_names (void)
{
  static const char *const names[] = { "Königgrätz 地図.png", "map.png[x]", "-map %s\n.png", "Latin-1 \xe9.png" };
  g_autoptr (AcImage) card = card_new (64, 64);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      save (card, "card.png");
      g_assert_no_errno (g_rename ("card.png", names[i]));

      g_autoptr (Tiled) tiled = tile (names[i]);
      assert_card (tiled, 64, 64);
    }
}

static void
save_noise (const char *name)
{
  g_autoptr (AcImage) noise = noise_new (2100, 1600);

  save (noise, name);
}

static void
test_same_bytes_every_time (void)
{
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;
  g_autofree char *first_message = NULL;
  g_autofree char *second_message = NULL;

  save_noise ("noise.jpg");
  g_assert_cmpint (run_tiler ("noise.jpg", NULL, &first, &first_message), ==, 0);
  g_assert_cmpint (run_tiler ("noise.jpg", NULL, &second, &second_message), ==, 0);
  g_assert_true (g_bytes_equal (first, second));
}

static void
test_reader_goes_away (void)
{
  char header[16];
  gsize length = 0;

  save_noise ("noise.jpg");

  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                                      NULL, g_getenv ("ACETATE_TILER"), "noise.jpg", NULL);
  GInputStream *tiles = g_subprocess_get_stdout_pipe (process);
  g_assert_true (g_input_stream_read_all (tiles, header, sizeof header, &length, NULL, NULL));
  g_assert_cmpint (length, ==, sizeof header);
  g_assert_true (g_input_stream_close (tiles, NULL, NULL));

  g_assert_cmpint (g_input_stream_read (g_subprocess_get_stderr_pipe (process), header, 1, NULL, NULL), ==, 0);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGPIPE);
}

static void
test_full_disk (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *message = NULL;

  if (!g_file_test ("/dev/full", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("There is no /dev/full");
      return;
    }
  save_noise ("noise.jpg");
  g_subprocess_launcher_set_stdout_file_path (launcher, "/dev/full");

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("ACETATE_TILER"), "noise.jpg", NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &message, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);
  g_assert_true (g_str_has_prefix (message, "The map’s tiles cannot be written"));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/tiler/process/usage", test_usage);
  g_test_add_func ("/tiler/process/awkward-names", test_awkward_names);
  g_test_add_func ("/tiler/process/same-bytes-every-time", test_same_bytes_every_time);
  g_test_add_func ("/tiler/process/reader-goes-away", test_reader_goes_away);
  g_test_add_func ("/tiler/process/full-disk", test_full_disk);
  return harness_run ();
}
