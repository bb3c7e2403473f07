#include "app/map/map-view-private.h"
#include "app/window/window.h"
#include "rules/registry.h"
#include "workloads.h"

#include <math.h>

#define ZOOM_FROM_FIT 4
#define PIXELS_A_FRAME 24

/* A brisk drag round a circle this wide leaves its baked tiles behind long before it comes back to them. */
#define CIRCLE_RADIUS 1200

static GtkWidget *
find_map (GtkWidget *widget)
{
  GtkWidget *map = AC_IS_MAP_VIEW (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !map;
       child = gtk_widget_get_next_sibling (child))
    map = find_map (child);
  return map;
}

static AcRect
sheet_in_plane (const AcMapView *map)
{
  return ac_rect_scale (map->viewport.sheet, map->viewport.scale);
}

static void
pan_round_the_circle (GtkWidget *widget)
{
  AcMapView *map = AC_MAP_VIEW (widget);
  AcVec hub = ac_rect_centre (sheet_in_plane (map));
  AcVec from = ac_rect_centre (ac_viewport_window (&map->viewport));
  double angle = atan2 (from.y - hub.y, from.x - hub.x) + (double) PIXELS_A_FRAME / CIRCLE_RADIUS;
  AcVec to = { hub.x + CIRCLE_RADIUS * cos (angle), hub.y + CIRCLE_RADIUS * sin (angle) };

  ac_map_view_pan_by (map, from.x - to.x, from.y - to.y);

  AcRect window = ac_viewport_window (&map->viewport);
  if (ac_vec_distance (from, ac_rect_centre (window)) < PIXELS_A_FRAME / 2.0)
    give_up ("the map did not move.");
  if (!ac_rect_encloses (sheet_in_plane (map), window))
    give_up ("the map does not fill the view.");
}

Workload
pan_workload (const char *name, GtkApplication *application)
{
  AcWindow *window = ac_window_new (application);

  gtk_window_set_default_size (GTK_WINDOW (window), SCREEN_WIDTH, SCREEN_HEIGHT);
  ac_window_open_sample (window, ac_systems_find (ac_systems, "asl", NULL));

  GtkWidget *map = find_map (GTK_WIDGET (window));
  if (!map)
    give_up ("the sample did not open.");
  show_window_of (map);

  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  if (gdk_surface_get_width (surface) != SCREEN_WIDTH || gdk_surface_get_height (surface) != SCREEN_HEIGHT)
    give_up ("the main window is not %dx%d.", SCREEN_WIDTH, SCREEN_HEIGHT);
  ac_map_view_zoom_by (AC_MAP_VIEW (map), ZOOM_FROM_FIT);
  return workload_make (name, map, pan_round_the_circle);
}
