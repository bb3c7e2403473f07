/* Measures the window against baselines in the same run, and the engine against the clock. build-aux/bench gives it a
 * screen and a home of its own. */
#include "app/window/application.h"
#include "workloads.h"

#include <stdio.h>

/* Short rounds, taken in turn, let other work on the machine slow every workload alike. */
#define ROUNDS 20
#define FRAMES_A_ROUND 30

#define GAMES 11
#define DISPATCH_RUNS 3

#define MEDIAN 50
#define NO_BUDGET 0

enum
{
  PAN,
  FLOOR,
  MAP_FLOOR,
  N_WORKLOADS
};

/* A percentile of one workload's frames, over the median of another's. */
typedef struct
{
  const char *key;
  int workload;
  guint percent;
  int baseline;
  double budget;
} Ratio;

static const Ratio ratios[] = {
  { "pan", PAN, MEDIAN, FLOOR, 2 },
  { "pan_p95", PAN, 95, FLOOR, NO_BUDGET },
  { "pan_map", PAN, MEDIAN, MAP_FLOOR, NO_BUDGET },
};

/* Work with no window, which is measured against the clock. */
typedef struct
{
  const char *key;
  const char *what;
  Workload (*run) (const char *name, guint times);
  guint times;
  double budget, seconds;
} Job;

static Job jobs[] = {
  { "turns", "ten turns of the Seven Years War sample", turns_workload, GAMES, 1 },
  { "dispatches", "dispatches for twelve ASL players", asl_dispatches_workload, DISPATCH_RUNS, 5 },
  { "grid_post", "dispatches for twelve Seven Years War players", syw_dispatches_workload, DISPATCH_RUNS, 5 },
};

static double
ratio_value (const Ratio *ratio, Workload *workloads)
{
  return workload_percentile (&workloads[ratio->workload], ratio->percent)
         / workload_percentile (&workloads[ratio->baseline], MEDIAN);
}

static void
print_text (Workload *workloads)
{
  printf ("%-10s %9s %7s %10s %8s\n", "Workload", "Pixels", "Frames", "Median ms", "95th ms");
  for (Workload *workload = workloads; workload < workloads + N_WORKLOADS; workload++)
    printf ("%-10s %4dx%-4d %7u %10.2f %8.2f\n", workload->name, workload->width, workload->height,
            workload->milliseconds->len, workload_percentile (workload, MEDIAN), workload_percentile (workload, 95));
  putchar ('\n');
  for (const Ratio *ratio = ratios; ratio < ratios + G_N_ELEMENTS (ratios); ratio++)
    {
      printf ("%-10s %5.2f times the median of %s", ratio->key, ratio_value (ratio, workloads),
              workloads[ratio->baseline].name);
      if (ratio->budget != NO_BUDGET)
        printf (" (at most %g)", ratio->budget);
      putchar ('\n');
    }
  for (Job *job = jobs; job < jobs + G_N_ELEMENTS (jobs); job++)
    printf ("%-10s %5.2f seconds for %s (at most %g)\n", job->key, job->seconds, job->what, job->budget);
}

static void
print_json (Workload *workloads)
{
  puts ("{");
  for (const Ratio *ratio = ratios; ratio < ratios + G_N_ELEMENTS (ratios); ratio++)
    printf ("  \"%s\": %.3f,\n", ratio->key, ratio_value (ratio, workloads));
  for (Job *job = jobs; job < jobs + G_N_ELEMENTS (jobs); job++)
    printf ("  \"%s\": %.3f,\n", job->key, job->seconds);
  puts ("  \"milliseconds\": {");
  for (int i = 0; i < N_WORKLOADS; i++)
    printf ("    \"%s\": { \"median\": %.2f, \"p95\": %.2f }%s\n", workloads[i].name,
            workload_percentile (&workloads[i], MEDIAN), workload_percentile (&workloads[i], 95),
            i + 1 < N_WORKLOADS ? "," : "");
  puts ("  }\n}");
}

static bool
check_budgets (Workload *workloads)
{
  bool met = true;

  for (Job *job = jobs; job < jobs + G_N_ELEMENTS (jobs); job++)
    if (job->seconds > job->budget)
      {
        g_printerr ("%s is over its budget of %g.\n", job->key, job->budget);
        met = false;
      }
  for (const Ratio *ratio = ratios; ratio < ratios + G_N_ELEMENTS (ratios); ratio++)
    if (ratio->budget != NO_BUDGET && ratio_value (ratio, workloads) > ratio->budget)
      {
        g_printerr ("%s is over its budget of %g.\n", ratio->key, ratio->budget);
        met = false;
      }
  return met;
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = ac_application_new ();
  g_autoptr (GError) error = NULL;
  Workload workloads[N_WORKLOADS];

  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    give_up ("%s", error->message);

  for (Job *job = jobs; job < jobs + G_N_ELEMENTS (jobs); job++)
    {
      Workload timed = job->run (job->key, job->times);
      job->seconds = workload_percentile (&timed, MEDIAN) / 1000;
    }

  workloads[PAN] = pan_workload ("pan", GTK_APPLICATION (application));
  workloads[FLOOR] = floor_workload ("floor", SCREEN_WIDTH, SCREEN_HEIGHT);
  workloads[MAP_FLOOR] = floor_workload ("map_floor", workloads[PAN].width, workloads[PAN].height);
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < N_WORKLOADS; i++)
      workload_run (&workloads[i], FRAMES_A_ROUND);

  if (g_strcmp0 (argv[1], "--json") == 0)
    print_json (workloads);
  else
    print_text (workloads);
  return check_budgets (workloads) ? EXIT_SUCCESS : EXIT_FAILURE;
}
