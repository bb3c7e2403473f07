#include "app/forms/widgets.h"
#include "app/post/post-ui.h"

static AcRoom *
room_of (gpointer widget)
{
  return g_object_get_data (widget, "room");
}

static void
show_board (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_orders_board (room_of (widget), widget);
}

/* With nobody to send to, the board is where to start. */
static void
dispatch_all (GSimpleAction *action, GVariant *target, gpointer widget)
{
  if (ac_world_only (ac_room_world (room_of (widget)), &ac_player_kind))
    ac_send_dispatches (room_of (widget), widget, AC_NO_ID, NULL);
  else
    ac_show_orders_board (room_of (widget), widget);
}

static void
open_orders (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_for_orders_files (widget);
}

static void
paste_orders (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_take_orders_from_clipboard (widget);
}

static const GActionEntry entries[] = {
  { "board", show_board },
  { "dispatch-all", dispatch_all },
  { "open-orders", open_orders },
  { "paste-orders", paste_orders },
};

static void
update (AcRoom *room, GActionMap *actions)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, entries[i].name)),
                                 ac_room_is_referee (room) && !ac_room_past (room));
}

void
ac_post_install (AcRoom *room, GtkWidget *widget)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  g_signal_connect_object (room, "changed", G_CALLBACK (update), actions, 0);
  update (room, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (widget, "post", G_ACTION_GROUP (actions));

  gtk_shortcut_controller_set_scope (
      ac_add_key (widget, GDK_KEY_v, GDK_CONTROL_MASK, gtk_named_action_new ("post.paste-orders")),
      GTK_SHORTCUT_SCOPE_MANAGED);
  ac_accept_dropped_orders (room, widget);
}
