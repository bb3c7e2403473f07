#include "app/asl/units/parts.h"

#include "app/forms/card-view.h"

GtkWidget *
ac_row_take_button (AdwActionRow *row, const char *icon, char *name, GCallback clicked, gpointer data)
{
  GtkWidget *button = ac_icon_button (icon, name, clicked, data);

  adw_action_row_add_suffix (row, button);
  g_free (name);
  return button;
}

guint
ac_row_index (gpointer widget)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)));
}

GtkWidget *
ac_pane_new (GtkWidget *child, int height)
{
  gtk_widget_set_valign (ac_styled (child, "paned"), GTK_ALIGN_START);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", height,
                       "max-content-height", height, "hexpand", TRUE, "child", child, NULL);
}

GtkStringList *
ac_counter_names (const AcWorld *world, const char *nation, AcPieceType type)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  AC_EACH_PIECE_OF (row, world, nation)
  if (row->piece.type == type)
    gtk_string_list_append (names, row->piece.name);
  return names;
}

GtkStringList *
ac_nation_names (const AcWorld *world)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  AC_EACH (AcNationRow, row, ac_table_rows (world, &ac_nation_table))
    gtk_string_list_append (names, row->name);
  return names;
}

static void
on_name_chosen (GObject *chooser, GParamSpec *property, char **value)
{
  g_autoptr (GtkStringObject) item = NULL;
  guint selected = 0;

  g_object_get (chooser, "selected-item", &item, "selected", &selected, NULL);
  if (item)
    ac_set_text (value,
                 selected == 0 && g_object_get_data (chooser, "optional") ? "" : gtk_string_object_get_string (item));
}

GtkWidget *
ac_bind_names (GtkWidget *chooser, GtkStringList *names, const char *none, char **value)
{
  guint selected = 0;

  if (none)
    gtk_string_list_splice (names, 0, 0, AC_FIELDS (none));
  for (guint i = none ? 1 : 0; gtk_string_list_get_string (names, i); i++)
    if (ac_same_name (gtk_string_list_get_string (names, i), *value))
      selected = i;
  g_object_set_data (G_OBJECT (chooser), "optional", GINT_TO_POINTER (none != NULL));
  g_object_set (chooser, "model", names, "selected", selected, NULL);
  g_object_unref (names);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_name_chosen), value);
  on_name_chosen (G_OBJECT (chooser), NULL, value);
  return chooser;
}

GtkWidget *
ac_name_row_new (const char *title, GtkStringList *names, const char *none, char **value)
{
  return ac_bind_names (g_object_new (ADW_TYPE_COMBO_ROW, "title", title, NULL), names, none, value);
}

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

bool
ac_run_from_dialog (AcRoom *room, GtkWidget *parent, const AcCommand *command, const void *args)
{
  g_autoptr (GError) error = NULL;

  if (!ac_room_run (room, command, args, &error))
    {
      ac_show_error (parent, _ (command->title), error);
      return false;
    }
  if (ac_room_fresh_entry (room))
    present_cards (room, parent, _ (command->title));
  return true;
}

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  void *args;
} Asking;

static bool
give_command (gpointer data, GError **error)
{
  const Asking *asking = data;

  return ac_room_run (asking->room, asking->command, asking->args, error);
}

static void
free_asking (gpointer data)
{
  Asking *asking = data;

  ac_boxed_free (asking->args);
  g_object_unref (asking->room);
  g_free (asking);
}

AcDialog *
ac_command_dialog_new (AcRoom *room, GtkWidget *parent, const char *title, const char *verb, const AcCommand *command,
                       void *args)
{
  AcDialog *dialog =
      ac_dialog_new (parent, title, verb, give_command,
                     g_memdup2 (&(Asking){ g_object_ref (room), command, args }, sizeof (Asking)), free_asking);

  ac_styled (ac_dialog_body (dialog), "compact");
  return dialog;
}
