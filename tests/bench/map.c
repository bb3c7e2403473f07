/* The main window on a very large map that is crowded with counters and marks. */
#include "app/map/map-view-private.h"
#include "app/room/map-tasks.h"
#include "base/array.h"
#include "crowd.h"
#include "workloads.h"

#include <math.h>
#include <sys/resource.h>

#define UNITS 5000
#define MARKS 200

/* Short rounds, taken in turn, let other work on the machine slow every workload alike. */
#define ROUNDS 8
#define FRAMES_A_ROUND 30

#define PIXELS_A_FRAME 24
#define ZOOM_A_FRAME 1.08
#define ZOOM_FRAMES 24

/* The first circle keeps everything in view. The second leaves its baked tiles behind long before it comes back. */
#define SMALL_CIRCLE 40
#define LARGE_CIRCLE 1200
#define CLOSE_ZOOM 4

/* Long enough that a wait for slow tiles cannot pass for the end of sharpening. */
#define SURELY_SHARP_MILLISECONDS 1000

#define STOPS 6
#define MOVES 4

static AcRect
sheet_in_plane (const AcMapView *map)
{
  return ac_rect_scale (map->viewport.sheet, map->viewport.scale);
}

static void
pan_round (AcMapView *map, double radius)
{
  AcVec hub = ac_rect_centre (sheet_in_plane (map));
  AcVec from = ac_rect_centre (ac_viewport_window (&map->viewport));
  double angle = atan2 (from.y - hub.y, from.x - hub.x) + PIXELS_A_FRAME / radius;

  ac_map_view_pan_by (map, from.x - hub.x - radius * cos (angle), from.y - hub.y - radius * sin (angle));
  if (ac_vec_distance (from, ac_rect_centre (ac_viewport_window (&map->viewport))) < PIXELS_A_FRAME / 2.0)
    give_up ("the map did not move.");
}

static void
pan_whole (GtkWidget *widget)
{
  AcMapView *map = AC_MAP_VIEW (widget);

  pan_round (map, SMALL_CIRCLE);
  if (map->scene->counters->len != UNITS
      || !ac_rect_encloses (ac_viewport_window (&map->viewport),
                            ac_rect_scale (map->viewport.counters, map->viewport.scale)))
    give_up ("not every counter is in view.");
}

static void
pan_close (GtkWidget *widget)
{
  AcMapView *map = AC_MAP_VIEW (widget);

  pan_round (map, LARGE_CIRCLE);
  if (!ac_rect_encloses (sheet_in_plane (map), ac_viewport_window (&map->viewport)))
    give_up ("the map does not fill the view.");
}

static int zoom_frame;

static void
zoom_in_and_out (GtkWidget *widget)
{
  ac_map_view_zoom_by (AC_MAP_VIEW (widget), zoom_frame++ / ZOOM_FRAMES % 2 ? 1 / ZOOM_A_FRAME : ZOOM_A_FRAME);
}

/* Along the row that is read back, and further from the counter's own place on every frame. */
static void
drag (GtkWidget *widget)
{
  AcMapView *map = AC_MAP_VIEW (widget);

  map->gesture.last = (AcVec){ map->gesture.last.x + PIXELS_A_FRAME, map->viewport.size.y / 2 };
  map->pointer = map->gesture.last;
  map->pointer_inside = true;
  ac_map_view_refresh (map);
}

static void
fit (GtkWidget *widget)
{
  AcMapView *map = AC_MAP_VIEW (widget);

  ac_map_gestures_abandon (map);
  map->pointer_inside = false;
  zoom_frame = 0;
  ac_map_view_zoom_to_fit (map);
  wait_until_still (widget);
}

static void
go_close (GtkWidget *widget)
{
  fit (widget);
  ac_map_view_zoom_by (AC_MAP_VIEW (widget), CLOSE_ZOOM);
  pan_close (widget);
  wait_until_still (widget);
}

static void
pick_up (GtkWidget *widget)
{
  AcMapView *map = AC_MAP_VIEW (widget);

  fit (widget);
  map->gesture.kind = AC_GESTURE_CARRY;
  map->gesture.counter = g_array_index (ac_map_view_layout (map)->stacks, AcStack, 0).top->id;
  map->gesture.grip = (AcVec){ 0, 0 };
  map->gesture.last = (AcVec){ 100, 0 };
}

/* Each stop is at another scale, with other counters on top of their stacks. */
static double
longest_wait_for_sharpness (GtkWidget *map)
{
  double longest = 0;

  for (int stop = 1; stop <= STOPS; stop++)
    {
      fit (map);
      for (int frame = 0; frame < stop * ZOOM_FRAMES / STOPS; frame++)
        {
          wait_for_frame (map);
          zoom_in_and_out (map);
        }
      longest = fmax (longest, wait_until_still_for (map, SURELY_SHARP_MILLISECONDS));
    }
  return longest;
}

static void
select_move_and_undo (MainWindow shown)
{
  GtkWidget *map = GTK_WIDGET (shown.map);
  AcId unit = some_unit (ac_room_world (shown.room));

  fit (map);
  for (int i = 1; i <= MOVES; i++)
    {
      ac_room_select (shown.room, i % 2 ? unit : AC_NO_ID);
      wait_until_still (map);
      ac_move_unit (shown.room, unit, (AcVec){ 2000.0 * i, 5000 });
      wait_until_still (map);
      ac_room_travel (shown.room, false);
      wait_until_still (map);
    }
}

static double
peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

enum
{
  PAN,
  PAN_CLOSE,
  ZOOM,
  DRAG,
  FLOOR,
  MAP_FLOOR,
  N_WORKLOADS
};

/* Before the baselines' windows are made, since they would count towards the memory. */
static void
tour (MainWindow shown, const Workload *workloads)
{
  GtkWidget *map = GTK_WIDGET (shown.map);

  wait_until_still (map);
  watch_for_stalls ();
  for (int i = 0; i < FLOOR; i++)
    {
      Workload untimed = workload_make (workloads[i].name, map, workloads[i].prepare, workloads[i].step);

      workload_run (&untimed, i == PAN_CLOSE ? 10 * FRAMES_A_ROUND : FRAMES_A_ROUND);
    }
  note_figure ("sharp", longest_wait_for_sharpness (map), "ms", 200);
  select_move_and_undo (shown);
  note_figure ("stall", longest_stall (), "ms", 100);
  note_figure ("memory", peak_megabytes (), "MB", 250);
  measure_files (shown);
  note_figure ("memory_files", peak_megabytes (), "MB", 250);
}

void
measure_map (void)
{
  MainWindow shown = open_main_window (make_crowd ("map", (Crowd){ UNITS, MARKS, .picture = true }));
  GtkWidget *map = GTK_WIDGET (shown.map);
  Workload workloads[N_WORKLOADS] = {
    [PAN] = workload_make ("pan", map, fit, pan_whole),
    [PAN_CLOSE] = workload_make ("pan_close", map, go_close, pan_close),
    [ZOOM] = workload_make ("zoom", map, fit, zoom_in_and_out),
    [DRAG] = workload_make ("drag", map, pick_up, drag),
  };

  tour (shown, workloads);
  workloads[FLOOR] = floor_workload ("floor", SCREEN_WIDTH, SCREEN_HEIGHT);
  workloads[MAP_FLOOR] = floor_workload ("map_floor", gtk_widget_get_width (map), gtk_widget_get_height (map));
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < N_WORKLOADS; i++)
      workload_run (&workloads[i], FRAMES_A_ROUND);

  double baseline = workload_percentile (&workloads[FLOOR], MEDIAN);
  note_ratio ("pan", workload_percentile (&workloads[PAN], MEDIAN), baseline, 1.3);
  note_ratio ("pan_p95", workload_percentile (&workloads[PAN], 95), baseline, 3);
  note_ratio ("pan_close", workload_percentile (&workloads[PAN_CLOSE], MEDIAN), baseline, 1.3);
  note_ratio ("pan_close_p95", workload_percentile (&workloads[PAN_CLOSE], 95), baseline, 3);
  note_ratio ("zoom", workload_percentile (&workloads[ZOOM], MEDIAN), baseline, 2);
  note_ratio ("drag", workload_percentile (&workloads[DRAG], 95), baseline, 0.5);
  note_ratio ("pan_map", workload_percentile (&workloads[PAN], MEDIAN),
              workload_percentile (&workloads[MAP_FLOOR], MEDIAN), NO_BUDGET);
  for (int i = DRAG; i < N_WORKLOADS; i++)
    gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (workloads[i].widget)));
}
