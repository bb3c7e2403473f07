#include "app/couriers/couriers-ui.h"
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "rules/core/couriers.h"

#define DIALOG_WIDTH 620
#define LEAST_HEIGHT 420

static AcRoom *
room_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "room");
}

static void
on_deed (GtkWidget *button)
{
  const AcCommand *command = g_object_get_data (G_OBJECT (button), "command");
  g_autoptr (JsonObject) args = ac_args_with_id ("message", ac_widget_id (button));

  if (ac_record_field (&command->args, "text"))
    ac_write_message (room_of (button), button, command, ac_widget_id (button));
  else if (command == &ac_message_capture)
    ac_ask_command (room_of (button), button, command, args);
  else
    ac_room_try (room_of (button), command, args);
}

static void
add_deed (GtkWidget *box, const char *label, const AcCommand *command, AcId message)
{
  GtkWidget *button = ac_append (box, gtk_button_new_with_label (label));

  g_object_set_data (G_OBJECT (button), "command", (gpointer) command);
  ac_widget_set_id (button, message);
  g_signal_connect (button, "clicked", G_CALLBACK (on_deed), NULL);
}

/* Takes `note`, which is a message as `from` and `to` are. */
static GtkWidget *
add_letter (GtkWidget *body, const char *from, const char *to, char *note, const char *text)
{
  g_autofree char *heading = ac_message (N_ ("%s to %s"), from, to);
  g_autofree char *taken = note;
  GtkWidget *card = ac_append (body, ac_column (4, "card letter"));

  ac_append (card, ac_message_label (heading, "heading"));
  ac_append (card, ac_message_label (taken, "caption dim-label"));
  ac_append (card, ac_label (text, NULL));
  return card;
}

static char *
progress_of (AcRoom *room, const AcCourier *courier)
{
  const AcSystem *system = ac_room_system (room);
  int due = ac_courier_due (system, ac_room_world (room), courier);

  if (courier->state != AC_COURIER_RIDING)
    return g_strdup (ac_choice_term (ac_courier_states, courier->state));
  if (!courier->to)
    return ac_message (N_ ("For you"));
  if (ac_couriers_held (system, ac_room_world (room)))
    return g_strdup (ac_couriers_held (system, ac_room_world (room)));
  if (system->timeless)
    return ac_message (N_ ("Due on turn %d"), due);

  g_autofree char *distance = ac_message_distance (courier->distance);
  g_autofree char *date = ac_message_date (due);
  return ac_message (N_ ("%s to ride, due %s at %s"), distance, date, ac_clock (due).text);
}

static char *
note_on (AcRoom *room, const AcCourier *courier)
{
  g_autofree char *date = ac_missive_date (ac_room_system (room), courier->turn, courier->time);
  g_autofree char *progress = progress_of (room, courier);
  char *note = ac_message (N_ ("Dated %s · %s"), date, progress);

  if (courier->forged || courier->altered)
    ac_take_text (&note,
                  courier->forged ? ac_message (N_ ("%s · Forged"), note) : ac_message (N_ ("%s · Altered"), note));
  if (courier->captor)
    ac_take_text (&note,
                  ac_message (N_ ("%s · Read by %s"), note, ac_correspondent (ac_room_world (room), courier->captor)));
  return note;
}

static void
add_courier (GtkWidget *body, AcRoom *room, const AcCourier *courier)
{
  AcId id = courier->entity.id;
  bool held = courier->state == AC_COURIER_HELD;
  GtkWidget *card = add_letter (body, courier->signature, ac_correspondent (ac_room_world (room), courier->to),
                                note_on (room, courier), courier->text);

  if (!ac_courier_is_waiting (courier))
    return;

  GtkWidget *deeds = ac_append (card, ac_row (6, "deeds"));
  add_deed (deeds, courier->to ? _ ("Deliver Now") : _ ("Mark as Read"), &ac_message_deliver, id);
  if (courier->to)
    {
      add_deed (deeds, held ? _ ("Release") : _ ("Hold"), held ? &ac_message_release : &ac_message_hold, id);
      add_deed (deeds, _ ("Lose"), &ac_message_lose, id);
      add_deed (deeds, _ ("Alter…"), &ac_message_alter, id);
    }
  add_deed (deeds, _ ("Hand to the Enemy…"), &ac_message_capture, id);
}

static int
count_waiting (AcRoom *room)
{
  int count = 0;

  AC_EACH_ENTITY (AcCourier, courier, ac_room_world (room), &ac_courier_kind)
    count += ac_courier_is_waiting (courier);
  return count;
}

static void
fill_queue (GtkWidget *body, AcRoom *room)
{
  g_autoptr (GPtrArray) couriers = ac_world_list (ac_room_world (room), &ac_courier_kind);

  ac_append (body, ac_label (_ ("Waiting"), "heading"));
  if (count_waiting (room) == 0)
    ac_append (body, ac_label (_ ("No courier is on the road. Messages come in with the players’ orders, and arrive by "
                                  "themselves as time passes."),
                               "dim-label"));
  for (guint i = 0; i < couriers->len; i++)
    if (ac_courier_is_waiting (couriers->pdata[i]))
      add_courier (body, room, couriers->pdata[i]);
  if (couriers->len > (guint) count_waiting (room))
    ac_append (body, ac_label (_ ("Earlier"), "heading"));
  for (guint i = couriers->len; i > 0; i--)
    if (!ac_courier_is_waiting (couriers->pdata[i - 1]))
      add_courier (body, room, couriers->pdata[i - 1]);
}

static void
fill_copies (GtkWidget *body, AcRoom *room)
{
  const AcChoice *types = ac_record_field (&ac_missive_record, "type")->choices;
  bool any = false;

  AC_EACH_ENTITY (AcPlayer, player, ac_room_world (room), &ac_player_kind)
    for (guint i = ac_length (player->messages); i > 0; i--, any = true)
      {
        const AcMissive *copy = &g_array_index (player->messages, AcMissive, i - 1);
        g_autofree char *date = ac_missive_date (ac_room_system (room), copy->turn, copy->time);

        add_letter (body, copy->from, copy->to,
                    ac_message (N_ ("%s · dated %s"), ac_choice_term (types, copy->type), date), copy->text);
      }
  if (!any)
    ac_append (body, ac_label (_ ("Nothing has been sent or received. A courier takes time, and may never arrive."),
                               "dim-label"));
}

static void
fill (AcDialog *dialog)
{
  GtkWidget *body = ac_dialog_body (dialog);
  AcRoom *room = room_of (body);

  ac_clear_children (body);

  GtkWidget *deeds = ac_append (body, ac_row (6, NULL));
  add_deed (deeds, _ ("Write a Message…"), &ac_message_send, AC_NO_ID);
  if (ac_room_is_referee (room))
    add_deed (deeds, _ ("Forge a Message…"), &ac_message_forge, AC_NO_ID);
  (ac_room_is_referee (room) ? fill_queue : fill_copies) (body, room);
}

void
ac_show_couriers (AcRoom *room, GtkWidget *parent)
{
  AcDialog *dialog =
      ac_dialog_new (parent, ac_room_is_referee (room) ? _ ("Couriers") : _ ("Messages"), NULL, NULL, NULL, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "room", g_object_ref (room), g_object_unref);
  g_object_set (dialog, "default-width", DIALOG_WIDTH, "height-request", LEAST_HEIGHT, NULL);
  g_signal_connect_object (room, "changed", G_CALLBACK (fill), dialog, G_CONNECT_SWAPPED);
  fill (dialog);
  ac_dialog_present (dialog);
}

static void
show_count (AcRoom *room, GtkWidget *button)
{
  int count = count_waiting (room);
  g_autofree char *label = ac_message_render_take (ac_message_count (AC_PLURAL ("%d Courier", "%d Couriers"), count));

  g_object_set (button, "label", label, "visible", count > 0, NULL);
}

GtkWidget *
ac_couriers_button_new (AcRoom *room)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", "room.couriers", "tooltip-text",
                                    _ ("Messages that are waiting"), NULL);

  g_signal_connect_object (room, "changed", G_CALLBACK (show_count), button, 0);
  show_count (room, button);
  return button;
}
