/* The ring that shows, for a moment, where a search has jumped to. */
#include "app/map/map-view-private.h"
#include "render/map/brush.h"

#define BEACON_RADIUS 44
#define BEACON_MILLISECONDS 1500

static void
on_beacon_out (gpointer data)
{
  AcMapView *self = data;

  self->beacon_out = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ac_map_beacon_hide (AcMapView *self)
{
  g_clear_handle_id (&self->beacon_out, g_source_remove);
}

void
ac_map_view_jump_to (AcMapView *self, AcPoint point)
{
  ac_map_view_reveal (self, point);
  ac_map_beacon_hide (self);
  self->beacon = point;
  self->beacon_out = g_timeout_add_once (BEACON_MILLISECONDS, on_beacon_out, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ac_map_beacon_paint (AcMapView *self, cairo_t *cr)
{
  AcVec centre = ac_plane_point (self->beacon, self->viewport.scale);

  if (!ac_rect_contains (ac_viewport_window (&self->viewport), centre))
    return;
  ac_brush_circle (cr, centre, BEACON_RADIUS);
  ac_brush_colour (cr, AC_MAP_HALO, 0.9);
  cairo_set_line_width (cr, 8);
  cairo_stroke_preserve (cr);
  ac_brush_colour (cr, AC_MAP_ACCENT, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
}
