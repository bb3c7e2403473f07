/* The operations order: a posture, and a route clicked out on the map. */
#include "app/asl/asl-ui.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/panels/unit-line.h"
#include "app/room/ask.h"
#include "rules/asl/orders.h"

#include <math.h>

#define POSTURES_IN_A_ROW 3

typedef struct
{
  AcRoom *room;
  AcDecisionForm *decision;
  AcOrderArgs *args;
  bool plotting; /* The first click replaces the old route, and later ones extend the new. */
  GtkWidget *postures, *effects, *objective, *march, *back, *hold;
} OrderForm;

static const AcUnit *
unit_of (const OrderForm *self)
{
  return ac_unit (ac_room_world (self->room), self->args->unit);
}

static GArray *
route_of (const OrderForm *self)
{
  GArray *route = g_array_copy (self->args->via);

  return ac_point_is_set (self->args->objective) ? g_array_append_val (route, self->args->objective) : route;
}

static char *
march_text (const OrderForm *self, double metres)
{
  AcPace pace = ac_pace (ac_room_world (self->room), self->args->unit, self->args->posture);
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
show_route (OrderForm *self)
{
  bool marches = ac_point_is_set (self->args->objective);
  g_autoptr (GArray) route = route_of (self);
  g_autofree char *where =
      marches ? ac_message_render_take (ac_whereabouts (ac_room_world (self->room), self->args->objective)) : NULL;
  g_autofree char *objective = marches ? g_strdup_printf (_ ("To %s"), where) : g_strdup (_ ("Hold this ground"));
  g_autofree char *march = marches ? march_text (self, ac_route_length (unit_of (self)->at, route))
                                   : g_strdup (_ ("Click the map to march instead."));

  gtk_label_set_label (GTK_LABEL (self->objective), objective);
  gtk_label_set_label (GTK_LABEL (self->march), march);
  gtk_widget_set_sensitive (self->back, marches);
  gtk_widget_set_sensitive (self->hold, marches);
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
changed (OrderForm *self)
{
  show_effects (self);
  show_route (self);
  ac_decision_form_rehearse (self->decision);
  ac_room_repaint (self->room);
}

static void
on_posture (GtkToggleButton *button, OrderForm *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->args->posture = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "posture"));
  changed (self);
}

static void
on_hold (OrderForm *self)
{
  g_array_set_size (self->args->via, 0);
  self->args->objective = AC_NOWHERE;
  changed (self);
}

static void
on_back (OrderForm *self)
{
  GArray *via = self->args->via;

  self->plotting = true;
  self->args->objective = via->len > 0 ? g_array_index (via, AcPoint, via->len - 1) : AC_NOWHERE;
  g_array_set_size (via, via->len > 0 ? via->len - 1 : 0);
  changed (self);
}

static void
picked (gpointer data, AcVec at)
{
  OrderForm *self = data;

  if (!self->plotting)
    g_array_set_size (self->args->via, 0);
  else if (ac_point_is_set (self->args->objective))
    g_array_append_val (self->args->via, self->args->objective);
  self->plotting = true;
  self->args->objective = ac_vec_round (at);
  changed (self);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const OrderForm *self = data;
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), unit_of (self)->entity.side);
  g_autoptr (GArray) route = route_of (self);

  if (route->len == 0)
    return;
  g_array_append_vals (ac_scene_add_shape (scene, AC_SHAPE_ROUTE, colour, &unit_of (self)->at, 1)->points, route->data,
                       route->len);
  AC_EACH (AcPoint, waypoint, self->args->via)
    ac_scene_add_shape (scene, AC_SHAPE_DOT, colour, waypoint, 1);
  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &self->args->objective, 1);
}

static bool
confirm (gpointer data, GError **error)
{
  return ac_decision_form_confirm (((OrderForm *) data)->decision, error);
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
make_route (OrderForm *self)
{
  GtkWidget *card = ac_row (2, "card route");
  GtkWidget *words = ac_append (card, ac_column (1, NULL));

  gtk_widget_set_hexpand (words, TRUE);
  self->objective = ac_append (words, ac_label ("", NULL));
  self->march = ac_append (words, ac_label ("", "caption dim-label"));
  self->back = ac_append (
      card, ac_icon_button ("edit-undo-symbolic", _ ("Take back the last point"), G_CALLBACK (on_back), self));
  self->hold =
      ac_append (card, ac_icon_button ("edit-clear-symbolic", _ ("Clear the route"), G_CALLBACK (on_hold), self));
  return card;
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

  ac_append (form, ac_label (_ ("Operations Order"), "title-4"));
  ac_append (form, ac_unit_line_new (room, unit_of (self)));
  ac_append (form, ac_label (_ ("Objective"), "heading"));
  ac_append (form, make_route (self));
  ac_append (form, make_fields (self, AC_FIELDS ("depart", "by_night", "on_arrival")));
  ac_append (form, ac_label (_ ("Posture"), "heading"));
  if (ac_room_is_referee (room))
    ac_append (form, make_fields (self, AC_FIELDS ("roll", "correct")));
  self->postures = ac_append (form, make_postures (self));
  self->effects = ac_append (form, ac_label ("", "caption dim-label"));
  ac_append (form, ac_decision_form_widget (self->decision));
  show_effects (self);
  show_route (self);

  ac_room_reveal (room, unit);
  ac_room_begin_task (room, (AcTask){ form, _ ("Click out a route. The last point is the objective"),
                                      _ (ac_asl_order.title), confirm, picked, sketch, unit, self });
}
