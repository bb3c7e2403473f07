/* The map with its tools: it turns gestures into commands. */
#include "app/forms/widgets.h"
#include "app/map/map-view.h"
#include "app/marks/mark-tools.h"
#include "app/panels/map-search.h"
#include "app/panels/panel.h"
#include "app/panels/selection-bar.h"
#include "app/room/ask.h"
#include "app/room/counter-actions.h"
#include "app/room/map-tasks.h"
#include "app/room/menus.h"
#include "app/room/system-ui.h"
#include "model/overlay.h"
#include "rules/core/core.h"
#include "rules/core/counters.h"

#define ZOOM_STEP 1.5
#define LEAST_GRAIN_PIXELS 12
#define NEAR_TOP 0.42
#define OWNERS_COLOUR AC_N_COLOURS

G_DECLARE_FINAL_TYPE (AcMapPanel, ac_map_panel, AC, MAP_PANEL, AcPanel)

struct _AcMapPanel
{
  AcPanel parent;
  AcMapView *view;
  AcMarkTools *mark_tools;
  GtkWidget *palette, *ruler, *colour_button, *colours, *hint, *selection;
  int tool;
  AcColour colour;
  AcId audience;
};

G_DEFINE_FINAL_TYPE (AcMapPanel, ac_map_panel, AC_TYPE_PANEL)

enum
{
  PROP_TOOL = 1
};

static const AcOverlay *
pencil_overlay (AcMapPanel *self)
{
  return ac_world_get (ac_room_world (ac_panel_room (self)), &ac_overlay_kind,
                       ac_room_pencil_overlay (ac_panel_room (self)));
}

static AcId
pencil_owner (AcMapPanel *self)
{
  return pencil_overlay (self) ? pencil_overlay (self)->entity.side : ac_room_view (ac_panel_room (self))->audience;
}

static AcColour
pencil_colour (AcMapPanel *self)
{
  const AcSide *side = ac_world_get (ac_room_world (ac_panel_room (self)), &ac_side_kind, pencil_owner (self));

  return self->colour != OWNERS_COLOUR ? self->colour : side ? side->colour : AC_BLACK;
}

/* Before a stroke is drawn, say who will be able to see it. */
static char *
pencil_hint (AcMapPanel *self)
{
  const char *name = pencil_overlay (self) ? pencil_overlay (self)->name : _ ("Notes");

  if (pencil_overlay (self) && pencil_overlay (self)->locked)
    return g_strdup_printf (_ ("“%s” is locked: unlock it, or choose another overlay"), name);
  if (ac_room_view (ac_panel_room (self))->player)
    return pencil_overlay (self) ? g_strdup_printf (_ ("Drawing on “%s”, for you and the referee"), name)
                                 : g_strdup (_ ("Drawing a sketch, for you and the referee"));
  if (!pencil_owner (self))
    return g_strdup_printf (_ ("Drawing on “%s”, which only the referee sees"), name);
  return g_strdup_printf (_ ("Drawing on “%s”, seen by %s"), name,
                          ac_side_name (ac_room_world (ac_panel_room (self)), pencil_owner (self)));
}

/* What floats over the map keeps away from the unit or report in hand. */
static GtkAlign
clear_edge (AcMapPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  const GArray *group = ac_room_group (room);
  const AcUnit *unit =
      ac_unit (ac_room_world (room), group->len ? g_array_index (group, AcId, 0) : ac_room_selected (room));
  const AcReport *report = ac_world_get (ac_room_world (room), &ac_report_kind, ac_room_selected (room));

  if (!report && !(unit && ac_point_is_set (unit->at)))
    return GTK_ALIGN_START;

  double y = ac_map_view_locate (self->view, unit ? unit->at : report->at).y;
  return y >= 0 && y < NEAR_TOP * gtk_widget_get_height (GTK_WIDGET (self->view)) ? GTK_ALIGN_END : GTK_ALIGN_START;
}

static void
show_tool (AcMapPanel *self)
{
  const AcTask *task = ac_room_task (ac_panel_room (self));
  bool draws = self->tool == AC_TOOL_PENCIL || self->tool == AC_TOOL_ARROW || self->tool == AC_TOOL_TEXT;
  g_autofree char *whose = pencil_hint (self);
  const char *hint = task ? task->hint : draws ? whose : NULL;
  bool has_own_bar = self->tool == AC_TOOL_MARKS || self->tool == AC_TOOL_RULER;

  ac_map_view_set_tool (self->view, task ? AC_TOOL_PICK : (AcTool) self->tool);
  ac_mark_tools_show (self->mark_tools, task ? AC_TOOL_PICK : (AcTool) self->tool, pencil_colour (self), whose);
  gtk_menu_button_set_child (GTK_MENU_BUTTON (self->colour_button), ac_swatch (ac_colour_rgb (pencil_colour (self))));
  gtk_widget_set_sensitive (self->palette, !task);
  gtk_label_set_label (GTK_LABEL (self->hint), hint);
  gtk_widget_set_visible (self->hint, hint != NULL);
  gtk_widget_set_visible (self->selection,
                          !hint && !task && !has_own_bar && gtk_widget_get_first_child (self->selection));
  gtk_widget_set_valign (self->hint, clear_edge (self));
  gtk_widget_set_valign (self->selection, clear_edge (self));
}

static void
reveal (AcMapPanel *self, AcId id)
{
  const AcUnit *unit = ac_unit (ac_room_world (ac_panel_room (self)), id);

  if (unit && ac_point_is_set (unit->at))
    ac_map_view_reveal (self->view, unit->at);
}

/* For a screen reader, which cannot see the map: what is selected, or where the crosshair is. */
static void
describe_place (AcMapPanel *self, const char *what, AcPoint at)
{
  AcRoom *room = ac_panel_room (self);
  const AcSystem *system = ac_room_system (room);
  g_autofree char *where =
      ac_point_is_set (at) ? ac_message_render_take (ac_system_whereabouts (system, ac_room_world (room), at)) : NULL;
  g_autofree char *text = where ? g_strdup_printf (_ ("%s: %s"), what, where) : g_strdup (what);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
describe_selection (AcMapPanel *self)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));
  const AcUnit *unit = ac_unit (world, ac_room_selected (ac_panel_room (self)));
  const AcReport *report = ac_world_get (world, &ac_report_kind, ac_room_selected (ac_panel_room (self)));

  if (unit)
    describe_place (self, unit->name, unit->at);
  else if (report)
    describe_place (self, ac_side_name (world, report->enemy), report->at);
  else
    describe_place (self, "", AC_NOWHERE);
}

static void
on_aimed (AcMapPanel *self, double x, double y)
{
  describe_place (self, _ ("Crosshair"), ac_vec_round ((AcVec){ x, y }));
}

static void
close_in (AcMapPanel *self, const AcTask *task)
{
  const AcUnit *unit = ac_unit (ac_room_world (ac_panel_room (self)), task->drafting);
  GtkWidget *map = GTK_WIDGET (self->view);
  double pixels = task->grain * gtk_widget_get_width (map) / ac_map_view_area (self->view).width;

  if (!unit || !ac_point_is_set (unit->at) || !(pixels > 0 && pixels < LEAST_GRAIN_PIXELS))
    return;
  ac_map_view_zoom_by (self->view, 1.5 * LEAST_GRAIN_PIXELS / pixels);

  AcVec at = ac_map_view_locate (self->view, unit->at);
  ac_map_view_pan_by (self->view, gtk_widget_get_width (map) / 2.0 - at.x, gtk_widget_get_height (map) / 2.0 - at.y);
}

/* A form that wants a place gives the map the keys. */
static void
retask (AcPanel *panel)
{
  AcMapPanel *self = AC_MAP_PANEL (panel);
  const AcTask *task = ac_room_task (ac_panel_room (self));
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (!window || !task || !(task->picked || task->instrument))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  close_in (self, task);
  show_tool (self);
  if (gtk_window_get_focus_visible (GTK_WINDOW (window)))
    ac_map_view_show_crosshair (self->view);
}

static void
refocus (AcPanel *panel)
{
  AcMapPanel *self = AC_MAP_PANEL (panel);
  AcRoom *room = ac_panel_room (self);
  g_autoptr (AcScene) scene = ac_room_scene (room);

  if (!self->mark_tools)
    {
      self->mark_tools = ac_mark_tools_new (room, self->view);
      gtk_widget_set_visible (self->ruler, !ac_room_ui (room)->unscaled);
      ac_map_view_set_tiles (self->view, ac_room_tiles (room));
      g_signal_connect_object (room, "reveal", G_CALLBACK (reveal), self, G_CONNECT_SWAPPED);
    }
  if (self->audience == ac_view_reader (ac_room_view (room)))
    ac_map_view_advance (self->view, scene);
  else
    ac_map_view_set_scene (self->view, scene);

  /* Where the referee was looking could show a side where its enemy is. */
  if (!ac_room_is_referee (room) && self->audience != ac_view_reader (ac_room_view (room)))
    ac_map_view_zoom_to_fit (self->view);
  self->audience = ac_view_reader (ac_room_view (room));
  ac_selection_bar_fill (self->selection, panel);
  if (!ac_room_task (room))
    describe_selection (self);
  show_tool (self);
}

/* A folded formation stands for its elements. */
static void
on_selected (AcMapPanel *self, AcId id)
{
  AcRoom *room = ac_panel_room (self);
  const AcUnit *unit = ac_unit (ac_room_world (room), id);
  g_autoptr (GArray) ids = g_array_append_val (ac_array_new (sizeof id, NULL), id);
  g_autoptr (GArray) elements = unit && unit->formation ? ac_elements_among (ac_room_world (room), ids) : NULL;

  if (elements)
    ac_room_select_group (room, elements);
  else
    ac_room_select (room, id);
}

static void
on_group_selected (AcMapPanel *self, GArray *ids, gboolean remove)
{
  ac_room_change_group (ac_panel_room (self), ids, remove);
}

static void
on_group_moved (AcMapPanel *self, GArray *ids, double dx, double dy)
{
  ac_move_group (ac_panel_room (self), ids, (AcVec){ dx, dy });
}

static void
search (GtkWidget *self, const char *action, GVariant *target)
{
  ac_map_search_open (ac_panel_room (self), AC_MAP_PANEL (self)->view);
}

static void
on_activated (AcMapPanel *self, AcId id)
{
  AcRoom *room = ac_panel_room (self);
  g_autoptr (JsonObject) args = ac_args_with_id ("unit", id);

  if (ac_room_task (room))
    gtk_widget_activate_action (GTK_WIDGET (self), "default.activate", NULL);
  else if (ac_room_ui (room)->write_orders)
    gtk_widget_activate_action (GTK_WIDGET (self), "room.orders", "x", id);
  else if (ac_room_is_referee (room) && ac_unit (ac_room_world (room), id))
    ac_ask_command (room, GTK_WIDGET (self), &ac_unit_edit, args);
}

static void
on_lifted (AcMapPanel *self, AcId id)
{
  if (ac_unit (ac_room_world (ac_panel_room (self)), id) && ac_room_group (ac_panel_room (self))->len == 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "room.place", "x", id);
}

static void
on_moved (AcMapPanel *self, AcId id, double x, double y)
{
  ac_move_unit (ac_panel_room (self), id, (AcVec){ x, y });
}

static void
on_context_menu (AcMapPanel *self, AcId id, double x, double y)
{
  AcRoom *room = ac_panel_room (self);
  AcPoint at = ac_vec_round ((AcVec){ x, y });

  if (!id && self->tool == AC_TOOL_SELECT && !ac_room_task (room))
    id = ac_mark_tools_find (self->mark_tools, (AcVec){ x, y });

  bool grouped = ac_room_group_holds (room, id);
  g_autoptr (GMenu) menu = grouped ? ac_group_menu (room) : id ? ac_entity_menu (room, id) : ac_ground_menu (room, at);

  if (id && !grouped)
    on_selected (self, id);
  ac_pop_up_menu (menu, GTK_WIDGET (self->view), ac_map_view_locate (self->view, at));
}

static void
on_erased (AcMapPanel *self, AcId mark)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("mark", mark);

  ac_room_try (ac_panel_room (self), &ac_mark_erase, args);
}

static void
on_picked (AcMapPanel *self, double x, double y)
{
  const AcTask *task = ac_room_task (ac_panel_room (self));

  if (task && task->picked)
    task->picked (task->data, (AcVec){ x, y });
}

static void
on_cancelled (AcMapPanel *self)
{
  AcRoom *room = ac_panel_room (self);

  if (ac_room_task (room))
    ac_room_end_task (room);
  else if (self->tool != AC_TOOL_SELECT)
    g_object_set (self, "tool", AC_TOOL_SELECT, NULL);
  else
    ac_room_select (room, AC_NO_ID);
}

static void
on_colour (AcMapPanel *self, GtkWidget *button)
{
  self->colour = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "colour"));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->colour_button));
  show_tool (self);
}

static void
zoom_in (AcMapPanel *self)
{
  ac_map_view_zoom_by (self->view, ZOOM_STEP);
}

static void
zoom_out (AcMapPanel *self)
{
  ac_map_view_zoom_by (self->view, 1 / ZOOM_STEP);
}

static void
zoom_to_fit (AcMapPanel *self)
{
  ac_map_view_zoom_to_fit (self->view);
}

static gboolean
ac_map_panel_grab_focus (GtkWidget *self)
{
  return gtk_widget_grab_focus (GTK_WIDGET (AC_MAP_PANEL (self)->view));
}

static void
ac_map_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_int (value, AC_MAP_PANEL (object)->tool);
}

static void
ac_map_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  AcMapPanel *self = AC_MAP_PANEL (object);

  if (g_value_get_int (value) != AC_TOOL_RULER || gtk_widget_get_visible (self->ruler))
    self->tool = g_value_get_int (value);
  show_tool (self);
}

static void
ac_map_panel_dispose (GObject *object)
{
  AcMapPanel *self = AC_MAP_PANEL (object);

  if (self->mark_tools)
    g_signal_handlers_disconnect_by_data (ac_panel_room (self), self);
  g_clear_pointer (&self->mark_tools, ac_mark_tools_free);
  G_OBJECT_CLASS (ac_map_panel_parent_class)->dispose (object);
}

static void
ac_map_panel_class_init (AcMapPanelClass *klass)
{
  static const guint keys[] = {
    [AC_TOOL_SELECT] = GDK_KEY_s, [AC_TOOL_PENCIL] = GDK_KEY_p, [AC_TOOL_ARROW] = GDK_KEY_a, [AC_TOOL_TEXT] = GDK_KEY_t,
    [AC_TOOL_ERASER] = GDK_KEY_e, [AC_TOOL_RULER] = GDK_KEY_r,  [AC_TOOL_MARKS] = GDK_KEY_m
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ac_map_panel_dispose;
  widget_class->grab_focus = ac_map_panel_grab_focus;
  object_class->get_property = ac_map_panel_get_property;
  object_class->set_property = ac_map_panel_set_property;
  AC_PANEL_CLASS (klass)->refocus = refocus;
  AC_PANEL_CLASS (klass)->retask = retask;
  g_object_class_install_property (object_class, PROP_TOOL,
                                   g_param_spec_int ("tool", NULL, NULL, AC_TOOL_SELECT, AC_TOOL_MARKS, AC_TOOL_SELECT,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "map.tool", "tool");
  for (int tool = 0; tool < (int) G_N_ELEMENTS (keys); tool++)
    gtk_widget_class_add_binding_action (widget_class, keys[tool], 0, "map.tool", "i", tool);

  gtk_widget_class_install_action (widget_class, "map.search", NULL, search);
  g_type_ensure (AC_TYPE_MAP_VIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "room.remove-selected", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/map-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, view);
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, palette);
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, ruler);
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, colour_button);
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, colours);
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, AcMapPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_lifted);
  gtk_widget_class_bind_template_callback (widget_class, on_aimed);
  gtk_widget_class_bind_template_callback (widget_class, on_group_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_group_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_context_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_erased);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, zoom_to_fit);
}

static void
ac_map_panel_init (AcMapPanel *self)
{
  self->colour = OWNERS_COLOUR;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (AcColour colour = 0; colour <= OWNERS_COLOUR; colour++)
    {
      const char *name = colour == OWNERS_COLOUR ? _ ("Match the Overlay") : _ (ac_colour_choices[colour].label);
      GtkWidget *button =
          ac_append (self->colours, ac_named (ac_button (name, "flat", G_CALLBACK (on_colour), self), name));

      g_object_set_data (G_OBJECT (button), "colour", GUINT_TO_POINTER (colour));
      if (colour != OWNERS_COLOUR)
        g_object_set (button, "child", ac_swatch (ac_colour_rgb (colour)), "tooltip-text", name, NULL);
    }
}
