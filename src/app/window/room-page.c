#include "app/window/room-page.h"

#include "app/couriers/couriers-ui.h"
#include "app/desk/hand-over.h"
#include "app/desk/send-dialog.h"
#include "app/forms/widgets.h"
#include "app/help/tour.h"
#include "app/panels/today-panel.h"
#include "app/room/actions.h"
#include "app/room/menus.h"
#include "app/room/system-ui.h"
#include "app/timeline/timeline.h"
#include "app/window/claims.h"
#include "model/overlay.h"

struct _AcRoomPage
{
  AcPanel parent;
  GtkWidget *header, *title, *undo_button, *redo_button, *audience_button, *print_button, *next_button, *toasts;
  AdwBin *forces;
  GtkWidget *middle;
  GtkWidget *menu_button, *timeline_button;
  GtkWidget *lists;
  GtkOverlay *over_map;
  GMenu *main_menu, *map_menu, *file_menu, *help_menu;
  AcPanel *overlays, *journal, *map, *timeline;
  AcTodayPanel *today;
  GtkWidget *post_buttons;
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (AcRoomPage, ac_room_page, AC_TYPE_PANEL)

static void
dismiss_toast (AcRoomPage *self)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
on_notice (AcRoomPage *self, const char *text, gboolean can_undo)
{
  AdwToast *toast = ac_toast_new (text);

  dismiss_toast (self);
  if (can_undo)
    g_object_set (toast, "button-label", _ ("Undo"), "action-name", "room.undo", NULL);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (self->toasts), toast);
}

/* The labels are the referee's journal lines, so a side is shown the bare word. */
static void
label_history (AcRoomPage *self, GtkWidget *button, const char *verb, char *message)
{
  g_autofree char *step = message ? ac_message_render_take (message) : NULL;
  g_autofree char *tooltip =
      step && ac_room_is_referee (ac_panel_room (self)) ? g_strdup_printf (_ ("%s: %s"), verb, step) : g_strdup (verb);

  gtk_widget_set_tooltip_text (button, tooltip);
}

static bool
sees_apart_from_side (const AcWorld *truth, const AcPlayer *player)
{
  AC_EACH_ENTITY (AcPlayer, other, truth, &ac_player_kind)
    if (other != player && other->entity.side == player->entity.side)
      return true;
  return !player->whole_side || ac_own_overlay (truth, player->entity.side, player->entity.id);
}

static GMenu *
list_audiences (AcRoom *room)
{
  g_autoptr (AcView) truth = ac_engine_view (ac_room_engine (room), AC_REFEREE);
  GMenu *menu = g_menu_new ();

  ac_menu_add (menu, _ ("Referee"), "room.audience", g_variant_new_int64 (AC_REFEREE));
  AC_EACH_ENTITY (AcSide, side, truth->world, &ac_side_kind)
    {
      ac_menu_add (menu, side->name, "room.audience", g_variant_new_int64 (side->entity.id));
      AC_EACH_ENTITY (AcPlayer, player, truth->world, &ac_player_kind)
        if (player->entity.side == side->entity.id && sees_apart_from_side (truth->world, player))
          {
            g_autofree char *indented = g_strconcat ("\u2003", player->name, NULL);
            ac_menu_add (menu, indented, "room.audience", g_variant_new_int64 (player->entity.id));
          }
    }
  return menu;
}

static void
show_audiences (AcRoomPage *self, const AcView *view)
{
  g_autoptr (GMenu) menu = list_audiences (ac_panel_room (self));
  g_autofree char *label = g_strdup_printf (_ ("Seen by: %s"), ac_room_reader_name (ac_panel_room (self)));
  GtkWidget *face = ac_row (8, NULL);
  if (view->audience)
    ac_append (face, ac_swatch (ac_side_rgb (view, view->audience)));
  g_object_set (ac_append (face, ac_short_label (label, NULL)), "hexpand", FALSE, "max-width-chars", 24, NULL);
  g_object_set (self->audience_button, "child", face, "menu-model", menu, NULL);
  ac_set_class (self->header, "side-view", view->audience);
}

static void
show_sheets (AcRoomPage *self, const AcView *view)
{
  g_autoptr (GArray) sheets = ac_system_sheets (ac_room_system (ac_panel_room (self)), view);
  g_autoptr (GMenu) menu = g_menu_new ();

  AC_EACH (AcSheet, sheet, sheets)
    {
      g_autofree char *label =
          sheet->when ? g_strdup_printf ("%s (%s)", sheet->title, sheet->when) : g_strdup (sheet->title);
      ac_menu_add (menu, label, "room.print", g_variant_new_string (sheet->name));
    }
  ac_menu_add (ac_menu_add_section (menu), _ ("The Map or an Overlay…"), "geo.print-map", NULL);
  adw_split_button_set_menu_model (ADW_SPLIT_BUTTON (self->print_button), G_MENU_MODEL (menu));
}

static void
rebuild (AcPanel *panel)
{
  AcRoomPage *self = AC_ROOM_PAGE (panel);
  AcRoom *room = ac_panel_room (self);
  const AcView *view = ac_room_view (room);
  g_autofree char *status = ac_room_system (room)->status (view);
  g_autofree char *path = g_filename_display_name (ac_engine_path (ac_room_engine (room)));
  g_autofree char *saved = g_strdup_printf (_ ("Every step is saved at once in %s"), path);
  g_autofree char *name = ac_room_title (room);

  /* A toast is about the last step, and may be for the referee's eyes only. */
  dismiss_toast (self);
  if (gtk_widget_get_root (GTK_WIDGET (self)))
    gtk_window_set_title (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), name);
  g_object_set (self->title, "title", name, "subtitle", status, "tooltip-text",
                ac_room_is_handed_over (room) ? NULL : saved, NULL);
  label_history (self, self->undo_button, _ ("Undo"), ac_engine_undo_label (ac_room_engine (room)));
  label_history (self, self->redo_button, _ ("Redo"), ac_engine_redo_label (ac_room_engine (room)));
  if (!ac_room_desk (room))
    show_audiences (self, view);
  show_sheets (self, view);
  gtk_widget_set_visible (self->post_buttons, ac_room_is_referee (room));
}

static void
on_next_changed (AcRoomPage *self)
{
  const char *label = ac_today_panel_next_label (self->today);

  g_object_set (self->next_button, "label", label ? label : _ ("Next Step"), "sensitive", label != NULL, NULL);
}

static void
do_next (GtkWidget *widget, const char *action, GVariant *target)
{
  ac_today_panel_do_next (AC_ROOM_PAGE (widget)->today);
}

static void
toggle_timeline (GtkWidget *widget, const char *action, GVariant *target)
{
  GtkWidget *timeline = GTK_WIDGET (AC_ROOM_PAGE (widget)->timeline);

  gtk_widget_set_visible (timeline, !gtk_widget_get_visible (timeline));
}

/* A long list would otherwise take a Tab for every row. From the header bar, the map comes first. */
static void
go_to_next_pane (GtkWidget *widget, const char *action, GVariant *way)
{
  AcRoomPage *self = AC_ROOM_PAGE (widget);
  GtkWidget *panes[] = { gtk_widget_get_parent (self->lists), GTK_WIDGET (self->map), GTK_WIDGET (self->today),
                         GTK_WIDGET (self->timeline) };
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  int count = G_N_ELEMENTS (panes);
  int step = g_variant_get_int32 (way);
  int at = 1 - step;

  for (int i = 0; focus && i < count; i++)
    if (gtk_widget_is_ancestor (focus, panes[i]))
      at = i;
  for (int i = 1; i < count; i++)
    {
      GtkWidget *pane = panes[(at + count + i * step) % count];

      if (pane == GTK_WIDGET (self->map) ? gtk_widget_grab_focus (pane)
                                         : gtk_widget_child_focus (pane, GTK_DIR_TAB_FORWARD))
        return;
    }
}

static void
start_tour (GtkWidget *widget, const char *action, GVariant *target)
{
  ac_tour_start (AC_ROOM_PAGE (widget)->over_map, widget, ac_room_system (ac_panel_room (widget))->id);
}

static void
hand_over (GtkWidget *widget, const char *action, GVariant *target)
{
  ac_ask_hand_over (ac_panel_room (widget), widget, AC_NO_ID);
}

static void
leave_desk (GtkWidget *widget, const char *action, GVariant *target)
{
  G_GNUC_UNUSED g_autoptr (GtkWidget) keep = g_object_ref (widget);

  if (ac_room_is_handed_over (ac_panel_room (widget)))
    ac_finish_at_desk (widget);
  else
    ac_ask_send_orders (ac_panel_room (widget), widget);
}

/* Of the system's own items, those that a player can use. */
static void
add_players_items (GMenu *section, GMenuModel *items)
{
  for (int i = 0; i < g_menu_model_get_n_items (items); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (items, i);

      g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
      g_menu_append_item (section, item);
    }
}

static void
furnish_desk (AcRoomPage *self, AcRoom *room)
{
  bool handed_over = ac_room_is_handed_over (room);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!handed_over)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (self->file_menu));

  GMenu *own = ac_menu_add_section (menu);
  ac_menu_add (own, handed_over ? _ ("I Am Done") : _ ("Send Orders…"), "page.leave-desk", NULL);
  ac_menu_add (own, _ ("Messages…"), "room.couriers", NULL);
  add_players_items (own, G_MENU_MODEL (self->map_menu));
  if (!handed_over)
    ac_menu_add (own, _ ("Export the Map…"), "geo.export-map", NULL);
  if (!handed_over)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (self->help_menu));
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->menu_button), G_MENU_MODEL (menu));
  gtk_widget_hide (self->audience_button);
  gtk_widget_hide (self->timeline_button);
  gtk_widget_set_visible (self->print_button, !handed_over);
}

static void
fill_sides (AcRoomPage *self)
{
  AcRoom *room = ac_panel_room (self);
  const AcSystemUi *ui = ac_room_ui (room);
  AcPanel *forces = g_object_new (ui->forces_panel ? ui->forces_panel () : ac_forces_panel_get_type (), NULL);

  adw_bin_set_child (self->forces, GTK_WIDGET (forces));
  ac_panel_set_room (forces, room);
  ac_panel_set_room (self->overlays, room);
  ac_panel_set_room (self->journal, room);
  if (!ac_room_desk (room))
    gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->menu_button), G_MENU_MODEL (self->main_menu));
  gtk_widget_show (self->lists);
  gtk_widget_set_sensitive (GTK_WIDGET (self->today), TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.next", TRUE);
  ac_panel_set_room (AC_PANEL (self->today), room);
}

static AcRoomPage *
make_page (AcRoom *room)
{
  AcRoomPage *self = g_object_new (AC_TYPE_ROOM_PAGE, NULL);
  const AcSystemUi *ui = ac_room_ui (room);
  AcPanel *panels[] = { AC_PANEL (self), self->map, self->timeline };

  if (ui->main_menu || ac_room_desk (room))
    g_menu_remove_all (self->map_menu);
  if (ui->main_menu)
    ui->main_menu (self->map_menu);
  if (ui->campaign_items)
    ui->campaign_items (room, self->map_menu);
  if (ac_room_desk (room))
    furnish_desk (self, room);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.hand-over", !ac_room_desk (room));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.timeline", !ac_room_desk (room));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.tour", !ac_room_desk (room));

  /* Nothing from outside may reach a window that a player has been handed. */
  if (!ac_room_is_handed_over (room))
    ac_claim_campaign (GTK_WIDGET (self), ac_engine_path (ac_room_engine (room)));
  ac_room_install_actions (room, GTK_WIDGET (self));
  adw_header_bar_pack_start (ADW_HEADER_BAR (self->header), ac_couriers_button_new (room));
  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    ac_panel_set_room (panels[i], room);
  if (ui->tray)
    ac_panel_set_room (AC_PANEL (ac_append (self->middle, g_object_new (ui->tray (), NULL))), room);
  g_signal_connect_object (room, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
ac_room_page_new (AcRoom *room)
{
  AcRoomPage *self = make_page (room);

  fill_sides (self);
  return GTK_WIDGET (self);
}

static gboolean
fill_sides_in_second_frame (GtkWidget *page, GdkFrameClock *clock, gpointer frames)
{
  if (++*(int *) frames < 2)
    return G_SOURCE_CONTINUE;
  fill_sides (AC_ROOM_PAGE (page));
  return G_SOURCE_REMOVE;
}

GtkWidget *
ac_room_page_new_map_first (AcRoom *room)
{
  AcRoomPage *self = make_page (room);

  gtk_widget_set_sensitive (GTK_WIDGET (self->today), FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.next", FALSE);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_sides_in_second_frame, g_new0 (int, 1), g_free);
  return GTK_WIDGET (self);
}

static void
ac_room_page_dispose (GObject *object)
{
  g_clear_weak_pointer (&AC_ROOM_PAGE (object)->toast);
  G_OBJECT_CLASS (ac_room_page_parent_class)->dispose (object);
}

static void
ac_room_page_class_init (AcRoomPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ac_room_page_dispose;
  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  gtk_widget_class_install_action (widget_class, "page.next", NULL, do_next);
  gtk_widget_class_install_action (widget_class, "page.next-pane", "i", go_to_next_pane);
  gtk_widget_class_install_action (widget_class, "page.timeline", NULL, toggle_timeline);
  gtk_widget_class_install_action (widget_class, "page.tour", NULL, start_tour);
  gtk_widget_class_install_action (widget_class, "page.hand-over", NULL, hand_over);
  gtk_widget_class_install_action (widget_class, "page.leave-desk", NULL, leave_desk);

  g_type_ensure (ac_overlays_panel_get_type ());
  g_type_ensure (ac_journal_panel_get_type ());
  g_type_ensure (ac_map_panel_get_type ());
  g_type_ensure (AC_TYPE_TODAY_PANEL);
  g_type_ensure (ac_timeline_bar_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, header);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, title);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, redo_button);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, audience_button);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, print_button);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, post_buttons);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, forces);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, lists);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, main_menu);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, middle);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, map_menu);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, file_menu);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, help_menu);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, overlays);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, journal);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, map);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, over_map);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, today);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, AcRoomPage, timeline_button);
  gtk_widget_class_bind_template_callback (widget_class, on_next_changed);
}

static void
ac_room_page_init (AcRoomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
