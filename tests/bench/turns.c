#include "engine/autoplay.h"
#include "office/files.h"
#include "rules/registry.h"
#include "workloads.h"

#include <glib/gstdio.h>

#define MOST_SEEDS 100

/* Negative if the war ended too soon to be timed. */
static double
time_game (const char *path, int seed)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strdup_printf ("%d", seed);
  const AcSystem *system = ac_systems_find (ac_systems, "syw", &error);
  AcEngine *engine = system ? ac_office_new_sample (path, system, text, &error) : NULL;

  if (!engine)
    give_up ("%s", error->message);
  ac_engine_close (engine);

  gint64 start = g_get_monotonic_time ();
  engine = ac_engine_open (path, ac_systems, &error);
  int played = engine ? ac_engine_autoplay (engine, TURNS_TIMED, &error) : -1;
  if (played < 0)
    give_up ("%s", error->message);
  ac_engine_close (engine);

  double milliseconds = (double) (g_get_monotonic_time () - start) / 1000;
  g_unlink (path);
  return played == TURNS_TIMED ? milliseconds : -1;
}

Workload
turns_workload (const char *name, guint games)
{
  Workload workload = { name, .milliseconds = g_array_new (FALSE, FALSE, sizeof (double)) };
  g_autofree char *path = ac_office_free_path (g_get_home_dir (), name, AC_CAMPAIGN_SUFFIX);

  for (int seed = 1; workload.milliseconds->len < games; seed++)
    {
      if (seed > MOST_SEEDS)
        give_up ("too few wars last %d turns.", TURNS_TIMED);

      double milliseconds = time_game (path, seed);
      if (milliseconds >= 0)
        g_array_append_val (workload.milliseconds, milliseconds);
    }
  return workload;
}
