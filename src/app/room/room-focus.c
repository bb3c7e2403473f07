/* What is in hand on the map, and no part of the campaign: the selection, the overlays on show and the task. */
#include "app/room/room-private.h"

#include "model/overlay.h"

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

void
ac_room_refocus (AcRoom *self)
{
  if (!ac_world_get (self->view->world, NULL, self->selected))
    self->selected = AC_NO_ID;
  trim_group (self);
  drop_task (self);
}

void
ac_room_repaint (AcRoom *self)
{
  g_signal_emit_by_name (self, "focus-changed");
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
  g_signal_emit_by_name (self, "reveal", unit);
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
  g_signal_emit_by_name (self, "task-changed");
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
