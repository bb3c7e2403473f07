/* National Will, and each side's armies with their brigades. */
#include "app/forms/drawing-view.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/syw/setup-parts.h"
#include "app/syw/syw-ui.h"
#include "rules/syw/art/will-chart.h"

#define CHART_WIDTH 230
#define CHART_HEIGHT 52

G_DECLARE_FINAL_TYPE (AcSywForcesPanel, ac_syw_forces_panel, AC, SYW_FORCES_PANEL, AcPanel)

struct _AcSywForcesPanel
{
  AcPanel parent;
  GtkWidget *will, *list;
  AcId open; /* The army whose brigades are on show. */
};

G_DEFINE_FINAL_TYPE (AcSywForcesPanel, ac_syw_forces_panel, AC_TYPE_PANEL)

static void
show_will (AcSywForcesPanel *self)
{
  const AcView *view = ac_room_view (ac_panel_room (self));
  bool has_history = false;

  ac_clear_children (self->will);
  ac_append (self->will, ac_label (_ ("National Will"), "heading"));
  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      g_autoptr (GArray) curve = ac_syw_will_curve (view, power->entity.side);
      if (curve->len == 0)
        continue;

      g_autofree char *figure = ac_message ("%d", g_array_index (curve, int, curve->len - 1));
      GtkWidget *row = ac_append (self->will, ac_row (8, NULL));
      ac_append (row, ac_swatch (ac_side_rgb (view, power->entity.side)));
      ac_append (row, ac_short_label (ac_side_name (view->world, power->entity.side), NULL));
      gtk_label_set_wrap (GTK_LABEL (ac_append (row, ac_message_label (figure, "will numeric"))), FALSE);
      has_history |= curve->len > 2;
    }
  if (has_history)
    ac_append (self->will, ac_named (ac_drawing_view_new (ac_syw_will_chart (view, CHART_WIDTH, CHART_HEIGHT, true)),
                                     _ ("National Will, turn by turn")));
  gtk_widget_set_visible (self->will, ac_world_only (view->world, &ac_syw_power_kind) != NULL);
}

static void
on_secondary_click (GtkGesture *click, int presses, double x, double y, AcSywForcesPanel *self)
{
  GtkWidget *row = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));

  ac_panel_show_menu (self, ac_widget_id (row), row, (AcVec){ x, y });
}

static GtkWidget *
add_row (AcSywForcesPanel *self, const AcEntity *entity, GtkWidget *content, const char *style)
{
  GtkWidget *row = ac_named (
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, "selectable", entity->kind == &ac_unit_kind, NULL),
      ac_entity_name (entity));

  ac_widget_set_id (ac_styled (row, style), entity->id);
  if (entity->kind != &ac_syw_brigade_kind)
    {
      GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
      g_signal_connect (click, "pressed", G_CALLBACK (on_secondary_click), self);
      gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
    }
  gtk_list_box_append (GTK_LIST_BOX (self->list), row);
  return row;
}

static void
add_brigade (AcSywForcesPanel *self, const AcSywBrigade *brigade)
{
  AcSywCommander brigadier = ac_syw_brigadier (ac_room_world (ac_panel_room (self)), brigade);
  g_autofree char *commander = ac_syw_commander_text (brigadier);
  g_autofree char *nature = ac_syw_nature_message (brigade->regiments);
  g_autofree char *tip = ac_message_render_take (ac_message (N_ ("%s · %s · casualties %d, tiredness %d"), nature,
                                                             commander, -brigade->casualties, -brigade->tired));
  g_autofree char *adjustment = ac_message ("%d", -brigade->casualties - brigade->tired);
  GtkWidget *line = ac_row (6, NULL);

  ac_append (line, ac_short_label (brigade->name, NULL));
  if (brigade->casualties + brigade->tired > 0)
    gtk_label_set_wrap (GTK_LABEL (ac_append (line, ac_message_label (adjustment, "attention numeric"))), FALSE);
  gtk_widget_set_tooltip_text (add_row (self, &brigade->entity, line, "brigade"), tip);
}

static char *
army_state (const AcWorld *world, const AcSywArmy *army)
{
  AcSywMuster muster = ac_syw_muster (world, army->unit);
  g_autofree char *brigades = ac_syw_brigades_message (muster.brigades);
  g_autofree char *where =
      army->square ? ac_message (N_ ("square %d"), army->square) : ac_message (N_ ("not deployed"));

  return ac_message_render_take (ac_message (muster.tired ? N_ ("%s · %s · tired out") : "%s · %s", brigades, where));
}

static void
add_army (AcSywForcesPanel *self, const AcSywArmy *army)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));
  AcSywCommander general = ac_syw_general (world, army->unit);
  g_autofree char *commander = ac_syw_commander_text (general);
  g_autofree char *state = army_state (world, army);
  bool open = self->open == army->unit;
  GtkWidget *line = ac_row (4, NULL);

  gtk_widget_set_valign (
      ac_append (line, gtk_image_new_from_icon_name (open ? "pan-down-symbolic" : "pan-end-symbolic")),
      GTK_ALIGN_START);

  GtkWidget *words = ac_append (line, ac_column (0, NULL));
  ac_append (words, ac_short_label (ac_syw_army_name (world, army), "heading"));
  ac_append (words, ac_short_label (commander, "caption dim-label"));
  ac_append (words, ac_short_label (state, "caption dim-label"));
  add_row (self, &ac_unit (world, army->unit)->entity, line, "army");
  if (!open)
    return;
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
    add_brigade (self, brigade);

  g_autofree char *guns = ac_message_count (AC_PLURAL ("%d battery", "%d batteries"), ac_syw_all_guns (world, army));
  g_autofree char *train = ac_message (army->pontoons ? N_ ("%s and the pontoon train") : "%s", guns);
  gtk_list_box_append (
      GTK_LIST_BOX (self->list),
      ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", ac_message_label (train, "caption dim-label"),
                               "selectable", FALSE, "activatable", FALSE, NULL),
                 "brigade"));
}

static void
add_side (AcSywForcesPanel *self, const AcSide *side)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));
  GtkWidget *line = ac_row (8, NULL);
  bool headed = false;

  ac_append (line, ac_swatch (ac_colour_rgb (side->colour)));
  ac_append (line, ac_short_label (side->name, "heading"));
  ac_append (line, ac_panel_menu_button (self, side->entity.id));
  add_row (self, &side->entity, line, "side");
  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    if (army->entity.side == side->entity.id)
      add_army (self, army);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, side->entity.id))
    {
      if (brigade->army)
        continue;
      if (!headed)
        gtk_list_box_append (GTK_LIST_BOX (self->list), g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                                                      ac_label (_ ("In no army"), "caption attention"),
                                                                      "selectable", FALSE, "activatable", FALSE, NULL));
      headed = true;
      add_brigade (self, brigade);
    }
}

static void
fill_list (AcSywForcesPanel *self)
{
  const AcView *view = ac_room_view (ac_panel_room (self));

  ac_clear_children (self->list);
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    if (view->audience == AC_REFEREE || view->audience == side->entity.id)
      add_side (self, side);
}

static void
rebuild (AcPanel *panel)
{
  show_will (AC_SYW_FORCES_PANEL (panel));
  fill_list (AC_SYW_FORCES_PANEL (panel));
}

static void
refocus (AcPanel *panel)
{
  AcSywForcesPanel *self = AC_SYW_FORCES_PANEL (panel);
  AcRoom *room = ac_panel_room (self);
  AcId selected = ac_syw_army (ac_room_world (room), ac_room_selected (room)) ? ac_room_selected (room) : AC_NO_ID;
  GtkListBoxRow *row = NULL;
  bool had_focus = gtk_widget_get_focus_child (self->list) != NULL;

  if (selected != self->open)
    {
      self->open = selected;
      fill_list (self);
    }
  for (int i = 0; selected && (row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), i))
                  && ac_widget_id (row) != selected;)
    i++;
  gtk_list_box_select_row (GTK_LIST_BOX (self->list), row);
  if (row && had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
on_row_activated (AcSywForcesPanel *self, GtkListBoxRow *row)
{
  AcRoom *room = ac_panel_room (self);
  AcId id = ac_widget_id (row);
  G_GNUC_UNUSED g_autoptr (GtkListBoxRow) keep = g_object_ref (row);

  if (ac_unit (ac_room_world (room), id))
    ac_room_reveal (room, id == self->open ? AC_NO_ID : id);
  else if (ac_syw_brigade (ac_room_world (room), id) || ac_syw_power (ac_room_world (room), id))
    gtk_widget_activate_action (GTK_WIDGET (self), "syw.roster", "x", id);
}

static void
ac_syw_forces_panel_class_init (AcSywForcesPanelClass *klass)
{
  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  AC_PANEL_CLASS (klass)->refocus = refocus;
}

static void
ac_syw_forces_panel_init (AcSywForcesPanel *self)
{
  GtkWidget *box = ac_column (0, NULL);

  self->will = ac_append (box, ac_column (2, "national-will"));
  self->list = ac_named (ac_styled (gtk_list_box_new (), "navigation-sidebar forces"), _ ("Forces"));
  gtk_list_box_set_placeholder (
      GTK_LIST_BOX (self->list),
      ac_label (_ ("There are no forces yet. Start by naming the sides."), "dim-label nothing-here"));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  ac_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                                "child", self->list, NULL));
  adw_bin_set_child (ADW_BIN (self), box);
}
