#include "app/room/room.h"

#include "engine/player-file.h"
#include "model/overlay.h"
#include "office/orders.h"
#include "office/sheets.h"

struct _AcRoom
{
  GObject parent;
  AcEngine *engine;
  AcTileCache *tiles;
  AcView *view;
  GArray *fresh; /* The last entry alone, or NULL. */
  AcId selected;
  GArray *group;
  AcId pencil_overlay;
  GArray *hidden_overlays;
  bool beliefs;
  AcId believer;
  int own_steps, own_undos; /* Since the audience last changed. */
  AcTask task;
  AcId desk;
  AcDispatch *dispatch;
  AcPast *past;
};

G_DEFINE_FINAL_TYPE (AcRoom, ac_room, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FOCUS_CHANGED,
  TASK_CHANGED,
  NOTICE,
  REVEAL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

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

static gboolean
release_form (gpointer form)
{
  g_object_unref (form);
  return G_SOURCE_REMOVE;
}

/* A task usually ends inside one of its own callbacks, so its form is kept until that has returned. */
static void
drop_task (AcRoom *self)
{
  if (self->task.form)
    g_idle_add (release_form, self->task.form);
  self->task = (AcTask){ 0 };
}

/* Only what the audience can see on the map stays selected. */
static void
trim_group (AcRoom *self)
{
  guint kept = 0;

  AC_EACH (AcId, id, self->group)
    {
      const AcUnit *unit = ac_unit (self->view->world, *id);

      if (unit && ac_unit_is_on_map (self->view->world, unit))
        g_array_index (self->group, AcId, kept++) = *id;
    }
  if (kept == 1)
    self->selected = g_array_index (self->group, AcId, 0);
  g_array_set_size (self->group, kept > 1 ? kept : 0);
}

static void
look_again (AcRoom *self, AcId audience)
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
  if (!ac_world_get (self->view->world, NULL, self->selected))
    self->selected = AC_NO_ID;
  trim_group (self);
  drop_task (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ac_room_set_audience (AcRoom *self, AcId audience)
{
  if (self->desk && audience != self->desk)
    return;
  self->pencil_overlay = AC_NO_ID;
  self->own_steps = self->own_undos = 0;
  g_array_set_size (self->group, 0);
  look_again (self, audience);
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
  look_again (self, ac_view_reader (self->view));
  return true;
}

void
ac_room_return (AcRoom *self)
{
  G_GNUC_UNUSED g_autoptr (AcPast) left = g_steal_pointer (&self->past);

  if (left)
    look_again (self, ac_view_reader (self->view));
}

const AcPast *
ac_room_past (AcRoom *self)
{
  return self->past;
}

static bool
check_present (AcRoom *self, GError **error)
{
  return !self->past
         || ac_refuse (error, _ ("The past cannot be changed. Go back to the present, or branch from here."));
}

AcKeepsake *
ac_room_take_due_backup (AcRoom *self)
{
  return ac_engine_take_due_backup (self->engine);
}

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

GArray *
ac_room_drafts (AcRoom *self, GError **error)
{
  return ac_desk_drafts (self->engine, error);
}

char *
ac_room_send_orders (AcRoom *self, bool with_sketch, GError **error)
{
  char *letter = ac_office_send_orders (self->engine, with_sketch, error);

  if (letter)
    look_again (self, ac_view_reader (self->view));
  return letter;
}

AcDraftState
ac_room_draft_state (AcRoom *self)
{
  return ac_engine_desk_player (self->engine) ? ac_office_draft_state (self->engine) : AC_DRAFT_EMPTY;
}

bool
ac_room_offers (AcRoom *self, const AcCommand *command)
{
  return !self->past && (!self->desk || command->by_post || command->sketches);
}

static void
after_step (AcRoom *self, bool show_cards)
{
  g_clear_pointer (&self->fresh, g_array_unref);
  if (show_cards)
    self->fresh = ac_engine_journal (self->engine, AC_REFEREE, 1, NULL);
  look_again (self, ac_view_reader (self->view));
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
ac_room_notice (AcRoom *self, const char *text, bool can_undo)
{
  g_signal_emit (self, signals[NOTICE], 0, text, can_undo);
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
  look_again (self, ac_view_reader (self->view));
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
  g_signal_emit (self, signals[TASK_CHANGED], 0);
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

bool
ac_room_note_sent (AcRoom *self, const GPtrArray *dispatches, GError **error)
{
  return ac_engine_note_sent (self->engine, dispatches, error);
}

void
ac_room_repaint (AcRoom *self)
{
  g_signal_emit (self, signals[FOCUS_CHANGED], 0);
}

AcId
ac_room_selected (AcRoom *self)
{
  return self->selected;
}

void
ac_room_select (AcRoom *self, AcId id)
{
  if (id == self->selected && self->group->len == 0)
    return;
  self->selected = id;
  g_array_set_size (self->group, 0);
  ac_room_repaint (self);
}

const GArray *
ac_room_group (AcRoom *self)
{
  return self->group;
}

void
ac_room_select_group (AcRoom *self, const GArray *units)
{
  if (units->len > 0 && units->len == self->group->len
      && memcmp (units->data, self->group->data, units->len * sizeof (AcId)) == 0)
    return;
  self->selected = AC_NO_ID;
  g_array_append_vals (g_array_set_size (self->group, 0), units->data, units->len);
  trim_group (self);
  ac_room_repaint (self);
}

void
ac_room_reveal (AcRoom *self, AcId unit)
{
  ac_room_select (self, unit);
  g_signal_emit (self, signals[REVEAL], 0, unit);
}

bool
ac_room_shows_overlay (AcRoom *self, AcId overlay)
{
  return !ac_ids_hold (self->hidden_overlays, overlay);
}

void
ac_room_show_overlay (AcRoom *self, AcId overlay, bool shown)
{
  for (guint i = self->hidden_overlays->len; i > 0; i--)
    if (g_array_index (self->hidden_overlays, AcId, i - 1) == overlay)
      g_array_remove_index (self->hidden_overlays, i - 1);
  if (!shown)
    g_array_append_val (self->hidden_overlays, overlay);
  ac_room_repaint (self);
}

void
ac_room_show_beliefs (AcRoom *self, bool shown, AcId believer)
{
  self->believer = believer;
  self->beliefs = shown;
  ac_room_repaint (self);
}

bool
ac_room_may_change_overlay (AcRoom *self, AcId overlay)
{
  const AcOverlay *found = ac_world_get (self->view->world, &ac_overlay_kind, overlay);

  return found && (!self->view->player || found->player == self->view->player);
}

/* Unless one is picked, the referee writes on a sheet of their own: a stray note must not reach a player. */
AcId
ac_room_pencil_overlay (AcRoom *self)
{
  const AcEntity *overlay = ac_world_get (self->view->world, &ac_overlay_kind, self->pencil_overlay);

  if (!overlay)
    overlay = (const AcEntity *) ac_own_overlay (self->view->world, self->view->audience, self->view->player);
  return overlay ? overlay->id : AC_NO_ID;
}

void
ac_room_set_pencil_overlay (AcRoom *self, AcId overlay)
{
  if (ac_room_may_change_overlay (self, overlay))
    self->pencil_overlay = overlay;
  ac_room_show_overlay (self, overlay, true);
}

const AcTask *
ac_room_task (AcRoom *self)
{
  return self->task.form ? &self->task : NULL;
}

void
ac_room_begin_task (AcRoom *self, AcTask task)
{
  drop_task (self);
  self->task = task;
  if (task.form)
    g_object_ref_sink (task.form);
  g_signal_emit (self, signals[TASK_CHANGED], 0);
  ac_room_repaint (self);
}

void
ac_room_set_hint (AcRoom *self, const char *hint)
{
  self->task.hint = hint;
  ac_room_repaint (self);
}

void
ac_room_end_task (AcRoom *self)
{
  if (self->task.form)
    ac_room_begin_task (self, (AcTask){ 0 });
}

static void
mark_group (AcRoom *self, AcScene *scene)
{
  g_autoptr (GHashTable) group = g_hash_table_new (g_int64_hash, g_int64_equal);

  AC_EACH (AcId, id, self->group)
    g_hash_table_add (group, (gpointer) id);
  AC_EACH_MUTABLE (AcCounter, counter, scene->counters)
    counter->selected |= g_hash_table_contains (group, &counter->id);
}

AcScene *
ac_room_scene (AcRoom *self)
{
  AcSceneOptions options = { .selected = self->selected,
                             .drafting = self->task.drafting,
                             .hidden_overlays = self->hidden_overlays,
                             .beliefs = self->beliefs,
                             .believer = self->believer };
  AcScene *scene = ac_system_scene (ac_room_system (self), self->view, options);

  mark_group (self, scene);
  if (self->task.sketch)
    self->task.sketch (self->task.data, scene);
  return scene;
}

AcScene *
ac_room_plain_scene (AcRoom *self)
{
  return ac_system_scene (ac_room_system (self), self->view,
                          (AcSceneOptions){ .hidden_overlays = self->hidden_overlays,
                                            .beliefs = self->beliefs,
                                            .believer = self->believer });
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
  signals[CHANGED] = g_signal_new ("changed", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FOCUS_CHANGED] =
      g_signal_new ("focus-changed", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TASK_CHANGED] =
      g_signal_new ("task-changed", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                  G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[REVEAL] =
      g_signal_new ("reveal", AC_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
ac_room_init (AcRoom *self)
{
  self->hidden_overlays = g_array_new (FALSE, FALSE, sizeof (AcId));
  self->group = g_array_new (FALSE, FALSE, sizeof (AcId));
  self->beliefs = true;
}
