/* Importing a huge order of battle, and whether ten times the rows cost more than ten times the time. */
#include "office/forces.h"
#include "office/files.h"
#include "rules/registry.h"
#include "workloads.h"

#include <glib/gstdio.h>

#define ROWS 100000
#define RUNS 3

/* Ten units to a brigade, and ten brigades to a division. */
static char *
write_table (int rows)
{
  g_autoptr (GString) text = g_string_new ("Side,Division,Brigade,Unit,Type,Strength\n");
  g_autoptr (GError) error = NULL;
  char *path = ac_office_free_path (g_get_home_dir (), "forces", ".csv");

  for (int i = 0; i < rows; i++)
    g_string_append_printf (text, "%s,Division %d,Brigade %d,Unit %d,infantry,%d\n", i < rows / 2 ? "Blue" : "Red",
                            i / 100, i / 10, i, 400 + i % 300);
  if (!g_file_set_contents (path, text->str, (gssize) text->len, &error))
    give_up ("%s", error->message);
  return path;
}

static bool
import (AcEngine *engine, const char *table, GError **error)
{
  g_autoptr (AcView) view = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (AcOrbatSource) source = ac_office_read_forces (table, error);
  if (!source)
    return false;

  AcOrbatPlan plan = ac_office_plan_forces (source->sheets->pdata[0], ac_engine_system (engine), view->world, NULL);
  g_autoptr (AcOrbatTree) tree = ac_orbat_build (&plan, view->world, error);
  ac_autoboxed AcRequest *request = tree ? ac_office_forces_request (tree, plan.scheme, NULL) : NULL;
  return request && ac_engine_run (engine, request, error);
}

static double
time_import (int rows)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *table = write_table (rows);
  g_autofree char *path = ac_office_free_path (g_get_home_dir (), "forces", AC_CAMPAIGN_SUFFIX);
  AcEngine *engine = ac_office_new_campaign (path, ac_systems_find (ac_systems, "free", NULL), "Forces", "1", &error);
  gint64 start = g_get_monotonic_time ();

  if (!engine || !import (engine, table, &error))
    give_up ("%s", error->message);

  double milliseconds = milliseconds_since (start);
  AcView *view = ac_engine_view (engine, AC_REFEREE);
  GPtrArray *units = ac_world_list (view->world, &ac_unit_kind);
  if (units->len != (guint) (rows + rows / 10 + rows / 100))
    give_up ("%d rows made %u units and formations.", rows, units->len);
  g_ptr_array_unref (units);
  ac_view_free (view);
  ac_engine_close (engine);
  g_unlink (path);
  g_unlink (table);
  return milliseconds;
}

void
measure_forces (void)
{
  Workload small = workload_make ("small", NULL, NULL, NULL);
  Workload large = workload_make ("large", NULL, NULL, NULL);

  for (int i = 0; i < RUNS; i++)
    {
      workload_add (&small, time_import (ROWS / 10));
      workload_add (&large, time_import (ROWS));
    }
  note_figure ("forces", workload_percentile (&large, MEDIAN) / 1000, "s", 5);
  note_ratio ("forces_growth", workload_percentile (&large, MEDIAN), workload_percentile (&small, MEDIAN), 15);
}
