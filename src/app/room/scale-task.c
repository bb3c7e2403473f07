/* Turning the map north up, and setting its scale from two clicks and a distance. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/room/map-tasks.h"
#include "app/room/system-ui.h"
#include "rules/core/core.h"

typedef enum
{
  KILOMETRES,
  MILES
} Measure;

typedef struct
{
  double distance;
  Measure measure;
  double degrees;
  int table_width;
} Entries;

static const AcChoice measure_choices[] = { { "km", N_ ("Kilometres") }, { "miles", N_ ("Miles") }, { NULL } };

static const AcField entry_fields[] = {
  AC_NUMBER (Entries, distance, N_ ("Distance"), 0.001, 25000, .initial = 1),
  AC_CHOICE (Entries, measure, N_ ("Measured in"), measure_choices),
  AC_NUMBER (Entries, degrees, N_ ("Turn by, in degrees"), -360, 360, .initial = 90),
  AC_INT (Entries, table_width, N_ ("Width in inches"), 12, 600, .initial = 72),
  { NULL },
};
static const AcRecord entries_record = AC_RECORD (Entries, entry_fields);

typedef struct
{
  AcRoom *room;
  Entries entries;
  AcVec ends[2];
  int n_ends;
  GtkWidget *status, *degrees_form, *distance_form;
} Scaling;

static void
show_status (Scaling *self)
{
  static const char *const steps[] = {
    N_ ("Click one end of the map’s scale bar, or a place whose distance from another you know."),
    N_ ("Now click the other end."),
    N_ ("Type the distance between the two points. Click again to start afresh."),
  };

  gtk_label_set_label (GTK_LABEL (self->status), _ (steps[self->n_ends]));
}

static void
picked (gpointer data, AcVec at)
{
  Scaling *self = data;

  self->n_ends %= 2;
  self->ends[self->n_ends++] = at;
  show_status (self);
  if (self->n_ends == 2)
    gtk_widget_grab_focus (ac_first_entry (self->distance_form));
  ac_room_repaint (self->room);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Scaling *self = data;
  AcPoint ends[] = { ac_vec_round (self->ends[0]), ac_vec_round (self->ends[1]) };

  if (self->n_ends == 2)
    ac_scene_add_shape (scene, AC_SHAPE_PENCIL, ac_colour_rgb (AC_RED), ends, 2);
  for (int i = 0; i < MIN (self->n_ends, 2); i++)
    ac_scene_add_shape (scene, AC_SHAPE_TARGET, ac_colour_rgb (AC_RED), &ends[i], 1);
}

static bool
set_scale (gpointer data, GError **error)
{
  Scaling *self = data;
  const AcGround *ground = &ac_current_map (ac_room_world (self->room))->ground;
  g_autoptr (JsonObject) args = json_object_new ();

  if (self->n_ends < 2)
    return ac_refuse (error, _ ("First click two points on the map."));
  ac_json_set_point (args, "from", ac_vec_round (ac_ground_to_pixel (ground, self->ends[0])));
  ac_json_set_point (args, "to", ac_vec_round (ac_ground_to_pixel (ground, self->ends[1])));
  json_object_set_double_member (args, measure_choices[self->entries.measure].name, self->entries.distance);

  ac_autoboxed AcRequest *request = ac_room_request (self->room, &ac_map_calibrate, args);
  return ac_room_run_request (self->room, request, error);
}

static bool
size_table (gpointer data, GError **error)
{
  Scaling *self = data;
  g_autoptr (JsonObject) args = json_object_new ();

  json_object_set_int_member (args, "width", self->entries.table_width);

  ac_autoboxed AcRequest *request = ac_room_request (self->room, ac_room_ui (self->room)->table_size, args);
  return ac_forms_check (self->distance_form, error) && ac_room_run_request (self->room, request, error);
}

static bool
leave_unscaled (gpointer data, GError **error)
{
  ac_room_end_task (((Scaling *) data)->room);
  return true;
}

static void begin (AcRoom *room, const Entries *entries);

static void
turn (Scaling *self, int direction)
{
  g_autoptr (JsonObject) args = json_object_new ();

  if (!ac_forms_check (self->degrees_form, NULL))
    return;
  json_object_set_double_member (args, "degrees", direction * self->entries.degrees);
  if (ac_room_try (self->room, &ac_map_rotate, args))
    begin (self->room, &self->entries);
}

static void
turn_left (Scaling *self)
{
  turn (self, -1);
}

static void
turn_right (Scaling *self)
{
  turn (self, +1);
}

static void
begin (AcRoom *room, const Entries *entries)
{
  Scaling *self = g_memdup2 (&(Scaling){ room, *entries }, sizeof (Scaling));
  GtkWidget *form = ac_column (10, NULL);

  g_object_set_data_full (G_OBJECT (form), "task", self, g_free);
  ac_append (form, ac_label (_ ("North Up"), "title-4"));
  ac_append (form, ac_label (_ ("Turn the map if it was scanned sideways or askew."), "dim-label"));
  self->degrees_form =
      ac_append (form, ac_form_new (&entries_record, &self->entries, (AcFormOptions){ AC_FIELDS ("degrees") }));

  GtkWidget *turns = ac_append (form, ac_row (0, "linked"));
  gtk_box_set_homogeneous (GTK_BOX (turns), TRUE);
  ac_append (turns, ac_button (_ ("Turn Left"), NULL, G_CALLBACK (turn_left), self));
  ac_append (turns, ac_button (_ ("Turn Right"), NULL, G_CALLBACK (turn_right), self));
  if (ac_room_ui (room)->unscaled)
    {
      ac_room_begin_task (room, (AcTask){ form, NULL, _ ("Done"), leave_unscaled, .data = self });
      return;
    }

  gtk_widget_set_margin_top (ac_append (form, ac_label (_ ("Scale"), "title-4")), 12);
  if (ac_room_ui (room)->table_size)
    {
      ac_append (form, ac_label (_ ("The picture covers the table from its left edge to its right."), "dim-label"));
      self->distance_form =
          ac_append (form, ac_form_new (&entries_record, &self->entries, (AcFormOptions){ AC_FIELDS ("table_width") }));
      ac_room_begin_task (room, (AcTask){ form, NULL, _ ("Set the Scale"), size_table, .data = self });
      return;
    }
  self->status = ac_append (form, ac_label ("", "dim-label"));
  self->distance_form = ac_append (
      form, ac_form_new (&entries_record, &self->entries, (AcFormOptions){ AC_FIELDS ("distance", "measure") }));
  show_status (self);
  ac_room_begin_task (room, (AcTask){ form, _ ("Click two points a known distance apart"), _ ("Set the Scale"),
                                      set_scale, picked, sketch, .data = self });
}

void
ac_begin_scaling (AcRoom *room)
{
  Entries entries;

  ac_record_init (&entries_record, &entries);
  begin (room, &entries);
}
