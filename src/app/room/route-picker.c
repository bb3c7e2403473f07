#include "app/room/route-picker.h"

#include "app/forms/widgets.h"

static const AcUnit *
unit_of (const AcRoutePicker *self)
{
  return ac_unit (ac_room_world (self->room), self->unit);
}

static GArray *
route_of (const AcRoutePicker *self)
{
  GArray *route = g_array_copy (self->via);

  if (ac_point_is_set (*self->objective))
    g_array_append_vals (route, self->objective, 1);

  GArray *way = self->way && route->len > 0 ? self->way (self->data, route) : NULL;
  if (!way)
    return route;
  g_array_unref (route);
  return way;
}

static char *
march_text (const AcRoutePicker *self)
{
  g_autoptr (GArray) route = route_of (self);
  double metres = ac_route_length (unit_of (self)->at, route);

  return self->march_text ? self->march_text (self->data, metres) : ac_distance_text (metres);
}

void
ac_route_picker_refresh (AcRoutePicker *self)
{
  bool marches = ac_point_is_set (*self->objective);
  g_autofree char *where = marches ? ac_message_render_take ((self->whereabouts ? self->whereabouts : ac_whereabouts) (
                               ac_room_world (self->room), *self->objective))
                                   : NULL;
  g_autofree char *goal = marches ? g_strdup_printf (_ ("To %s"), where) : g_strdup (_ ("Hold this ground"));
  g_autofree char *march = marches ? march_text (self) : g_strdup (_ ("Click the map to march instead."));

  gtk_label_set_label (GTK_LABEL (self->goal), goal);
  gtk_label_set_label (GTK_LABEL (self->march), march);
  gtk_widget_hide (self->refusal);
  gtk_widget_set_sensitive (self->back, marches);
  gtk_widget_set_sensitive (self->hold, marches);
}

static void
changed (AcRoutePicker *self)
{
  ac_route_picker_refresh (self);
  self->changed (self->data);
  ac_room_repaint (self->room);
}

static void
on_hold (AcRoutePicker *self)
{
  g_array_set_size (self->via, 0);
  *self->objective = AC_NOWHERE;
  changed (self);
}

static void
on_back (AcRoutePicker *self)
{
  GArray *via = self->via;

  self->plotting = true;
  *self->objective = via->len > 0 ? g_array_index (via, AcPoint, via->len - 1) : AC_NOWHERE;
  g_array_set_size (via, via->len > 0 ? via->len - 1 : 0);
  changed (self);
}

static void
picked (gpointer data, AcVec at)
{
  AcRoutePicker *self = data;
  AcPoint point = ac_vec_round (at);
  g_autoptr (GError) error = NULL;

  if (self->aim && !self->aim (self->data, &point, &error))
    {
      gtk_label_set_label (GTK_LABEL (self->refusal), error->message);
      gtk_widget_show (self->refusal);
      return;
    }
  if (!self->plotting)
    g_array_set_size (self->via, 0);
  else if (ac_point_is_set (*self->objective))
    g_array_append_vals (self->via, self->objective, 1);
  self->plotting = true;
  *self->objective = point;
  changed (self);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const AcRoutePicker *self = data;
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), unit_of (self)->entity.side);
  g_autoptr (GArray) route = route_of (self);

  if (route->len == 0)
    return;
  g_array_append_vals (ac_scene_add_shape (scene, AC_SHAPE_ROUTE, colour, &unit_of (self)->at, 1)->points, route->data,
                       route->len);
  AC_EACH (AcPoint, waypoint, self->via)
    ac_scene_add_shape (scene, AC_SHAPE_DOT, colour, waypoint, 1);
  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, self->objective, 1);
}

GtkWidget *
ac_route_picker_card (AcRoutePicker *self)
{
  GtkWidget *card = ac_row (2, "card route");
  GtkWidget *words = ac_append (card, ac_column (1, NULL));

  gtk_widget_set_hexpand (words, TRUE);
  self->goal = ac_append (words, ac_label ("", NULL));
  self->march = ac_append (words, ac_label ("", "caption dim-label"));
  self->refusal = ac_append (words, ac_label ("", "caption error"));
  self->back = ac_append (
      card, ac_icon_button ("edit-undo-symbolic", _ ("Take back the last point"), G_CALLBACK (on_back), self));
  self->hold =
      ac_append (card, ac_icon_button ("edit-clear-symbolic", _ ("Clear the route"), G_CALLBACK (on_hold), self));
  ac_route_picker_refresh (self);
  return card;
}

void
ac_route_picker_begin (AcRoutePicker *self, GtkWidget *form, const char *verb,
                       bool (*confirm) (gpointer picker, GError **error))
{
  ac_room_reveal (self->room, self->unit);
  ac_room_begin_task (self->room, (AcTask){ form, _ ("Click out a route. The last point is the objective"), verb,
                                            confirm, picked, sketch, self->unit, self });
}
