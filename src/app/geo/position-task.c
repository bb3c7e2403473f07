/* Giving the map its place on the globe, from two clicks with a latitude and longitude for each. */
#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/room/map-tasks.h"
#include "base/degrees.h"
#include "rules/core/geography.h"

typedef struct
{
  AcRoom *room;
  AcVec points[2];
  int n_points;
  GtkWidget *status, *entries[2], *north_up;
} Positioning;

static void
show_status (Positioning *self)
{
  static const char *const steps[] = {
    N_ ("Click a place whose latitude and longitude you can look up, such as a church or a crossroads."),
    N_ ("Type where it is. Then click a second place, far from the first."),
    N_ ("Type where the second is. Click again to start afresh."),
  };

  gtk_label_set_label (GTK_LABEL (self->status), _ (steps[self->n_points]));
  for (int i = 0; i < 2; i++)
    gtk_widget_set_sensitive (self->entries[i], i < self->n_points);
}

/* A map that knows its place offers its own figures, to be corrected. */
static void
picked (gpointer data, AcVec at)
{
  Positioning *self = data;
  const AcMap *map = ac_current_map (ac_room_world (self->room));
  int which = self->n_points % 2;

  self->points[which] = at;
  self->n_points = which + 1;
  show_status (self);
  if (map->fix.projection != AC_PROJECTION_NONE)
    {
      g_autofree char *known = ac_lon_lat_text (ac_map_to_globe (&map->fix, &map->ground, at));

      gtk_editable_set_text (GTK_EDITABLE (self->entries[which]), known);
    }
  gtk_widget_grab_focus (self->entries[which]);
  ac_room_repaint (self->room);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Positioning *self = data;

  for (int i = 0; i < self->n_points; i++)
    {
      AcPoint at = ac_vec_round (self->points[i]);

      ac_scene_add_shape (scene, AC_SHAPE_TARGET, ac_colour_rgb (AC_RED), &at, 1);
      ac_scene_add_label (scene, AC_LABEL_NOTE, ac_colour_rgb (AC_RED), at, i ? _ ("Second place") : _ ("First place"));
    }
}

static bool
set_position (gpointer data, GError **error)
{
  const Positioning *self = data;
  AcRoom *room = self->room;
  const AcGround *ground = &ac_current_map (ac_room_world (room))->ground;
  g_autofree char *first = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entries[0])));
  g_autofree char *second = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entries[1])));

  if (self->n_points < 2)
    return ac_refuse (error, _ ("First click two points on the map."));
  if (!ac_room_run (room, &ac_map_locate,
                    &(AcLocateArgs){ ac_vec_round (ac_ground_to_pixel (ground, self->points[0])),
                                     ac_vec_round (ac_ground_to_pixel (ground, self->points[1])), first, second,
                                     gtk_check_button_get_active (GTK_CHECK_BUTTON (self->north_up)) },
                    error))
    return false;
  ac_say_last_step (room);
  return true;
}

void
ac_begin_positioning (AcRoom *room)
{
  Positioning *self = g_memdup2 (&(Positioning){ room }, sizeof (Positioning));
  GtkWidget *form = ac_column (10, NULL);

  g_object_set_data_full (G_OBJECT (form), "task", self, g_free);
  ac_append (form, ac_label (_ ("Position on the Globe"), "title-4"));
  self->status = ac_append (form, ac_label ("", "dim-label"));
  for (int i = 0; i < 2; i++)
    self->entries[i] = ac_append_captioned (
        form, i ? _ ("Second latitude and longitude") : _ ("First latitude and longitude"),
        g_object_new (GTK_TYPE_ENTRY, "placeholder-text", i ? "50°36′45″N 4°19′55″E" : "50.6787, 4.4047", "max-length",
                      AC_MAX_NAME, "activates-default", i == 1, NULL));
  self->north_up = ac_append (form, gtk_check_button_new_with_label (_ ("Turn north to the top")));
  ac_append (form, ac_label (_ ("This sets the scale and the hours of daylight too, and lets overlays be imported."),
                             "dim-label caption"));
  show_status (self);
  ac_room_begin_task (room, (AcTask){ form, _ ("Click two places that you can find on a modern map"),
                                      _ ("Set the Position"), set_position, picked, sketch, .data = self });
}
