/* The operations order: a posture, and a route clicked out on the map. */
#include "app/asl/asl-ui.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/panels/unit-line.h"
#include "app/room/ask.h"
#include "app/room/route-picker.h"
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/orders.h"

#include <math.h>

#define POSTURES_IN_A_ROW 3

typedef struct
{
  AcRoom *room;
  AcDecisionForm *decision;
  AcOrderArgs *args;
  AcRoutePicker route;
  GtkWidget *postures, *effects;
} OrderForm;

static char *
march_text (gpointer data, double metres)
{
  const OrderForm *self = data;
  AcPace pace = ac_pace (ac_room_world (self->room), self->args->unit, self->args->posture, self->args->stealthy);
  g_autofree char *distance = ac_distance_text (metres);
  int minutes = (int) MIN (ceil (metres / 1000 / pace.kmh * AC_HOUR), G_MAXINT);
  int days = (int) MIN (ceil (metres / 1000 / pace.km_a_day), G_MAXINT);

  if (self->args->roll)
    return g_steal_pointer (&distance);
  if (days > 1)
    return g_strdup_printf (_ ("%s: %d days at %g km a day"), distance, days, pace.km_a_day);
  return g_strdup_printf (_ ("%s: %d h %02d min at %g km/h"), distance, minutes / AC_HOUR, minutes % AC_HOUR, pace.kmh);
}

static void
show_effects (OrderForm *self)
{
  const AcPostureRow *row = ac_posture (ac_room_world (self->room), self->args->posture);
  g_autofree char *effects = ac_message_render_take (
      ac_message (N_ ("Tactics %+d · SAN %+d · attachments %+d · fortifications %d%%"), row->stance + row->preparation,
                  row->san, row->attachment, row->works_percent));

  gtk_label_set_label (GTK_LABEL (self->effects), effects);
  gtk_widget_set_visible (self->postures, !self->args->roll);
  gtk_widget_set_visible (self->effects, !self->args->roll);
}

static void
changed (gpointer data)
{
  OrderForm *self = data;

  show_effects (self);
  ac_route_picker_refresh (&self->route);
  ac_decision_form_rehearse (self->decision);
}

static void
on_posture (GtkToggleButton *button, OrderForm *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->args->posture = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "posture"));
  changed (self);
}

static bool
confirm (gpointer picker, GError **error)
{
  return ac_decision_form_confirm (((OrderForm *) ((AcRoutePicker *) picker)->data)->decision, error);
}

static GtkWidget *
make_postures (OrderForm *self)
{
  GtkWidget *grid = ac_styled (g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-homogeneous", TRUE,
                                             "column-spacing", 4, "row-spacing", 4, NULL),
                               "postures");
  GtkWidget *first = NULL;

  for (AcPosture posture = 0; posture < AC_NO_POSTURE; posture++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (ac_posture_label (posture)), "group", first,
                                        "active", posture == self->args->posture, NULL);

      gtk_widget_set_sensitive (button,
                                ac_posture_open_to (ac_room_world (self->room), self->args->unit, posture) == posture);
      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                    "max-width-chars", 8, NULL);
      g_object_set_data (G_OBJECT (button), "posture", GUINT_TO_POINTER (posture));
      g_signal_connect (button, "toggled", G_CALLBACK (on_posture), self);
      gtk_grid_attach (GTK_GRID (grid), button, (int) posture % POSTURES_IN_A_ROW, (int) posture / POSTURES_IN_A_ROW, 1,
                       1);
      first = first ? first : button;
    }
  return grid;
}

static GtkWidget *
make_fields (OrderForm *self, const char *const *names)
{
  GtkWidget *form = ac_form_new (&ac_asl_order.args, self->args, (AcFormOptions){ names });

  g_signal_connect_swapped (form, "changed", G_CALLBACK (changed), self);
  return form;
}

void
ac_begin_order (AcRoom *room, AcId unit)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", unit);
  OrderForm *self = g_new0 (OrderForm, 1);
  GtkWidget *form = ac_column (10, "compact");

  g_object_set_data_full (G_OBJECT (form), "task", self, g_free);
  self->room = room;
  self->decision = ac_decision_form_new (room, &ac_asl_order, given);
  self->args = ac_decision_form_args (self->decision);
  self->route = (AcRoutePicker){ room, unit, self->args->via, &self->args->objective, changed, march_text, self };

  ac_append (form, ac_label (_ ("Operations Order"), "title-4"));
  ac_append (form, ac_unit_line_new (room, ac_unit (ac_room_world (room), unit)));
  ac_append (form, ac_label (_ ("Objective"), "heading"));
  ac_append (form, ac_route_picker_card (&self->route));
  ac_append (form, make_fields (self, AC_FIELDS ("depart", "by_night", "stealthy", "on_arrival")));
  ac_append (form, ac_label (_ ("Posture"), "heading"));
  if (ac_is_locked_in_contact (ac_room_world (room), unit))
    ac_append (form,
               ac_label (_ ("It is still in contact, so only three postures are open to it."), "caption attention"));
  if (ac_room_is_referee (room))
    ac_append (form, make_fields (self, AC_FIELDS ("roll", "correct")));
  self->postures = ac_append (form, make_postures (self));
  self->effects = ac_append (form, ac_label ("", "caption dim-label"));
  ac_append (form, ac_decision_form_widget (self->decision));
  show_effects (self);
  ac_route_picker_begin (&self->route, form, _ (ac_asl_order.title), confirm);
}
