#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/piquet/forces/forces-ui.h"
#include "app/room/ask.h"
#include "app/room/system-ui.h"

typedef struct
{
  AcRoom *room;
  GtkWidget *parent;
  AcDialog *dialog;
  AcPqFillFunc fill;
  AcId subject, reader;
} Board;

static void
free_board (gpointer data)
{
  Board *self = data;

  g_object_unref (self->room);
  g_object_unref (self->parent);
  g_free (self);
}

static void
refill (AcDialog *dialog)
{
  Board *self = g_object_get_data (G_OBJECT (dialog), "board");

  if (!gtk_widget_get_visible (GTK_WIDGET (dialog)))
    return;
  ac_clear_children (ac_dialog_body (dialog));
  if (self->reader != ac_view_reader (ac_room_view (self->room))
      || !self->fill (self->room, ac_dialog_body (dialog), self->subject))
    gtk_window_destroy (GTK_WINDOW (dialog));
  else
    ac_dialog_fit_height (dialog);
}

static void
give (GSimpleAction *action, GVariant *target, gpointer data)
{
  Board *self = data;
  GtkWidget *dialog = GTK_WIDGET (self->dialog);
  const char *how = g_action_get_name (G_ACTION (action));
  const char *name = NULL;
  const char *text = NULL;

  g_variant_get (target, "(&s&s)", &name, &text);

  g_autoptr (JsonObject) args = ac_json_parse_object (text, NULL);
  const AcCommand *command = ac_system_command (ac_room_system (self->room), name);
  if (g_str_equal (how, "run"))
    gtk_widget_activate_action_variant (self->parent, "room.run", target);
  else if (g_str_equal (how, "ask") || !ac_room_ui (self->room)->decide (self->room, dialog, command, args))
    ac_ask_command (self->room, dialog, command, args);
}

/* The preview cannot be used from behind a modal dialog. */
static void
print (GSimpleAction *action, GVariant *target, gpointer data)
{
  Board *self = data;

  gtk_widget_activate_action_variant (self->parent, "room.print", target);
  gtk_window_destroy (GTK_WINDOW (self->dialog));
}

void
ac_pq_show_board (AcRoom *room, GtkWidget *parent, const char *title, int width, AcPqFillFunc fill, AcId subject)
{
  static const GActionEntry entries[] = {
    { "ask", give, "(ss)" },
    { "decide", give, "(ss)" },
    { "run", give, "(ss)" },
    { "print", print, "s" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Board *self = g_new (Board, 1);

  *self =
      (Board){ g_object_ref (room), g_object_ref (parent), NULL, fill, subject, ac_view_reader (ac_room_view (room)) };
  self->dialog = ac_dialog_new (parent, title, NULL, NULL, self, free_board);
  g_object_set_data (G_OBJECT (self->dialog), "board", self);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self->dialog), "board", G_ACTION_GROUP (actions));
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), width, -1);
  fill (room, ac_dialog_body (self->dialog), subject);
  g_signal_connect_object (room, "changed", G_CALLBACK (refill), self->dialog, G_CONNECT_SWAPPED);
  ac_dialog_present (self->dialog);
}

GtkWidget *
ac_pq_command_button (const char *label, const char *action, const AcCommand *command, JsonObject *args)
{
  g_autofree char *text = ac_json_text (args);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ss)", command->name, text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  json_object_unref (args);
  return button;
}
