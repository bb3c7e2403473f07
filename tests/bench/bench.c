/* Measures the window against baselines in the same run, and the engine against the clock. build-aux/bench gives it a
 * screen and a home of its own. */
#include "app/window/application.h"
#include "workloads.h"

#define GAMES 11
#define DISPATCH_RUNS 3

static void
note_job (Workload timed, double budget_seconds)
{
  note_figure (timed.name, workload_percentile (&timed, MEDIAN) / 1000, "s", budget_seconds);
}

static void
measure_jobs (void)
{
  note_job (turns_workload ("turns", GAMES), 1);
  note_job (asl_dispatches_workload ("dispatches", DISPATCH_RUNS), 5);
  note_job (syw_dispatches_workload ("grid_post", DISPATCH_RUNS), 5);
}

/* The map is first, since it reads this process's peak memory. */
static const struct
{
  const char *name;
  void (*measure) (void);
} parts[] = {
  { "map", measure_map },       { "start", measure_start }, { "import", measure_import },
  { "growth", measure_growth }, { "jobs", measure_jobs },   { "forces", measure_forces },
};

int
main (int argc, const char *const *argv)
{
  g_autoptr (AdwApplication) application = ac_application_new ();
  g_autoptr (GError) error = NULL;
  bool json = argc > 1 && g_str_equal (argv[1], "--json");
  const char *const *wanted = argv + 1 + json;

  for (const char *const *name = wanted; *name; name++)
    for (gsize i = 0; !g_str_equal (*name, parts[i].name);)
      if (++i == G_N_ELEMENTS (parts))
        give_up ("there is no part called “%s”. Usage: bench [--json] [PART ...]", *name);
  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    give_up ("%s", error->message);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (!*wanted || g_strv_contains (wanted, parts[i].name))
      parts[i].measure ();

  if (json)
    print_figures_as_json ();
  else
    print_figures_as_text ();
  return budgets_are_met () ? EXIT_SUCCESS : EXIT_FAILURE;
}
