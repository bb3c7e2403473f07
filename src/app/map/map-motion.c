/* Runs the glides. They are only a look: the scene is already the new one, and a press on the map ends them. */
#include "app/map/map-view-private.h"

/* A slow frame, such as the first of a new scene, does not use up the glide unseen. */
#define LONGEST_FRAME_SECONDS 0.08

void
ac_map_motion_finish (AcMapView *self)
{
  if (self->glides->len == 0)
    return;
  ac_canvas_move_on (self->canvas);
  ac_map_view_set_scene (self, self->scene);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer last_frame)
{
  AcMapView *self = AC_MAP_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 *last = last_frame;
  double seconds = *last ? (double) (now - *last) / G_USEC_PER_SEC : 0;

  *last = now;
  gtk_widget_queue_draw (widget);
  if (ac_glides_advance (self->glides, MIN (seconds, LONGEST_FRAME_SECONDS)))
    return G_SOURCE_CONTINUE;
  self->glide_tick = 0;
  ac_map_motion_finish (self);
  return G_SOURCE_REMOVE;
}

static bool
may_glide (AcMapView *self, const AcScene *scene)
{
  gboolean animated = FALSE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animated, NULL);
  return animated && !self->dropping_group && gtk_widget_get_mapped (GTK_WIDGET (self)) && self->scene
         && ac_grounds_lie_alike (&self->scene->ground, &scene->ground);
}

void
ac_map_view_advance (AcMapView *self, AcScene *scene)
{
  ac_canvas_move_on (self->canvas);
  ac_map_view_show (self, scene,
                    may_glide (self, scene) ? ac_glides_between (self->scene, scene, self->glides, self->dropped)
                                            : ac_glides_new ());
  if (self->glides->len > 0 && !self->glide_tick)
    self->glide_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, g_new0 (gint64, 1), g_free);
}

static void
note_drop (AcMapView *self, AcId counter)
{
  self->dropped = counter;
}

static void
forget_drop (AcMapView *self)
{
  self->dropped = AC_NO_ID;
}

void
ac_map_motion_attach (AcMapView *self)
{
  self->glides = ac_glides_new ();
  g_signal_connect (self, "counter-moved", G_CALLBACK (note_drop), NULL);
  g_signal_connect_after (self, "counter-moved", G_CALLBACK (forget_drop), NULL);
}
