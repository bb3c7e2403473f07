/* The orders board: every player, what they owe, and what has been held back. */
#include "app/post/board.h"

#include "app/desk/hand-over.h"
#include "app/forms/widgets.h"
#include "app/post/post-ui.h"
#include "app/room/ask.h"
#include "office/orders.h"
#include "rules/core/post.h"

G_DECLARE_FINAL_TYPE (AcOrdersBoard, ac_orders_board, AC, ORDERS_BOARD, AdwWindow)

struct _AcOrdersBoard
{
  AdwWindow parent;
  AcRoom *room;
  GtkWidget *page; /* The room's, beneath. */
  GtkWidget *summary, *deadline, *body, *send_button;
  AdwToastOverlay *toasts;
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (AcOrdersBoard, ac_orders_board, ADW_TYPE_WINDOW)

static void
add_side (AcOrdersBoard *self, const AcSide *side, int *players, int *owing)
{
  GtkWidget *group = ac_append (self->body, ac_column (6, NULL));
  GtkWidget *head = ac_append (group, ac_row (8, NULL));
  GtkWidget *list = ac_append (group, ac_boxed_list ());
  g_autofree char *add = g_strdup_printf (_ ("Add a player to %s"), side->name);
  GtkWidget *button = ac_styled (ac_board_button (NULL, "board.add", side->entity.id), "flat");

  ac_append (head, ac_swatch (ac_colour_rgb (side->colour)));
  ac_append (head, ac_short_label (side->name, "heading"));
  g_object_set (ac_append (head, ac_named (button, add)), "icon-name", "list-add-symbolic", "tooltip-text", add, NULL);
  AC_EACH_ENTITY (AcPlayer, player, ac_room_world (self->room), &ac_player_kind)
    if (player->entity.side == side->entity.id)
      {
        gtk_list_box_append (GTK_LIST_BOX (list), ac_board_player_row (self->room, player, owing));
        ++*players;
      }
  if (!gtk_widget_get_first_child (list))
    gtk_list_box_append (GTK_LIST_BOX (list),
                         ac_action_row (_ ("You run this side"), _ ("It has no player, so it gets no dispatch")));
}

static void
add_held (AcOrdersBoard *self)
{
  GtkWidget *list = NULL;

  AC_EACH_ENTITY (AcHeldOrders, held, ac_room_world (self->room), &ac_held_orders_kind)
    {
      if (!list)
        {
          GtkWidget *group = ac_append (self->body, ac_column (6, NULL));
          ac_append (group, ac_label (_ ("Orders Held for You"), "heading"));
          list = ac_append (group, ac_boxed_list ());
        }
      gtk_list_box_append (GTK_LIST_BOX (list), ac_board_held_row (self->room, held));
    }
}

static void
rebuild (AcOrdersBoard *self)
{
  int players = 0;
  int owing = 0;

  if (!ac_room_is_referee (self->room))
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  ac_clear_children (self->body);
  add_held (self);
  AC_EACH_ENTITY (AcSide, side, ac_room_world (self->room), &ac_side_kind)
    add_side (self, side, &players, &owing);

  int turn = ac_campaign (ac_room_world (self->room))->turn;
  g_autofree char *summary = players == 0 ? g_strdup (_ ("Add a player to each side that you do not run"))
                             : owing ? g_strdup_printf (_ ("Turn %d · waiting for %d of %d"), turn, owing, players)
                                     : g_strdup_printf (_ ("Turn %d · waiting for nobody"), turn);
  gtk_label_set_label (GTK_LABEL (self->summary), summary);
  adw_bin_set_child (ADW_BIN (self->deadline), ac_board_deadline_new (self->room));
  gtk_widget_set_sensitive (self->send_button, players > 0);
}

static void
refresh (GtkWidget *self)
{
  if (gtk_widget_get_mapped (self))
    rebuild (AC_ORDERS_BOARD (self));
}

static void
on_notice (AcOrdersBoard *self, const char *text)
{
  /* Otherwise the news would queue behind the last. */
  if (self->toast)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, ac_toast_new (text));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

static void
give (AcOrdersBoard *self, const AcCommand *command, const char *field, AcId id, const char *remedy)
{
  g_autoptr (JsonObject) args = ac_args_with_id (field, id);

  if (remedy)
    json_object_set_string_member (args, "use", remedy);
  if (!ac_room_try (self->room, command, args))
    return;

  ac_room_accept (self->room);
  ac_say_last_step (self->room);
}

static void
release (AcOrdersBoard *self, AcId held)
{
  g_autoptr (GError) error = NULL;
  ac_autoboxed AcRequest *request = ac_office_release_orders (ac_room_engine (self->room), held, &error);

  if (!request || !ac_room_run_request (self->room, request, &error))
    ac_show_error (GTK_WIDGET (self), _ ("The Orders Were Not Applied"), error);
}

static void
act (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autoptr (AcOrdersBoard) self = g_object_ref (AC_ORDERS_BOARD (widget));
  const char *verb = action + strlen ("board.");
  AcId id = g_variant_get_int64 (target);
  g_autoptr (JsonObject) args = ac_args_with_id ("player", id);

  if (g_str_equal (verb, "add") || g_str_equal (verb, "edit"))
    ac_ask_player (self->room, widget, id, id);
  else if (g_str_equal (verb, "replace"))
    ac_ask_command (self->room, widget, &ac_player_replace, args);
  else if (g_str_equal (verb, "remove"))
    give (self, &ac_player_remove, "player", id, NULL);
  else if (g_str_equal (verb, "preview"))
    ac_preview_dispatch (self->room, widget, id);
  else if (g_str_equal (verb, "send"))
    ac_send_dispatches (self->room, widget, id, refresh);
  else if (g_str_equal (verb, "see"))
    ac_room_set_audience (self->room, id);
  else if (g_str_equal (verb, "hand-over"))
    {
      gtk_window_destroy (GTK_WINDOW (self));
      ac_ask_hand_over (self->room, self->page, id);
    }
  else if (g_str_equal (verb, "release"))
    release (self, id);
  else if (g_str_equal (verb, "discard"))
    give (self, &ac_orders_discard, "held", id, NULL);
  else
    give (self, &ac_player_late, "player", id, verb);
}

static void
send_all (AcOrdersBoard *self)
{
  ac_send_dispatches (self->room, GTK_WIDGET (self), AC_NO_ID, refresh);
}

static void
open_orders (AcOrdersBoard *self)
{
  ac_ask_for_orders_files (GTK_WIDGET (self));
}

static void
paste_orders (GtkWidget *self, const char *action, GVariant *target)
{
  ac_take_orders_from_clipboard (self);
}

void
ac_show_orders_board (AcRoom *room, GtkWidget *parent)
{
  AcOrdersBoard *self = g_object_new (ac_orders_board_get_type (), "transient-for", gtk_widget_get_root (parent), NULL);

  self->room = g_object_ref (room);
  self->page = parent;
  ac_accept_dropped_orders (room, GTK_WIDGET (self));
  g_signal_connect_object (room, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  rebuild (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
ac_orders_board_finalize (GObject *object)
{
  g_clear_weak_pointer (&AC_ORDERS_BOARD (object)->toast);
  g_object_unref (AC_ORDERS_BOARD (object)->room);
  G_OBJECT_CLASS (ac_orders_board_parent_class)->finalize (object);
}

static void
ac_orders_board_class_init (AcOrdersBoardClass *klass)
{
  static const char *const actions[] = { "board.add",     "board.edit",    "board.replace",  "board.remove",
                                         "board.preview", "board.send",    "board.see",      "board.hand-over",
                                         "board.release", "board.discard", "board.standing", "board.default",
                                         "board.staff" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_orders_board_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], "x", act);
  gtk_widget_class_install_action (widget_class, "board.paste", NULL, paste_orders);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "board.paste", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/orders-board.ui");
  gtk_widget_class_bind_template_child (widget_class, AcOrdersBoard, summary);
  gtk_widget_class_bind_template_child (widget_class, AcOrdersBoard, deadline);
  gtk_widget_class_bind_template_child (widget_class, AcOrdersBoard, body);
  gtk_widget_class_bind_template_child (widget_class, AcOrdersBoard, send_button);
  gtk_widget_class_bind_template_child (widget_class, AcOrdersBoard, toasts);
  gtk_widget_class_bind_template_callback (widget_class, send_all);
  gtk_widget_class_bind_template_callback (widget_class, open_orders);
}

static void
ac_orders_board_init (AcOrdersBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
