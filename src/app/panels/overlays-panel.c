/* The plastic sheets: which are on show, and which one the pencil writes on. */
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "model/overlay.h"
#include "rules/core/core.h"

G_DECLARE_FINAL_TYPE (AcOverlaysPanel, ac_overlays_panel, AC, OVERLAYS_PANEL, AcPanel)

struct _AcOverlaysPanel
{
  AcPanel parent;
  GtkWidget *list, *beliefs;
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
add_overlay (AcOverlaysPanel *self, const AcOverlay *overlay)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));
  g_autofree char *show = g_strdup_printf (_ ("Show %s"), overlay->name);
  GtkWidget *line = ac_row (8, NULL);
  GtkWidget *check = ac_append (
      line,
      ac_named (g_object_new (GTK_TYPE_CHECK_BUTTON, "tooltip-text", show, "valign", GTK_ALIGN_CENTER, NULL), show));
  GtkWidget *words = ac_append (line, ac_column (0, NULL));
  GtkWidget *row =
      ac_named (ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), "element"), overlay->name);

  ac_append (words, ac_short_label (overlay->name, NULL));
  ac_append (words, ac_short_label (owner_name (world, overlay), "caption dim-label"));
  ac_append (line, ac_styled (gtk_image_new_from_icon_name ("ac-pencil-symbolic"), "when-selected"));
  if (ac_room_may_change_overlay (ac_panel_room (self), overlay->entity.id))
    ac_append (line, ac_panel_menu_button (self, overlay->entity.id));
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

  ac_clear_children (self->list);
  AC_EACH_ENTITY (AcOverlay, overlay, ac_room_world (ac_panel_room (self)), &ac_overlay_kind)
    add_overlay (self, overlay);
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
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
ac_overlays_panel_init (AcOverlaysPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
