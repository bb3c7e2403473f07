/* The room as one player's desk, and its part in the post. */
#include "app/room/room-private.h"

#include "engine/player-file.h"

AcId
ac_room_desk (AcRoom *self)
{
  return self->desk;
}

bool
ac_room_is_handed_over (AcRoom *self)
{
  return self->desk && !ac_engine_desk_player (self->engine);
}

void
ac_room_hand_over (AcRoom *self, AcId player)
{
  g_return_if_fail (!ac_engine_desk_player (self->engine));

  g_clear_pointer (&self->dispatch, ac_dispatch_free);
  g_clear_pointer (&self->past, ac_past_free);
  self->desk = player;
  self->selected = AC_NO_ID;
  g_clear_pointer (&self->fresh, g_array_unref);
  g_array_set_size (self->hidden_overlays, 0);
  self->beliefs = true;
  self->believer = AC_NO_ID;
  ac_room_set_audience (self, player);
}

const AcDispatch *
ac_room_dispatch (AcRoom *self)
{
  return self->dispatch;
}

bool
ac_room_note_seen (AcRoom *self, GError **error)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();

  g_clear_pointer (&self->dispatch, ac_dispatch_free);
  self->dispatch = ac_engine_dispatch (self->engine, self->desk, error);
  g_ptr_array_add (seen, self->dispatch);
  return self->dispatch && ac_engine_note_sent (self->engine, seen, error);
}

bool
ac_room_note_sent (AcRoom *self, const GPtrArray *dispatches, GError **error)
{
  return ac_engine_note_sent (self->engine, dispatches, error);
}

GArray *
ac_room_drafts (AcRoom *self, GError **error)
{
  return ac_desk_drafts (self->engine, error);
}

char *
ac_room_send_orders (AcRoom *self, const char *path, GError **error)
{
  char *letter = ac_office_send_orders (self->engine, path, error);

  if (letter)
    ac_room_look_again (self);
  return letter;
}

AcDraftState
ac_room_draft_state (AcRoom *self)
{
  return ac_engine_desk_player (self->engine) ? ac_office_draft_state (self->engine) : AC_DRAFT_EMPTY;
}
