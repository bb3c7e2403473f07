#include "model/entity.h"

void *
ac_entity_new (const AcKind *kind, AcId id)
{
  AcEntity *entity = g_atomic_rc_box_alloc0 (kind->record.size);

  entity->kind = kind;
  entity->id = id;
  ac_record_init (&kind->record, entity);
  return entity;
}

void *
ac_entity_copy (const AcEntity *entity)
{
  AcEntity *copy = ac_entity_new (entity->kind, entity->id);

  ac_record_copy (&entity->kind->record, copy, entity);
  return copy;
}

AcEntity *
ac_entity_ref (const AcEntity *entity)
{
  return (g_atomic_rc_box_acquire) ((gpointer) entity);
}

static void
clear_entity (gpointer data)
{
  ac_record_clear (&((AcEntity *) data)->kind->record, data);
}

void
ac_entity_unref (AcEntity *entity)
{
  if (entity)
    g_atomic_rc_box_release_full (entity, clear_entity);
}

bool
ac_entity_check (const AcEntity *entity, GError **error)
{
  const AcKind *kind = entity->kind;

  return ac_record_check (&kind->record, entity, error) && (!kind->check || kind->check (entity, error));
}

const char *
ac_entity_name (const AcEntity *entity)
{
  const AcField *field = ac_record_field (&entity->kind->record, "name");

  return field ? *(char **) ac_field_value (field, entity) : NULL;
}

char *
ac_entity_to_text (const AcEntity *entity)
{
  return ac_record_to_text (&entity->kind->record, entity);
}

AcEntity *
ac_entity_from_text (const AcKind *kind, AcId id, const char *text, GError **error)
{
  g_autoptr (AcEntity) entity = ac_entity_new (kind, id);

  if (!ac_record_from_text (&kind->record, entity, text, error) || (kind->check && !kind->check (entity, error)))
    return NULL;
  return g_steal_pointer (&entity);
}
