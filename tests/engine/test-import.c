#include "game.h"
#include "office/import.h"

#include <cairo.h>
#include <sys/wait.h>

typedef struct
{
  GCancellable *cancellable;
  double cancel_at, reached;
} Watch;

static void
watch_progress (double fraction, gpointer data)
{
  Watch *watch = data;

  g_assert_cmpfloat (fraction, >=, watch->reached);
  watch->reached = fraction;
  if (fraction >= watch->cancel_at)
    g_cancellable_cancel (watch->cancellable);
}

/* Noise, so that its tiles cannot all be waiting in the pipe when the import is cancelled. */
static char *
write_picture (const Game *game)
{
  char *path = g_build_filename (game->folder, "noise.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1500, 1000);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  for (int i = 0; i < 1500 * 1000; i++)
    pixels[i] = g_test_rand_int ();
  cairo_surface_mark_dirty (surface);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  return path;
}

static AcRequest *
import (const Game *game, Watch *watch, GError **error)
{
  g_autofree char *picture = write_picture (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  watch->cancellable = cancellable;
  return ac_office_import_map (game->path, picture, cancellable, watch_progress, watch, error);
}

static void
test_whole (Game *game)
{
  g_autoptr (GError) error = NULL;
  Watch watch = { .cancel_at = 2 };
  ac_autoboxed AcRequest *request = import (game, &watch, &error);

  g_assert_no_error (error);
  g_assert_cmpfloat (watch.reached, ==, 1);
  g_assert_true (ac_engine_run (game->engine, request, NULL));
  g_assert_true (ac_engine_check (game->engine, NULL));

  g_autoptr (AcView) view = ac_engine_view (game->engine, AC_REFEREE);
  g_assert_cmpint (ac_current_map (view->world)->ground.width_px, ==, 1500);
}

static void
test_cancelled_halfway (Game *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = game_bytes (game);
  Watch watch = { .cancel_at = 0.5 };

  g_assert_null (import (game, &watch, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watch.reached, >=, 0.5);

  g_autoptr (GBytes) after = game_bytes (game);
  g_assert_true (g_bytes_equal (before, after));

  /* No tiler is left, running or unreaped. */
  g_assert_cmpint (waitpid (-1, NULL, WNOHANG), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/import/whole", test_whole);
  game_test ("/import/cancelled-halfway", test_cancelled_halfway);
  return g_test_run ();
}
