/* Whether a step costs more in a campaign ten times the size. */
#include "app/room/map-tasks.h"
#include "crowd.h"
#include "rules/core/core.h"
#include "workloads.h"

#define ENGINE_TRIALS 41
#define WINDOW_ROUNDS 3
#define WINDOW_TRIALS 3

static AcVec
destination (int trial)
{
  return (AcVec){ 3000 + 100.0 * trial, 5000 };
}

static double
time_in_engine (AcEngine *engine, AcId unit, int trial)
{
  g_autoptr (JsonObject) args = json_object_new ();
  g_autoptr (GError) error = NULL;

  ac_json_set_id (args, "unit", unit);
  ac_json_set_point (args, "to", ac_vec_round (destination (trial)));

  ac_autoboxed AcRequest *request = ac_request_new (ac_unit_move.name, args);
  gint64 start = g_get_monotonic_time ();
  if (!ac_engine_run (engine, request, &error) || !ac_engine_undo (engine, &error))
    give_up ("%s", error->message);
  return milliseconds_since (start);
}

static double
time_in_window (MainWindow shown, AcId unit, int trial)
{
  GtkWidget *map = GTK_WIDGET (shown.map);
  AcPoint home = ac_unit (ac_room_world (shown.room), unit)->at;

  gint64 start = g_get_monotonic_time ();
  ac_move_unit (shown.room, unit, destination (trial));
  double milliseconds = milliseconds_since (start);
  milliseconds += wait_until_still (map);
  bool moved = !ac_point_equal (home, ac_unit (ac_room_world (shown.room), unit)->at);

  start = g_get_monotonic_time ();
  ac_room_travel (shown.room, false);
  milliseconds += milliseconds_since (start);
  if (!moved || !ac_point_equal (home, ac_unit (ac_room_world (shown.room), unit)->at))
    give_up ("the unit did not go and come back.");
  return milliseconds + wait_until_still (map);
}

static void
note_growth (const char *key, Workload *times, double budget)
{
  note_ratio (key, workload_percentile (&times[1], MEDIAN), workload_percentile (&times[0], MEDIAN), budget);
}

static void
measure_windows (AcEngine **engines, const AcId *units)
{
  MainWindow shown[] = { open_main_window (engines[0]), open_main_window (engines[1]) };
  Workload times[] = { workload_make ("small", NULL, NULL, NULL), workload_make ("large", NULL, NULL, NULL) };

  /* A counter's glide takes the same time in any campaign, and would flatter the ratio. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  for (int round = 0; round < 2 * WINDOW_ROUNDS; round++)
    {
      int size = round % 2;

      show_window_of (GTK_WIDGET (shown[size].map));
      wait_until_still (GTK_WIDGET (shown[size].map));
      for (int trial = 0; trial < WINDOW_TRIALS; trial++)
        workload_add (&times[size], time_in_window (shown[size], units[size], trial));
    }
  note_growth ("growth_window", times, NO_BUDGET);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  gtk_window_destroy (shown[0].window);
  gtk_window_destroy (shown[1].window);
}

void
measure_growth (void)
{
  AcEngine *engines[] = { make_crowd ("small", (Crowd){ .units = 500, .steps = 2000 }),
                          make_crowd ("large", (Crowd){ .units = 5000, .steps = 20000 }) };
  Workload times[] = { workload_make ("small", NULL, NULL, NULL), workload_make ("large", NULL, NULL, NULL) };
  AcId units[2];

  for (int size = 0; size < 2; size++)
    {
      g_autoptr (AcView) view = ac_engine_view (engines[size], AC_REFEREE);

      units[size] = some_unit (view->world);
    }
  for (int trial = 0; trial < ENGINE_TRIALS; trial++)
    for (int size = 0; size < 2; size++)
      workload_add (&times[size], time_in_engine (engines[size], units[size], trial));
  note_growth ("growth", times, 1.5);
  measure_windows (engines, units);
}
