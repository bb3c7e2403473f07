#include "engine/autoplay.h"
#include "office/dispatch.h"
#include "office/files.h"
#include "rules/registry.h"
#include "workloads.h"

#define TURNS_PLAYED 2

/* Each commands a whole side, which makes the largest files. */
static bool
seat_players (AcEngine *engine, GError **error)
{
  g_autoptr (AcView) view = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GPtrArray) sides = ac_world_list (view->world, &ac_side_kind);
  g_autoptr (GPtrArray) seated = ac_world_list (view->world, &ac_player_kind);
  g_autoptr (GString) script = g_string_new (NULL);

  for (guint i = seated->len; i < PLAYERS_TIMED; i++)
    {
      g_autofree char *side = ac_id_to_text (((AcEntity *) sides->pdata[i % sides->len])->id);
      g_string_append_printf (script, "player.add name=Player%u side=%s\n", i, side);
    }
  return ac_engine_run_script (engine, script->str, error);
}

static double
time_dispatches (const AcEngine *engine)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = ac_office_free_path (g_get_home_dir (), "post", "");
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GPtrArray) dispatches = ac_office_dispatches (engine, AC_REFEREE, &error);

  if (!dispatches || !ac_office_write_dispatches (engine, dispatches, folder, AC_PAPER_A4, true, &error))
    give_up ("%s", error->message);
  if (dispatches->len != PLAYERS_TIMED)
    give_up ("there are %u players.", dispatches->len);
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static Workload
dispatches_workload (const char *system_id, const char *name, guint times)
{
  Workload workload = { name, .milliseconds = g_array_new (FALSE, FALSE, sizeof (double)) };
  g_autoptr (GError) error = NULL;
  g_autofree char *path = ac_office_free_path (g_get_home_dir (), name, AC_CAMPAIGN_SUFFIX);
  const AcSystem *system = ac_systems_find (ac_systems, system_id, &error);
  g_autoptr (AcEngine) engine = system ? ac_office_new_sample (path, system, "1", &error) : NULL;

  if (!engine || !seat_players (engine, &error) || ac_engine_autoplay (engine, TURNS_PLAYED, &error) < 0)
    give_up ("%s", error->message);
  for (guint i = 0; i < times; i++)
    {
      double milliseconds = time_dispatches (engine);
      g_array_append_val (workload.milliseconds, milliseconds);
    }
  return workload;
}

Workload
asl_dispatches_workload (const char *name, guint times)
{
  return dispatches_workload ("asl", name, times);
}

Workload
syw_dispatches_workload (const char *name, guint times)
{
  return dispatches_workload ("syw", name, times);
}
