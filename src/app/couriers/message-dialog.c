/* Writing, forging or altering a message. */
#include "app/couriers/couriers-ui.h"
#include "app/forms/dialog.h"
#include "app/forms/prose-box.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "rules/core/couriers.h"
#include "umpire/authority.h"

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  AcMessageArgs *args;
} Writing;

static bool
confirm (gpointer data, GError **error)
{
  Writing *self = data;

  return ac_room_run (self->room, self->command, self->args, error);
}

static void
free_writing (gpointer data)
{
  Writing *self = data;

  ac_boxed_free (self->args);
  g_object_unref (self->room);
  g_free (self);
}

static void
on_chosen (AdwComboRow *row, GParamSpec *property, AcId *chosen)
{
  const GArray *ids = g_object_get_data (G_OBJECT (row), "ids");

  if (adw_combo_row_get_selected (row) < ids->len)
    *chosen = g_array_index (ids, AcId, adw_combo_row_get_selected (row));
}

/* Offers the players of `side`, or of every side, less `except`. */
static AdwComboRow *
add_chooser (GtkWidget *list, AcRoom *room, const char *title, AcId *chosen, AcId side, AcId except, bool or_referee)
{
  const AcWorld *world = ac_room_world (room);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GArray *ids = ac_array_new (sizeof (AcId), NULL);

  AC_EACH_ENTITY (AcPlayer, player, world, &ac_player_kind)
    if (player->entity.id != except && (!side || player->entity.side == side))
      {
        g_autofree char *name =
            g_strdup_printf (_ ("%s (%s)"), player->name, ac_side_name (world, player->entity.side));

        gtk_string_list_append (names, name);
        g_array_append_val (ids, player->entity.id);
      }
  if (or_referee)
    {
      gtk_string_list_append (names, _ ("The referee"));
      ac_array_grow (ids);
    }

  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", title, "model", names,
                                   "use-subtitle", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (row), "ids", ids, (GDestroyNotify) g_array_unref);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_chosen), chosen);
  on_chosen (row, NULL, chosen);
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
  return row;
}

static GtkWidget *
make_addresses (Writing *self)
{
  const AcView *view = ac_room_view (self->room);
  GtkWidget *list = ac_boxed_list ();
  bool forging = self->command == &ac_message_forge;

  if (forging || (view->audience && !view->player))
    add_chooser (list, self->room, forging ? _ ("In the name of") : _ ("From"), &self->args->from, view->audience,
                 AC_NO_ID, false);

  AdwComboRow *to = add_chooser (list, self->room, C_ ("addressee", "To"), &self->args->to, AC_NO_ID, view->player,
                                 view->audience != AC_REFEREE);
  if (self->args->to && self->args->to == self->args->from)
    adw_combo_row_set_selected (to, 1);
  return list;
}

void
ac_write_message (AcRoom *room, GtkWidget *parent, const AcCommand *command, AcId message)
{
  g_autoptr (JsonObject) given = message ? ac_args_with_id ("message", message) : json_object_new ();
  AcMessageArgs *args = ac_command_args (command, ac_room_world (room), given, NULL);
  if (!args)
    return;

  Writing *self = g_memdup2 (&(Writing){ g_object_ref (room), command, args }, sizeof (Writing));
  AcDialog *dialog =
      ac_dialog_new (parent, _ (command->title), message ? _ ("Apply") : _ ("Send"), confirm, self, free_writing);

  if (!message)
    ac_append (ac_dialog_body (dialog), make_addresses (self));

  GtkWidget *box = ac_append (ac_dialog_body (dialog), ac_prose_box_new (&args->text, _ ("Message")));
  ac_dialog_present (dialog);
  gtk_widget_grab_focus (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (box)));
}
