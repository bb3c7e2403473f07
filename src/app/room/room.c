/* The room itself: whose eyes it is seen through, and at what moment. */
#include "app/room/room-private.h"

#include "engine/player-file.h"
#include "office/sheets.h"

G_DEFINE_FINAL_TYPE (AcRoom, ac_room, G_TYPE_OBJECT)

AcRoom *
ac_room_new (AcEngine *engine, GError **error)
{
  g_autoptr (AcRoom) self = g_object_new (AC_TYPE_ROOM, NULL);

  self->engine = engine;
  self->view = ac_engine_view (engine, AC_REFEREE);
  self->desk = ac_engine_desk_player (engine);
  if (self->desk && !(self->dispatch = ac_engine_dispatch (engine, self->desk, error)))
    return NULL;
  self->tiles = ac_office_open_tiles (engine, error);
  return self->tiles ? g_steal_pointer (&self) : NULL;
}

const AcEngine *
ac_room_engine (AcRoom *self)
{
  return self->engine;
}

const AcSystem *
ac_room_system (AcRoom *self)
{
  return ac_engine_system (self->engine);
}

AcTileCache *
ac_room_tiles (AcRoom *self)
{
  return self->tiles;
}

const AcView *
ac_room_view (AcRoom *self)
{
  return self->view;
}

const AcWorld *
ac_room_world (AcRoom *self)
{
  return self->view->world;
}

bool
ac_room_is_referee (AcRoom *self)
{
  return self->view->audience == AC_REFEREE;
}

const char *
ac_room_reader_name (AcRoom *self)
{
  const AcView *view = self->view;

  if (view->player)
    return ac_player (view->world, view->player)->name;
  return view->audience ? ac_side_name (view->world, view->audience) : _ ("Referee");
}

char *
ac_room_title (AcRoom *self)
{
  const char *campaign = ac_campaign (self->view->world)->name;

  return self->desk ? g_strdup_printf (_ ("%s’s Desk · %s"), ac_room_reader_name (self), campaign)
                    : g_strdup (campaign);
}

static void
look_as (AcRoom *self, AcId audience)
{
  G_GNUC_UNUSED g_autoptr (AcView) old = self->view;

  self->view = self->past ? ac_past_view (self->past, audience) : NULL;
  if (!self->view)
    {
      g_clear_pointer (&self->past, ac_past_free);
      self->view = ac_engine_view (self->engine, audience);
    }
  if (audience && !self->desk && !ac_world_get (self->view->world, &ac_side_kind, self->view->audience))
    {
      ac_view_free (self->view);
      self->view = ac_engine_view (self->engine, AC_REFEREE);
    }
  ac_room_refocus (self);
  g_signal_emit_by_name (self, "changed");
}

void
ac_room_look_again (AcRoom *self)
{
  look_as (self, ac_view_reader (self->view));
}

void
ac_room_set_audience (AcRoom *self, AcId audience)
{
  if (self->desk && audience != self->desk)
    return;
  self->pencil_overlay = AC_NO_ID;
  self->own_steps = self->own_undos = 0;
  g_array_set_size (self->group, 0);
  look_as (self, audience);
}

bool
ac_room_look_back (AcRoom *self, gint64 step, GError **error)
{
  g_return_val_if_fail (!self->desk, false);

  g_autoptr (AcPast) fresh = self->past ? NULL : ac_past_new (self->engine);

  if (!ac_past_go (fresh ? fresh : self->past, step, error))
    return false;
  if (fresh)
    self->past = g_steal_pointer (&fresh);
  ac_room_look_again (self);
  return true;
}

void
ac_room_return (AcRoom *self)
{
  G_GNUC_UNUSED g_autoptr (AcPast) left = g_steal_pointer (&self->past);

  if (left)
    ac_room_look_again (self);
}

const AcPast *
ac_room_past (AcRoom *self)
{
  return self->past;
}

AcKeepsake *
ac_room_take_due_backup (AcRoom *self)
{
  return ac_engine_take_due_backup (self->engine);
}

void
ac_room_notice (AcRoom *self, const char *text, bool can_undo)
{
  g_signal_emit_by_name (self, "notice", text, can_undo);
}

static void
ac_room_finalize (GObject *object)
{
  AcRoom *self = AC_ROOM (object);

  g_clear_object (&self->task.form);
  g_clear_pointer (&self->fresh, g_array_unref);
  g_clear_pointer (&self->tiles, ac_tile_cache_unref);
  g_array_unref (self->hidden_overlays);
  g_array_unref (self->group);
  g_clear_pointer (&self->dispatch, ac_dispatch_free);
  ac_view_free (self->view);
  g_clear_pointer (&self->past, ac_past_free);
  ac_engine_close (self->engine);
  G_OBJECT_CLASS (ac_room_parent_class)->finalize (object);
}

static void
ac_room_class_init (AcRoomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ac_room_finalize;
  g_signal_new ("changed", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("focus-changed", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("task-changed", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("notice", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING,
                G_TYPE_BOOLEAN);
  g_signal_new ("reveal", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
ac_room_init (AcRoom *self)
{
  self->hidden_overlays = g_array_new (FALSE, FALSE, sizeof (AcId));
  self->group = g_array_new (FALSE, FALSE, sizeof (AcId));
  self->beliefs = true;
}
