#include "view/view.h"

#include "model/mistake.h"
#include "view/command-view.h"

static bool
is_wholly_seen (const AcKind *kind, AcSeenBy needed)
{
  AC_EACH_FIELD (field, &kind->record)
    if (field->seen_by < needed)
      return false;
  return true;
}

static AcEntity *
project (const AcEntity *entity, AcId audience)
{
  const AcKind *kind = entity->kind;
  AcSeenBy needed = entity->side == audience ? AC_SEEN_BY_OWNER : AC_SEEN_BY_ALL;

  if (audience == AC_REFEREE)
    return ac_entity_ref (entity);
  if (kind->seen_by < needed)
    return NULL;

  if (is_wholly_seen (kind, needed))
    return ac_entity_ref (entity);

  AcEntity *seen = ac_entity_new (kind, entity->id);
  AC_EACH_FIELD (field, &kind->record)
    if (field->seen_by >= needed)
      ac_value_copy (field, ac_field_value (field, seen), ac_field_value (field, entity));
  return seen;
}

static void
mislead (const AcWorld *truth, AcWorld *view)
{
  AC_EACH_ENTITY (AcMistake, mistake, truth, &ac_mistake_kind)
    if (ac_unit (view, mistake->unit) && ac_mistake_holds (truth, mistake))
      {
        AcUnit *unit = ac_entity_copy (&ac_unit (view, mistake->unit)->entity);

        ac_mistake_apply (mistake, unit);
        ac_world_put (view, mistake->unit, &unit->entity);
      }
}

AcView *
ac_view_new (const AcWorld *truth, AcId audience)
{
  AcView *view = g_new (AcView, 1);
  AcWorld *world = ac_world_new ();
  const AcPlayer *player = ac_player (truth, audience);

  *view = (AcView){ player ? player->entity.side : audience, world, player ? audience : AC_NO_ID };
  AC_EACH_ENTITY (AcEntity, entity, truth, NULL)
    ac_world_put (world, entity->id, project (entity, view->audience));
  if (audience != AC_REFEREE)
    mislead (truth, world);
  if (player)
    ac_narrow_to_player (world, audience);
  return view;
}

AcId
ac_view_reader (const AcView *view)
{
  return view->player ? view->player : view->audience;
}

void
ac_view_free (AcView *view)
{
  ac_world_free ((AcWorld *) view->world);
  g_free (view);
}
