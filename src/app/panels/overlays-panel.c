/* The plastic sheets, top first: which are on show, and which one the pencil writes on. */
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "app/room/system-ui.h"
#include "rules/core/core.h"
#include "rules/core/marks.h"

G_DECLARE_FINAL_TYPE (AcOverlaysPanel, ac_overlays_panel, AC, OVERLAYS_PANEL, AcPanel)

struct _AcOverlaysPanel
{
  AcPanel parent;
  GtkWidget *list, *beliefs, *grid;
  bool truth_alone;
  AcId believer;
};

G_DEFINE_FINAL_TYPE (AcOverlaysPanel, ac_overlays_panel, AC_TYPE_PANEL)

static void
on_shown (GtkCheckButton *check, AcOverlaysPanel *self)
{
  AcRoom *room = ac_panel_room (self);

  if (gtk_check_button_get_active (check) != ac_room_shows_overlay (room, ac_widget_id (check)))
    ac_room_show_overlay (room, ac_widget_id (check), gtk_check_button_get_active (check));
}

static const char *
owner_name (const AcWorld *world, const AcOverlay *overlay)
{
  if (ac_player (world, overlay->player))
    return ac_player (world, overlay->player)->name;
  return overlay->entity.side ? ac_side_name (world, overlay->entity.side) : _ ("Referee only");
}

static void
on_lock (AcOverlaysPanel *self, GtkWidget *button)
{
  AcRoom *room = ac_panel_room (self);
  const AcOverlay *overlay = ac_world_get (ac_room_world (room), NULL, ac_widget_id (button));
  g_autoptr (JsonObject) args = ac_args_with_id ("overlay", overlay->entity.id);

  json_object_set_boolean_member (args, "locked", !overlay->locked);
  ac_room_try (room, &ac_overlay_lock, args);
}

static GtkWidget *
lock_button_new (AcOverlaysPanel *self, const AcOverlay *overlay)
{
  g_autofree char *name = g_strdup_printf (overlay->locked ? _ ("Unlock %s") : _ ("Lock %s"), overlay->name);
  GtkWidget *button = ac_icon_button (overlay->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic", name,
                                      G_CALLBACK (on_lock), self);

  ac_widget_set_id (button, overlay->entity.id);
  return ac_styled (button, overlay->locked ? "lock" : "lock open");
}

static GdkContentProvider *
on_lift (GtkDragSource *source, double x, double y, GtkListBoxRow *row)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (row));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (GTK_TYPE_LIST_BOX_ROW, row);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, AcOverlaysPanel *self)
{
  GtkListBoxRow *lifted = g_value_get_object (value);
  GtkListBoxRow *under = gtk_list_box_get_row_at_y (GTK_LIST_BOX (self->list), (int) y);
  g_autoptr (JsonObject) args = ac_args_with_id ("overlay", ac_widget_id (lifted));

  if (!under || under == lifted || gtk_widget_get_parent (GTK_WIDGET (lifted)) != self->list)
    return FALSE;
  json_object_set_int_member (args, "by", gtk_list_box_row_get_index (lifted) - gtk_list_box_row_get_index (under));
  return ac_room_try (ac_panel_room (self), &ac_overlay_move, args);
}

static void
let_it_be_changed (AcOverlaysPanel *self, GtkWidget *row, GtkWidget *line, const AcOverlay *overlay)
{
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkWidget *buttons = ac_append (line, ac_row (0, NULL));

  ac_append (buttons, lock_button_new (self, overlay));
  ac_append (buttons, ac_panel_menu_button (self, overlay->entity.id));
  g_signal_connect (source, "prepare", G_CALLBACK (on_lift), row);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
}

static void
add_overlay (AcOverlaysPanel *self, const AcOverlay *overlay)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));
  g_autofree char *show = g_strdup_printf (_ ("Show %s"), overlay->name);
  g_autofree char *faded = g_strdup_printf (_ ("%s · faded %d%%"), owner_name (world, overlay), overlay->fade);
  GtkWidget *line = ac_row (8, NULL);
  GtkWidget *check = ac_append (
      line,
      ac_named (g_object_new (GTK_TYPE_CHECK_BUTTON, "tooltip-text", show, "valign", GTK_ALIGN_CENTER, NULL), show));
  GtkWidget *words = ac_append (line, ac_column (0, NULL));
  GtkWidget *row =
      ac_named (ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), "element"), overlay->name);

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  ac_append (words, ac_short_label (overlay->name, NULL));
  ac_append (words, ac_label (overlay->fade ? faded : owner_name (world, overlay), "caption dim-label"));
  if (ac_room_may_change_overlay (ac_panel_room (self), overlay->entity.id))
    let_it_be_changed (self, row, line, overlay);
  else
    g_object_set (row, "activatable", FALSE, "selectable", FALSE, "tooltip-text",
                  _ ("The whole side shares this overlay, so only the referee can change it"), NULL);
  ac_widget_set_id (check, overlay->entity.id);
  ac_widget_set_id (row, overlay->entity.id);
  g_object_set_data (G_OBJECT (row), "check", check);
  g_signal_connect (check, "toggled", G_CALLBACK (on_shown), self);
  gtk_list_box_append (GTK_LIST_BOX (self->list), row);
}

static void
on_belief (GtkCheckButton *choice, AcOverlaysPanel *self)
{
  if (!gtk_check_button_get_active (choice))
    return;
  self->truth_alone = g_object_get_data (G_OBJECT (choice), "truth-alone") != NULL;
  self->believer = ac_widget_id (choice);
  ac_room_show_beliefs (ac_panel_room (self), !self->truth_alone, self->believer);
}

static GtkWidget *
add_belief (AcOverlaysPanel *self, GtkWidget *group, const char *label, bool truth_alone, AcId believer)
{
  GtkWidget *choice = ac_append (
      self->beliefs, g_object_new (GTK_TYPE_CHECK_BUTTON, "child", ac_short_label (label, NULL), "group", group,
                                   "active", truth_alone == self->truth_alone && believer == self->believer, NULL));

  ac_widget_set_id (choice, believer);
  g_object_set_data (G_OBJECT (choice), "truth-alone", GINT_TO_POINTER (truth_alone));
  g_signal_connect (choice, "toggled", G_CALLBACK (on_belief), self);
  return ac_named (choice, label);
}

static void
offer_beliefs (AcOverlaysPanel *self)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));

  if (self->believer && !ac_world_get (world, &ac_side_kind, self->believer))
    {
      self->believer = AC_NO_ID;
      ac_room_show_beliefs (ac_panel_room (self), true, AC_NO_ID);
    }
  ac_clear_children (self->beliefs);
  gtk_widget_set_margin_bottom (ac_append (self->beliefs, ac_label (_ ("Over the truth, show"), "heading")), 4);

  GtkWidget *group = add_belief (self, NULL, _ ("Nothing"), true, AC_NO_ID);
  add_belief (self, group, _ ("Every side’s mistakes"), false, AC_NO_ID);
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    {
      g_autofree char *label = g_strdup_printf (_ ("Belief of %s"), side->name);
      add_belief (self, group, label, false, side->entity.id);
    }
}

static void
rebuild (AcPanel *panel)
{
  AcOverlaysPanel *self = AC_OVERLAYS_PANEL (panel);
  g_autoptr (GPtrArray) pile = ac_overlays_in_order (ac_room_world (ac_panel_room (self)));

  ac_clear_children (self->list);
  for (guint i = pile->len; i > 0; i--)
    add_overlay (self, pile->pdata[i - 1]);
  gtk_widget_set_visible (self->grid,
                          ac_room_is_referee (ac_panel_room (self)) && !ac_room_ui (ac_panel_room (self))->unscaled);
  offer_beliefs (self);
  gtk_widget_set_visible (self->beliefs, ac_room_is_referee (ac_panel_room (self)));
}

static void
refocus (AcPanel *panel)
{
  GtkListBox *list = GTK_LIST_BOX (AC_OVERLAYS_PANEL (panel)->list);
  AcRoom *room = ac_panel_room (panel);
  GtkListBoxRow *row = NULL;

  gtk_list_box_select_row (list, NULL);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    {
      gtk_check_button_set_active (g_object_get_data (G_OBJECT (row), "check"),
                                   ac_room_shows_overlay (room, ac_widget_id (row)));
      if (ac_widget_id (row) == ac_room_pencil_overlay (room))
        gtk_list_box_select_row (list, row);
    }
}

static void
on_row_activated (AcOverlaysPanel *self, GtkListBoxRow *row)
{
  ac_room_set_pencil_overlay (ac_panel_room (self), ac_widget_id (row));
}

static void
on_add (AcOverlaysPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  g_autoptr (JsonObject) given =
      ac_room_is_referee (room) ? NULL : ac_args_with_id ("side", ac_room_view (room)->audience);

  ac_ask_command (room, GTK_WIDGET (self), &ac_overlay_add, given);
}

static void
ac_overlays_panel_class_init (AcOverlaysPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  AC_PANEL_CLASS (klass)->refocus = refocus;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/overlays-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AcOverlaysPanel, list);
  gtk_widget_class_bind_template_child (widget_class, AcOverlaysPanel, beliefs);
  gtk_widget_class_bind_template_child (widget_class, AcOverlaysPanel, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
ac_overlays_panel_init (AcOverlaysPanel *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_LIST_BOX_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (target));
}
