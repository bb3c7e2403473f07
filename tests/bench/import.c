/* Importing a large scan from the command line, against libvips' own tiler. */
#include "office/files.h"
#include "workloads.h"

#include <glib/gstdio.h>

#define SCAN_SIZE "12000"
#define RUNS 5
#define POLL_MICROSECONDS 2000

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static GSubprocess *
start (const char *const *words)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process = g_subprocess_newv (words, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);

  if (!process)
    give_up ("%s", error->message);
  return process;
}

static void
finish (GSubprocess *process, const char *program)
{
  g_autoptr (GError) error = NULL;

  if (!g_subprocess_wait_check (process, NULL, &error))
    give_up ("%s: %s", program, error->message);
  g_object_unref (process);
}

/* Gives the milliseconds that it took. */
static double
run (const char *const *words)
{
  gint64 began = g_get_monotonic_time ();

  finish (start (words), words[0]);
  return milliseconds_since (began);
}

static char *
free_path (const char *suffix)
{
  return ac_office_free_path (g_get_home_dir (), "import", suffix);
}

/* The sample's tiles are repeated a little out of step, so that their blocks are not the new picture's. */
static char *
make_scan (void)
{
  g_autoptr (GPtrArray) tiles = read_sample_tiles ();
  g_autoptr (GString) paths = g_string_new (NULL);
  g_autofree char *patch = free_path (".v");
  char *scan = free_path (".jpg");
  g_autofree char *target = g_strconcat (scan, "[Q=85]", NULL);

  for (guint i = 0; i < tiles->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/tile-%u.jpg", g_get_home_dir (), i);
      GBytes *jpeg = tiles->pdata[i];

      if (!g_file_set_contents_full (path, g_bytes_get_data (jpeg, NULL), (gssize) g_bytes_get_size (jpeg),
                                     G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        give_up ("there is no room for the scan.");
      g_string_append_printf (paths, "%s ", path);
    }
  run (WORDS ("vips", "arrayjoin", paths->str, patch));
  run (WORDS ("vips", "embed", patch, target, "3", "5", SCAN_SIZE, SCAN_SIZE, "--extend", "repeat"));
  return scan;
}

const char *
large_scan (void)
{
  static char *scan;

  if (!scan)
    scan = make_scan ();
  return scan;
}

static char *
new_campaign (void)
{
  char *path = free_path (AC_CAMPAIGN_SUFFIX);

  run (WORDS (CLI_PROGRAM, "new", path, "--system", "free"));
  return path;
}

/* 0 once the process has ended. */
static double
peak_megabytes_of (const char *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/status", process);
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents (path, &status, NULL, NULL) ? strstr (status, "VmHWM:") : NULL;

  return line ? g_ascii_strtod (line + strlen ("VmHWM:"), NULL) * 1024 / 1e6 : 0;
}

static double
peak_megabytes_of_child (const char *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/task/%s/children", process, process);
  g_autofree char *children = NULL;

  return g_file_get_contents (path, &children, NULL, NULL) && *g_strstrip (children) ? peak_megabytes_of (children) : 0;
}

/* The command's peak and its tiler's, added. The kernel's own count would give only the greater, or else ours. */
static double
megabytes_to_import (const char *scan)
{
  g_autofree char *campaign = new_campaign ();
  GSubprocess *process = start (WORDS (CLI_PROGRAM, "import", campaign, "map", scan));
  g_autofree char *id = g_strdup (g_subprocess_get_identifier (process));
  double command = 0;
  double tiler = 0;

  for (double now; id && (now = peak_megabytes_of (id)) > 0; g_usleep (POLL_MICROSECONDS))
    {
      double child = peak_megabytes_of_child (id);

      command = now;
      tiler = MAX (tiler, child);
    }
  finish (process, CLI_PROGRAM);
  if (tiler == 0)
    give_up ("the tiler's memory cannot be read.");
  return command + tiler;
}

/* The same tiles as ours: no overlap, no chroma subsampling, and no level smaller than one tile. */
static double
time_vips (const char *scan)
{
  g_autofree char *folder = free_path ("");
  g_autofree char *name = g_build_filename (folder, "scan", NULL);

  g_mkdir (folder, 0700);
  return run (WORDS ("vips", "dzsave", scan, name, "--tile-size", "256", "--overlap", "0", "--depth", "onetile",
                     "--suffix", ".jpg[Q=85,subsample-mode=off]"));
}

void
measure_import (void)
{
  const char *scan = large_scan ();
  double megabytes = megabytes_to_import (scan);
  Workload acetate = workload_make ("import", NULL, NULL, NULL);
  Workload vips = workload_make ("vips", NULL, NULL, NULL);

  for (int i = 0; i < RUNS; i++)
    {
      g_autofree char *campaign = new_campaign ();

      workload_add (&vips, time_vips (scan));
      workload_add (&acetate, run (WORDS (CLI_PROGRAM, "import", campaign, "map", scan)));
    }
  note_ratio ("import", workload_percentile (&acetate, MEDIAN), workload_percentile (&vips, MEDIAN), 0.7);
  note_figure ("memory_import", megabytes, "MB", 150);
}
