#include "app/desk/curtain.h"

#include "app/desk/passphrase.h"
#include "app/desk/window-lock.h"
#include "app/forms/widgets.h"
#include "app/window/room-page.h"

#define CONTROLS_WIDTH 320

/* It is kept on the window while that is locked. */
typedef struct
{
  AcRoom *room;
  GtkWindow *window;
  GtkWidget *entry, *refusal;
  bool at_desk;
} Curtain;

static void
show_page (Curtain *self, GtkWidget *page)
{
  ac_window_clear_traces (self->window);
  gtk_window_set_focus (self->window, NULL);
  gtk_window_set_default_widget (self->window, NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self->window), page);
  self->at_desk = AC_IS_ROOM_PAGE (page);

  g_autofree char *title = self->at_desk ? ac_room_title (self->room) : g_strdup ("Acetate");
  gtk_window_set_title (self->window, title);
}

/* Gives the column for its controls. */
static GtkWidget *
show_curtain (Curtain *self, const char *icon, const char *title, const char *words)
{
  g_autofree char *markup = g_markup_escape_text (words, -1);
  GtkWidget *page = ac_column (0, "curtain");
  GtkWidget *controls = ac_column (12, NULL);

  g_object_set (controls, "halign", GTK_ALIGN_CENTER, "width-request", CONTROLS_WIDTH, NULL);
  ac_append (page, ac_styled (adw_header_bar_new (), "flat"));
  ac_append (page, g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title, "description", markup,
                                 "child", controls, "vexpand", TRUE, NULL));
  show_page (self, page);
  return controls;
}

static void
open_desk (Curtain *self)
{
  g_autoptr (GError) error = NULL;
  bool noted = ac_room_note_seen (self->room, &error);

  show_page (self, ac_room_page_new (self->room));
  if (!noted)
    ac_room_notice (self->room, error->message, false);
}

static void
wait_for_player (Curtain *self, AcId player)
{
  ac_room_hand_over (self->room, player);

  g_autofree char *title = g_strdup_printf (_ ("Pass the computer to %s"), ac_room_reader_name (self->room));
  GtkWidget *controls =
      show_curtain (self, "avatar-default-symbolic", title, _ ("Open your desk when nobody else can see the screen."));

  gtk_widget_grab_focus (
      ac_append (controls, ac_button (_ ("Open My Desk"), "pill suggested-action", G_CALLBACK (open_desk), self)));
  ac_append (controls,
             ac_button (_ ("I Am the Referee"), "pill flat", G_CALLBACK (ac_curtain_ask_for_referee), self->window));
}

static void
return_to_referee (Curtain *self)
{
  GtkWindow *window = self->window;

  ac_room_hand_over (self->room, AC_NO_ID);
  show_page (self, ac_room_page_new (self->room));
  g_signal_handlers_disconnect_by_data (window, self);
  g_object_set_data (G_OBJECT (window), "curtain", NULL);
  ac_window_unlock (window);
}

static void
on_player_chosen (Curtain *self, GtkListBoxRow *row)
{
  wait_for_player (self, ac_widget_id (row));
}

/* The last player may still be looking, so this too is made from their view. */
static void
ask_who_is_next (Curtain *self)
{
  const AcView *view = ac_room_view (self->room);
  GtkWidget *controls = show_curtain (self, "system-users-symbolic", _ ("Who is next?"),
                                      _ ("Go on to another player, or take the computer back."));
  GtkWidget *list = ac_append (controls, ac_boxed_list ());

  AC_EACH_ENTITY (AcPlayer, player, view->world, &ac_player_kind)
    {
      GtkWidget *row = ac_action_row (player->name, ac_side_name (view->world, player->entity.side));

      adw_action_row_add_prefix (ADW_ACTION_ROW (row), ac_swatch (ac_side_rgb (view, player->entity.side)));
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_image_new_from_icon_name ("go-next-symbolic"));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      ac_widget_set_id (row, player->entity.id);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_player_chosen), self);
  ac_append (controls, ac_button (_ ("Back to the Referee"), "pill", G_CALLBACK (return_to_referee), self));
}

static void
try_passphrase (Curtain *self)
{
  if (ac_passphrase_matches (self->room, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    {
      ask_who_is_next (self);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_label_set_label (GTK_LABEL (self->refusal), _ ("That is not the passphrase."));
  gtk_widget_grab_focus (self->entry);
}

void
ac_curtain_ask_for_referee (GtkWindow *window)
{
  Curtain *self = g_object_get_data (G_OBJECT (window), "curtain");
  GtkWidget *controls = show_curtain (self, "changes-prevent-symbolic", _ ("Pass the computer to the referee"),
                                      _ ("Every order that was given is saved."));

  self->entry = ac_append (controls, ac_passphrase_entry_new (_ ("Referee’s passphrase")));
  gtk_window_set_default_widget (window, ac_append (controls, ac_button (_ ("Unlock"), "pill suggested-action",
                                                                         G_CALLBACK (try_passphrase), self)));
  self->refusal = ac_append (controls, ac_styled (gtk_label_new (""), "error"));
  gtk_widget_grab_focus (self->entry);
}

/* A desk only goes behind the curtain. From there the whole program can be quit, which shows nothing and loses nothing,
 * so that a forgotten passphrase is no trap. */
static gboolean
on_close_request (Curtain *self)
{
  if (self->at_desk)
    ac_curtain_ask_for_referee (self->window);
  else
    g_application_quit (G_APPLICATION (gtk_window_get_application (self->window)));
  return GDK_EVENT_STOP;
}

static void
free_curtain (gpointer data)
{
  g_object_unref (((Curtain *) data)->room);
  g_free (data);
}

void
ac_curtain_draw (AcRoom *room, GtkWindow *window, AcId player)
{
  Curtain *self = g_new (Curtain, 1);

  *self = (Curtain){ g_object_ref (room), window };
  g_object_set_data_full (G_OBJECT (window), "curtain", self, free_curtain);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (on_close_request), self);
  ac_window_lock (window);
  wait_for_player (self, player);
}
