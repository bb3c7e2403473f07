#include "app/asl/units/command-dialogs.h"

#include "app/forms/card-view.h"
#include "app/forms/widgets.h"

void *
ac_args_from (AcRoom *room, const AcCommand *command, ...)
{
  g_autoptr (JsonObject) given = json_object_new ();
  va_list pairs;

  va_start (pairs, command);
  for (const char *name = va_arg (pairs, const char *); name; name = va_arg (pairs, const char *))
    json_object_set_string_member (given, name, va_arg (pairs, const char *));
  va_end (pairs);
  return ac_command_args (command, ac_room_world (room), given, NULL);
}

typedef struct
{
  void (*refresh) (gpointer data);
  gpointer data;
} Follower;

static void
on_changed (GObject *dialog)
{
  const Follower *follower = g_object_get_data (dialog, "follower");

  follower->refresh (follower->data);
}

void
ac_dialog_follow (AcDialog *dialog, AcRoom *room, void (*refresh) (gpointer data), gpointer data)
{
  g_object_set_data_full (G_OBJECT (dialog), "follower", g_memdup2 (&(Follower){ refresh, data }, sizeof (Follower)),
                          g_free);
  g_signal_connect_object (room, "changed", G_CALLBACK (on_changed), dialog, G_CONNECT_SWAPPED);
}

static void
show_cards (gpointer dialog)
{
  AcRoom *room = g_object_get_data (dialog, "room");
  const AcEntry *entry = ac_room_fresh_entry (room);
  GtkWidget *holder = gtk_widget_get_first_child (ac_dialog_body (dialog));

  if (!entry)
    return;

  GtkWidget *column = ac_column (10, NULL);
  ac_append (column, ac_details_view_new (entry));
  ac_append (column,
             ac_card_column_new (ac_room_system (room), ac_room_view (room), entry->cards, ac_room_amend, room));
  adw_bin_set_child (ADW_BIN (holder), column);
}

static void
accept_cards (GObject *dialog)
{
  ac_room_accept (g_object_get_data (dialog, "room"));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

/* The panel that usually shows them is behind a modal dialog. */
static void
present_cards (AcRoom *room, GtkWidget *parent, const char *title)
{
  AcDialog *dialog = ac_dialog_new (parent, title, NULL, NULL, room, g_object_unref);

  g_object_set_data (G_OBJECT (dialog), "room", g_object_ref (room));
  ac_append (ac_dialog_body (dialog), adw_bin_new ());

  GtkWidget *accept = ac_append (ac_dialog_body (dialog),
                                 ac_button (_ ("Accept"), "suggested-action", G_CALLBACK (accept_cards), dialog));
  show_cards (dialog);
  ac_dialog_follow (dialog, room, show_cards, dialog);
  ac_dialog_present (dialog);
  gtk_widget_grab_focus (accept);
}

void
ac_run_from_dialog (AcRoom *room, GtkWidget *parent, const AcCommand *command, const void *args)
{
  g_autoptr (GError) error = NULL;

  if (!ac_room_run (room, command, args, &error))
    ac_show_error (parent, _ (command->title), error);
  else if (ac_room_fresh_entry (room))
    present_cards (room, parent, _ (command->title));
}
