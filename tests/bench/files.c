/* Whether the main window keeps answering while it exports and imports. */
#include "office/files.h"
#include "app/geo/geo-ui.h"
#include "app/panels/panel.h"
#include "app/print/print-job.h"
#include "app/room/map-tasks.h"
#include "workloads.h"

#define PATIENCE_MILLISECONDS 60000

static GtkWidget *
page_of (MainWindow shown)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (shown.map), AC_TYPE_PANEL);
}

static void
wait_a_while (MainWindow shown, gint64 start, const char *what)
{
  wait_until_still (GTK_WIDGET (shown.map));
  if (milliseconds_since (start) > PATIENCE_MILLISECONDS)
    give_up ("%s did not finish.", what);
}

/* The whole map, as the dialog offers it. The file takes its name only when it is complete. */
static void
export_map (MainWindow shown, const char *suffix)
{
  g_autofree char *path = ac_office_free_path (g_get_home_dir (), "export", suffix);
  g_autoptr (GError) error = NULL;
  g_autoptr (AcScene) scene = ac_room_plain_scene (shown.room);
  g_autoptr (AcExcerpt) excerpt =
      ac_office_map_excerpt (ac_room_system (shown.room), ac_room_view (shown.room), scene, (AcRect){ 0 }, &error);

  if (!excerpt)
    give_up ("%s", error->message);
  ac_export_map_to (page_of (shown),
                    &(AcMapExport){ excerpt, ac_room_tiles (shown.room), 0, { .across = 1 }, ac_default_paper () },
                    path);
  for (gint64 start = g_get_monotonic_time (); !g_file_test (path, G_FILE_TEST_EXISTS);)
    wait_a_while (shown, start, "an export");
  wait_until_still (GTK_WIDGET (shown.map));
}

static bool
replace_scan (AcRoom *room, GtkWidget *parent, const AcRequest *request, GError **error)
{
  return ac_room_run_request (room, request, error);
}

static bool
has_first_map (MainWindow shown)
{
  return ac_current_map (ac_room_world (shown.room))->ground.width_px == CROWD_MAP_SIZE;
}

void
measure_files (MainWindow shown)
{
  const char *scan = large_scan ();

  watch_for_stalls ();
  export_map (shown, ".png");
  export_map (shown, ".svg");
  export_map (shown, ".pdf");
  note_figure ("stall_export", longest_stall (), "ms", 100);

  watch_for_stalls ();
  ac_import_picture (shown.room, page_of (shown), scan, replace_scan);
  for (gint64 start = g_get_monotonic_time (); has_first_map (shown);)
    wait_a_while (shown, start, "the import");
  note_figure ("stall_import", longest_stall (), "ms", 100);

  ac_room_travel (shown.room, false);
  if (!has_first_map (shown))
    give_up ("the import was not undone.");
  wait_until_still (GTK_WIDGET (shown.map));
}
