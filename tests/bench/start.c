/* From starting a program to seeing its window, as the X server tells it. */
#include "office/files.h"
#include "rules/registry.h"
#include "workloads.h"

#include <gdk/x11/gdkx.h>

#define LAUNCHES 15
#define POLL_MICROSECONDS 2000
#define PATIENCE_MILLISECONDS 60000

/* A row of pixels in the middle of either window, which in Acetate's lies wholly on the map. */
#define ROW_X 600
#define ROW_Y 500
#define ROW_WIDTH 400

/* More than a blank sheet or a line of text has. */
#define COLOURS_OF_A_MAP 100

/* Black is not counted, since the bare screen is. */
static guint
count_colours (void)
{
  Display *display = GDK_DISPLAY_XDISPLAY (gdk_display_get_default ());
  XImage *row = XGetImage (display, DefaultRootWindow (display), ROW_X, ROW_Y, ROW_WIDTH, 1, AllPlanes, ZPixmap);
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);

  if (!row)
    give_up ("the screen cannot be read.");
  for (int x = 0; x < ROW_WIDTH; x++)
    if (XGetPixel (row, x, 0) & 0xffffff)
      g_hash_table_add (colours, GUINT_TO_POINTER (XGetPixel (row, x, 0)));
  XDestroyImage (row);
  return g_hash_table_size (colours);
}

static bool
wait_for_colours (guint least, guint most)
{
  for (gint64 start = g_get_monotonic_time (); milliseconds_since (start) < PATIENCE_MILLISECONDS;
       g_usleep (POLL_MICROSECONDS))
    {
      guint count = count_colours ();

      if (count >= least && count <= most)
        return true;
    }
  return false;
}

static double
time_launch (const char *program, const char *argument, guint colours)
{
  g_autoptr (GError) error = NULL;

  if (!wait_for_colours (0, 0))
    give_up ("the screen is not bare.");

  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, program, argument, NULL);
  if (!process)
    give_up ("%s", error->message);

  bool seen = wait_for_colours (colours, G_MAXUINT);
  double milliseconds = milliseconds_since (start);

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  if (!seen)
    give_up ("%s did not show its window.", program);
  return milliseconds;
}

void
measure_start (void)
{
  g_autofree char *path = ac_office_free_path (g_get_home_dir (), "start", AC_CAMPAIGN_SUFFIX);
  g_autoptr (GError) error = NULL;
  AcEngine *engine = ac_office_new_sample (path, ac_systems_find (ac_systems, "asl", NULL), "1", &error);
  Workload acetate = workload_make ("start", NULL, NULL, NULL);
  Workload empty = workload_make ("empty", NULL, NULL, NULL);

  if (!engine)
    give_up ("%s", error->message);
  ac_engine_close (engine);
  for (int i = 0; i < LAUNCHES; i++)
    {
      workload_add (&empty, time_launch (EMPTY_WINDOW_PROGRAM, NULL, 1));
      workload_add (&acetate, time_launch (ACETATE_PROGRAM, path, COLOURS_OF_A_MAP));
    }
  note_ratio ("start", workload_percentile (&acetate, MEDIAN), workload_percentile (&empty, MEDIAN), 2);
}
