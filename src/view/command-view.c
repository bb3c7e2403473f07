#include "view/command-view.h"

#include "model/shelf.h"

typedef struct
{
  AcWorld *view;
  const AcPlayer *player;
  GHashTable *hidden; /* Of ids. */
  bool mentions_hidden;
} Narrowing;

/* The formations above a command are kept, so that it knows where it belongs. */
static bool
is_known_unit (const Narrowing *self, AcId unit)
{
  AC_EACH (AcId, formation, self->player->formations)
    {
      const AcUnit *link = ac_unit (self->view, *formation);

      for (int depth = 0; link && depth <= AC_MAX_DEPTH; depth++, link = ac_unit (self->view, link->parent))
        if (link->entity.id == unit)
          return true;
    }
  return ac_player_commands (self->view, self->player, unit);
}

static bool
is_anothers_report (const Narrowing *self, const AcReport *report)
{
  bool anothers = false;

  AC_EACH (AcId, observer, report->observers)
    {
      if (ac_player_commands (self->view, self->player, *observer))
        return false;
      anothers |= *observer != AC_NO_ID;
    }
  return anothers;
}

static bool
has_own_contingent (const Narrowing *self, const AcEntity *entity)
{
  const AcField *list = ac_record_field (&entity->kind->record, "contingents");
  const GArray *contingents = list ? *(GArray *const *) ac_field_value (list, entity) : NULL;

  for (guint i = 0; i < ac_length (contingents); i++)
    {
      const void *contingent = contingents->data + i * list->item->record->size;
      AcId unit = *(const AcId *) ac_field_value (ac_record_field (list->item->record, "unit"), contingent);

      if (unit && ac_player_commands (self->view, self->player, unit))
        return true;
    }
  return false;
}

/* Whatever names another player as its `player` is theirs, and whatever hangs from a hidden thing is hidden too,
 * unless the player commands one of its `contingents`. */
static bool
must_hide (const Narrowing *self, const AcEntity *entity)
{
  if (entity->kind == &ac_unit_kind)
    return !is_known_unit (self, entity->id);
  if (entity->kind == &ac_report_kind)
    return is_anothers_report (self, (const AcReport *) entity);
  if (has_own_contingent (self, entity))
    return false;
  AC_EACH_FIELD (field, &entity->kind->record)
    {
      AcId target = field->type == AC_FIELD_REF ? *(const AcId *) ac_field_value (field, entity) : AC_NO_ID;

      if (target
          && (g_hash_table_contains (self->hidden, AC_ID_KEY (target))
              || (g_str_equal (field->name, "player") && target != self->player->entity.id)))
        return true;
    }
  return false;
}

static void
find_hidden (Narrowing *self)
{
  for (bool more = true; more;)
    {
      more = false;
      AC_EACH_ENTITY (AcEntity, entity, self->view, NULL)
        if (entity->side == self->player->entity.side && !g_hash_table_contains (self->hidden, AC_ID_KEY (entity->id))
            && must_hide (self, entity))
          more = g_hash_table_add (self->hidden, AC_ID_KEY (entity->id));
    }
}

static void
note_mention (const AcField *field, void *value, gpointer data)
{
  Narrowing *self = data;

  self->mentions_hidden |= g_hash_table_contains (self->hidden, AC_ID_KEY (*(AcId *) value));
}

static void
forget_hidden (const AcField *field, void *value, gpointer data)
{
  if (g_hash_table_contains (((Narrowing *) data)->hidden, AC_ID_KEY (*(AcId *) value)))
    *(AcId *) value = AC_NO_ID;
}

static void
drop_empty_references (const AcField *field, void *value, gpointer data)
{
  GArray *list = *(GArray **) value;

  for (guint i = field->item->type == AC_FIELD_REF ? list->len : 0; i > 0; i--)
    if (!g_array_index (list, AcId, i - 1))
      g_array_remove_index (list, i - 1);
}

static AcEntity *
without_mentions (Narrowing *self, const AcEntity *entity)
{
  AcEntity *copy = ac_entity_copy (entity);

  ac_record_visit (&copy->kind->record, copy, AC_FIELD_REF, forget_hidden, self);
  ac_record_visit (&copy->kind->record, copy, AC_FIELD_LIST, drop_empty_references, NULL);
  return copy;
}

/* A superior knows what has been handed to a subordinate. */
static AcEntity *
as_colleague (const Narrowing *self, const AcPlayer *other)
{
  AcPlayer *seen = ac_entity_new (&ac_player_kind, other->entity.id);

  seen->entity.side = other->entity.side;
  ac_set_text (&seen->name, other->name);
  AC_EACH (AcId, formation, other->formations)
    if (ac_player_commands (self->view, self->player, *formation))
      g_array_append_val (seen->formations, *formation);
  return &seen->entity;
}

void
ac_narrow_to_player (AcWorld *view, AcId player)
{
  g_autoptr (GHashTable) hidden = g_hash_table_new (NULL, NULL);
  g_autoptr (AcEntity) reader = ac_entity_ref (ac_world_get (view, NULL, player));
  Narrowing self = { view, (const AcPlayer *) reader, hidden };

  find_hidden (&self);
  AC_EACH_ENTITY (AcEntity, entity, view, NULL)
    {
      self.mentions_hidden = false;
      if (g_hash_table_size (hidden) > 0)
        ac_record_visit (&entity->kind->record, (void *) entity, AC_FIELD_REF, note_mention, &self);
      if (g_hash_table_contains (hidden, AC_ID_KEY (entity->id)))
        ac_world_put (view, entity->id, NULL);
      else if (entity->kind == &ac_player_kind && entity->id != player)
        ac_world_put (view, entity->id, as_colleague (&self, (const AcPlayer *) entity));
      else if (self.mentions_hidden)
        ac_world_put (view, entity->id, without_mentions (&self, entity));
    }
}
