/* A group's orders, with a route that follows the roads as it is clicked. */
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/panels/unit-line.h"
#include "app/piquet/roads/roads-ui.h"
#include "app/room/ask.h"
#include "app/room/route-picker.h"
#include "rules/piquet/turn/march.h"

#include <math.h>

typedef struct
{
  AcRoutePicker picker;
  AcDecisionForm *decision;
} Ordering;

static const AcWorld *
world_of (const Ordering *self)
{
  return ac_room_world (self->picker.room);
}

static AcPoint
start_of (const Ordering *self)
{
  return ac_unit (world_of (self), self->picker.unit)->at;
}

static bool
aim (gpointer self, AcPoint *at, GError **error)
{
  return ac_pq_pick (world_of (self), at, error)
         && (ac_pq_distance (ac_pq_network (world_of (self)), start_of (self), *at, NULL, NULL) >= 0
             || ac_refuse (error, _ ("No road leads there from where the group stands.")));
}

static GArray *
way (gpointer self, const GArray *route)
{
  g_autoptr (GArray) path = ac_pq_path (ac_pq_network (world_of (self)), start_of (self), route,
                                        g_array_index (route, AcPoint, route->len - 1), NULL, NULL);
  GArray *points = path ? g_array_new (FALSE, FALSE, sizeof (AcPoint)) : NULL;

  for (guint i = 1; i < ac_length (path); i++)
    g_array_append_val (points, g_array_index (path, AcPqStep, i).at);
  return points;
}

static char *
march_text (gpointer data, double metres)
{
  const Ordering *self = data;
  g_autofree char *length = ac_distance_text (metres);
  const AcPqOrderArgs *args = ac_decision_form_args (self->decision);
  double move = ac_pq_move_length (world_of (self), self->picker.unit) / (args->slowly ? 2 : 1);
  int moves = (int) ceil ((metres - AC_PQ_HAIR) / fmax (move, 1));

  return g_strdup_printf (ngettext ("%s by road: %d move", "%s by road: %d moves", moves), length, moves);
}

static void
changed (gpointer self)
{
  ac_route_picker_refresh (&((Ordering *) self)->picker);
  ac_decision_form_rehearse (((Ordering *) self)->decision);
}

static bool
confirm (gpointer self, GError **error)
{
  return ac_decision_form_confirm (((Ordering *) self)->decision, error);
}

void
ac_pq_write_orders (AcRoom *room, AcId unit)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", unit);
  AcDecisionForm *decision = ac_decision_form_new (room, &ac_pq_give_order, given);
  if (!decision)
    return;

  AcPqOrderArgs *args = ac_decision_form_args (decision);
  Ordering *self = g_new (Ordering, 1);
  GtkWidget *form = ac_column (10, "compact");
  GtkWidget *switches =
      ac_form_new (&ac_pq_give_order.args, args, (AcFormOptions){ .settled = given, .world = ac_room_world (room) });

  *self =
      (Ordering){ { room, unit, args->via, &args->objective, changed, march_text, self, aim, way, ac_pq_whereabouts },
                  decision };
  g_object_set_data_full (G_OBJECT (form), "task", self, g_free);
  g_signal_connect_swapped (switches, "changed", G_CALLBACK (changed), self);
  ac_append (form, ac_label (_ ("Orders"), "title-4"));
  ac_append (form, ac_unit_line_new (room, ac_unit (ac_room_world (room), unit)));
  ac_append (form, ac_route_picker_card (&self->picker));
  ac_append (form, switches);
  ac_append (form, ac_decision_form_widget (decision));
  ac_route_picker_begin (&self->picker, form, _ (ac_pq_give_order.title), confirm);
}
