/* Giving commands, taking them back, and amending the last. */
#include "app/room/room-private.h"

#include "engine/player-file.h"

bool
ac_room_offers (AcRoom *self, const AcCommand *command)
{
  return !self->past && (!self->desk || command->by_post || command->sketches);
}

static bool
check_present (AcRoom *self, GError **error)
{
  return !self->past
         || ac_refuse (error, _ ("The past cannot be changed. Go back to the present, or branch from here."));
}

static void
after_step (AcRoom *self, bool show_cards)
{
  g_clear_pointer (&self->fresh, g_array_unref);
  if (show_cards)
    self->fresh = ac_engine_journal (self->engine, AC_REFEREE, 1, NULL);
  ac_room_look_again (self);
}

AcRequest *
ac_room_request (AcRoom *self, const AcCommand *command, JsonObject *args)
{
  AcRequest *request = ac_request_new (command->name, args);

  if (self->desk || (command->by_side && self->view->audience))
    ac_take_text (&request->actor, ac_id_to_text (ac_view_reader (self->view)));
  return request;
}

bool
ac_room_run_request (AcRoom *self, const AcRequest *request, GError **error)
{
  if (!check_present (self, error) || !ac_engine_run (self->engine, request, error))
    return false;
  self->own_steps++;
  self->own_undos = 0;
  after_step (self, true);
  return true;
}

bool
ac_room_run (AcRoom *self, const AcCommand *command, const void *args, GError **error)
{
  g_autoptr (JsonObject) object = ac_record_to_json (&command->args, args);
  ac_autoboxed AcRequest *request = ac_room_request (self, command, object);

  return ac_room_run_request (self, request, error);
}

void
ac_say_last_step (AcRoom *self)
{
  g_autofree char *text = ac_message_render_take (ac_engine_undo_label (self->engine));

  ac_room_notice (self, text, true);
}

bool
ac_room_try (AcRoom *self, const AcCommand *command, JsonObject *args)
{
  ac_autoboxed AcRequest *request = ac_room_request (self, command, args);
  g_autoptr (GError) error = NULL;

  if (ac_room_run_request (self, request, &error))
    return true;

  /* The gesture may have left its mark on the screen, and another program may have changed the file. */
  ac_room_look_again (self);
  ac_room_notice (self, error->message, false);
  return false;
}

bool
ac_room_can_travel (AcRoom *self, bool forward)
{
  g_autofree char *label = (forward ? ac_engine_redo_label : ac_engine_undo_label) (self->engine);
  bool owns_history = ac_room_is_referee (self) || ac_engine_desk_player (self->engine);

  return label && !self->past && (owns_history || (forward ? self->own_undos : self->own_steps) > 0);
}

void
ac_room_travel (AcRoom *self, bool forward)
{
  g_autoptr (GError) error = NULL;
  bool done = (forward ? ac_engine_redo : ac_engine_undo) (self->engine, &error);
  int steps = done ? (forward ? +1 : -1) : 0;

  self->own_steps += steps;
  self->own_undos -= steps;
  after_step (self, done && forward);
  if (!done)
    ac_room_notice (self, error->message, false);
}

const AcEntry *
ac_room_fresh_entry (AcRoom *self)
{
  const AcEntry *entry = ac_room_is_referee (self) && !self->past && ac_length (self->fresh) > 0
                             ? &g_array_index (self->fresh, AcEntry, 0)
                             : NULL;

  AC_EACH (AcDetail, detail, entry ? entry->details : NULL)
    if (!detail->aside)
      return entry;
  AC_EACH (AcCard, card, entry ? entry->cards : NULL)
    if (!card->aside)
      return entry;
  return NULL;
}

void
ac_room_accept (AcRoom *self)
{
  g_clear_pointer (&self->fresh, g_array_unref);
  g_signal_emit_by_name (self, "task-changed");
}

bool
ac_room_amend (gpointer self, const AcOverrule *overrule, GError **error)
{
  bool dispatched = ac_engine_undo_passes_dispatch (AC_ROOM (self)->engine);

  if (!check_present (self, error) || !ac_engine_amend (AC_ROOM (self)->engine, overrule, error))
    return false;
  after_step (self, true);
  if (dispatched)
    ac_room_notice (
        self, _ ("Dispatches had gone out. The next will be a correction for any player whose dispatch this changes."),
        false);
  return true;
}
