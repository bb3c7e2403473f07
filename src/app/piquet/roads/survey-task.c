/* The side panel's tools for tracing, marking, painting and erasing. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/piquet/roads/roads-ui.h"
#include "rules/piquet/options.h"

static const struct
{
  const char *label, *verb, *hint, *advice;
} tools[AC_PQ_N_TOOLS] = {
  { N_ ("Road"), N_ ("Add the Road"), N_ ("Click along a road, and click its last point again to finish"),
    N_ ("Roads join wherever they cross or end on each other, and get a crossing at each river.") },
  { N_ ("River"), N_ ("Add the River"), N_ ("Click along a river, and click its last point again to finish"),
    N_ ("A group must halt at a river unless there is a bridge.") },
  { N_ ("Place"), N_ ("Mark the Place"), N_ ("Click a place, old or new"),
    N_ ("Name a town, build or break a bridge, or give a side a supply point or a depot.") },
  { N_ ("Forage"), N_ ("Paint"), N_ ("Click each hex or place that is to have these figures"),
    N_ ("Forage counts under Stokes’s supply rules, and stock under Palmer’s.") },
  { N_ ("Erase"), NULL, N_ ("Click a road, a river, a town or a base"),
    N_ ("A road goes as far as the next junction. Between two hexes, this closes the way.") },
};

static void show (AcPqSurveyor *self);

static void
clear_surveyor (gpointer data)
{
  AcPqSurveyor *self = data;

  ac_boxed_free (self->trace);
  ac_boxed_free (self->place);
  ac_boxed_free (self->forage);
}

static void
ac_pq_surveyor_unref (AcPqSurveyor *self)
{
  g_rc_box_release_full (self, clear_surveyor);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPqSurveyor, ac_pq_surveyor_unref)

static bool
traces (const AcPqSurveyor *self)
{
  return self->tool == AC_PQ_TOOL_ROAD || self->tool == AC_PQ_TOOL_RIVER;
}

static const AcCommand *
command_of (const AcPqSurveyor *self)
{
  static const AcCommand *const commands[] = { &ac_pq_trace_road, &ac_pq_trace_river, &ac_pq_set_place,
                                               &ac_pq_paint_forage, &ac_pq_erase };

  return commands[self->tool];
}

static void *
args_of (const AcPqSurveyor *self)
{
  if (traces (self))
    return self->trace;
  return self->tool == AC_PQ_TOOL_PLACE ? (void *) self->place : self->forage;
}

static bool
has_work (const AcPqSurveyor *self)
{
  return self->trace->points->len > 0 || ac_point_is_set (self->place->at) || self->forage->at->len > 0;
}

static void
start_afresh (AcPqSurveyor *self)
{
  g_array_set_size (self->trace->points, 0);
  g_array_set_size (self->forage->at, 0);
  ac_set_text (&self->trace->name, "");
  self->place->at = AC_NOWHERE;

  show (self);
}

static bool
confirm (gpointer data, GError **error)
{
  g_autoptr (AcPqSurveyor) self = g_rc_box_acquire (data);

  if (!has_work (self))
    ac_room_end_task (self->room);
  else if (ac_room_run (self->room, command_of (self), args_of (self), error))
    start_afresh (self);
  else
    return false;
  return true;
}

static void
trace_to (AcPqSurveyor *self, AcPoint at)
{
  const AcWorld *world = ac_room_world (self->room);
  GArray *points = self->trace->points;
  g_autoptr (GError) error = NULL;

  if (self->tool == AC_PQ_TOOL_ROAD)
    at = ac_pq_catch (ac_pq_network (world), at, ac_pq_reach (world)).at;

  bool again = points->len > 0
               && ac_point_distance (at, g_array_index (points, AcPoint, points->len - 1)) < ac_pq_reach (world) / 2;
  if (again && points->len > 1)
    confirm (self, &error);
  else if (!again && ac_pq_check_on_map (world, at, &error))
    {
      g_array_append_val (points, at);
      show (self);
    }
  if (error)
    ac_room_notice (self->room, error->message, false);
}

static void
choose_place (AcPqSurveyor *self, AcPoint at)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcPqNode *node = ac_pq_node (ac_pq_network (world), ac_pq_place_node (world, at, false));
  AcPqSpot caught = ac_pq_catch (ac_pq_network (world), at, ac_pq_reach (world));
  const AcPqNode *crossing = ac_pq_node (ac_pq_network (world), caught.node);

  ac_record_reset (&ac_pq_set_place.args, self->place);
  self->place->at = node && !(crossing && crossing->crossing) ? node->at : caught.at;
  ac_pq_set_place.suggest (world, self->place);
  show (self);
}

/* A second click leaves it out again. */
static void
choose_area (AcPqSurveyor *self, AcPoint at)
{
  const AcPqNetwork *network = ac_pq_network (ac_room_world (self->room));
  const AcPqNode *area = ac_pq_node (network, ac_pq_area_at (network, at));
  GArray *chosen = self->forage->at;
  guint i = 0;

  if (!area)
    {
      ac_room_notice (self->room, _ ("Lay hexes or trace roads first."), false);
      return;
    }
  while (i < chosen->len && !ac_point_equal (g_array_index (chosen, AcPoint, i), area->at))
    i++;
  if (i < chosen->len)
    g_array_remove_index (chosen, i);
  else
    g_array_append_val (chosen, area->at);
  show (self);
}

static void
erase_at (AcPqSurveyor *self, AcPoint at)
{
  g_autoptr (JsonObject) args = json_object_new ();

  ac_json_set_point (args, "at", at);
  if (!ac_room_try (self->room, &ac_pq_erase, args))
    return;

  ac_say_last_step (self->room);
  show (self);
}

static void
picked (gpointer data, AcVec at)
{
  static void (*const takers[]) (AcPqSurveyor *, AcPoint) = { trace_to, trace_to, choose_place, choose_area, erase_at };
  g_autoptr (AcPqSurveyor) self = g_rc_box_acquire (data);

  takers[self->tool](self, ac_vec_round (at));
}

static void
on_tool (gpointer data, gint64 tool)
{
  AcPqSurveyor *self = data;

  self->tool = (AcPqTool) tool;
  start_afresh (self);
}

static void
on_back (AcPqSurveyor *self)
{
  g_array_set_size (self->trace->points, self->trace->points->len - 1);
  show (self);
}

static void
on_paint_everywhere (AcPqSurveyor *surveyor)
{
  g_autoptr (AcPqSurveyor) self = g_rc_box_acquire (surveyor);
  g_autoptr (GError) error = NULL;
  AcPqForageArgs args = *self->forage;

  args.everywhere = true;
  if (ac_room_run (self->room, &ac_pq_paint_forage, &args, &error))
    start_afresh (self);
  else
    ac_room_notice (self->room, error->message, false);
}

/* The figures that the campaign's supply rules use, or both if they use neither. */
static const char *const *
yield_fields (const AcWorld *world)
{
  static const char *const forage[] = { "forage", NULL };
  static const char *const stock[] = { "stock", NULL };
  static const char *const both[] = { "forage", "stock", NULL };
  AcPqSupplyRule supply = ac_pq_options (world)->supply;

  return supply == AC_PQ_SUPPLY_FORAGE ? forage : supply == AC_PQ_SUPPLY_POINTS ? stock : both;
}

static GtkWidget *
line_card (AcPqSurveyor *self)
{
  const GArray *points = self->trace->points;
  g_autofree char *length =
      ac_distance_text (points->len ? ac_route_length (g_array_index (points, AcPoint, 0), points) : 0);
  GtkWidget *card = ac_row (2, "card route");
  GtkWidget *words = ac_append (card, ac_label (points->len > 1 ? length
                                                : points->len   ? _ ("Click the next point")
                                                                : _ ("Click where it starts"),
                                                NULL));
  GtkWidget *back = ac_append (
      card, ac_icon_button ("edit-undo-symbolic", _ ("Take back the last point"), G_CALLBACK (on_back), self));

  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_set_sensitive (back, points->len > 0);
  return card;
}

static GtkWidget *
tool_bar (AcPqSurveyor *self)
{
  GtkWidget *toggles = ac_styled (ac_toggles_new (on_tool, self), "map-tools");

  for (int tool = ac_pq_has_hexes (ac_pq_network (ac_room_world (self->room))); tool < AC_PQ_N_TOOLS; tool++)
    gtk_widget_set_hexpand (ac_toggles_add (toggles, tool, _ (tools[tool].label)), TRUE);
  gtk_box_set_homogeneous (GTK_BOX (toggles), FALSE);
  gtk_widget_set_hexpand (toggles, FALSE);
  ac_toggles_set (toggles, self->tool);
  return toggles;
}

static void
show (AcPqSurveyor *self)
{
  const AcWorld *world = ac_room_world (self->room);
  bool paints = self->tool == AC_PQ_TOOL_FORAGE;
  GtkWidget *form = ac_column (10, "compact");
  bool has_fields = self->tool == AC_PQ_TOOL_PLACE ? has_work (self) : self->tool != AC_PQ_TOOL_ERASE;
  GtkWidget *fields = has_fields ? ac_form_new (&command_of (self)->args, args_of (self),
                                                (AcFormOptions){ paints ? yield_fields (world) : NULL, .world = world })
                                 : NULL;
  const char *verb = has_work (self) ? _ (tools[self->tool].verb) : _ ("Done");

  g_object_set_data_full (G_OBJECT (form), "task", g_rc_box_acquire (self), (GDestroyNotify) ac_pq_surveyor_unref);
  ac_append (form, ac_label (_ ("Roads and Rivers"), "title-4"));
  ac_append (form, tool_bar (self));
  if (self->tool != AC_PQ_TOOL_PLACE || !fields)
    ac_append (form, ac_label (_ (tools[self->tool].advice), "dim-label"));
  if (traces (self))
    ac_append (form, line_card (self));
  if (fields)
    {
      ac_append (form, fields);
      g_signal_connect_swapped (fields, "changed", G_CALLBACK (ac_room_repaint), self->room);
    }
  if (paints)
    ac_append (form, ac_button (_ ("Paint Everywhere"), NULL, G_CALLBACK (on_paint_everywhere), self));
  ac_room_begin_task (self->room, (AcTask){ form, _ (tools[self->tool].hint), verb, confirm, picked,
                                            ac_pq_sketch_survey, .data = self });
  if (fields && self->tool == AC_PQ_TOOL_PLACE)
    gtk_widget_grab_focus (ac_first_entry (fields));
}

void
ac_pq_begin_survey (AcRoom *room, AcPqTool tool, AcPoint at)
{
  g_autoptr (AcPqSurveyor) self = g_rc_box_new0 (AcPqSurveyor);
  bool hexes = ac_pq_has_hexes (ac_pq_network (ac_room_world (room)));

  *self = (AcPqSurveyor){ room, hexes && tool == AC_PQ_TOOL_ROAD ? AC_PQ_TOOL_FORAGE : tool,
                          ac_boxed_new (&ac_pq_trace_river.args), ac_boxed_new (&ac_pq_set_place.args),
                          ac_boxed_new (&ac_pq_paint_forage.args) };
  ac_pq_trace_river.suggest (ac_room_world (room), self->trace);
  if (g_strv_contains (yield_fields (ac_room_world (room)), "forage"))
    self->forage->forage = AC_PQ_USUAL_FORAGE;
  if (g_strv_contains (yield_fields (ac_room_world (room)), "stock"))
    self->forage->stock = AC_PQ_USUAL_STOCK;
  show (self);
  if (ac_point_is_set (at))
    picked (self, ac_vec (at));
}
