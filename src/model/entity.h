/* Everything in a campaign is an entity of some kind. An entity in a world never changes: editing makes a copy. */
#pragma once

#include "base/json.h"

typedef struct AcKind AcKind;

/* The first member of every kind's struct. */
typedef struct
{
  const AcKind *kind;
  AcId id;
  AcId side; /* Its owner, if it has one. */
  AcId map;  /* The map that its points are on, if it has any. */
} AcEntity;

struct AcKind
{
  const char *name;
  AcSeenBy seen_by; /* Who may know that it exists. Each field then says who may read it. */
  AcRecord record;  /* Its table starts with AC_ENTITY_FIELDS. */
  bool (*check) (const void *entity, GError **error);

  /* For a rule table: its name among the house rules, and what a referee should know before changing it, or NULL. */
  const char *title, *advice;
};

#define AC_ENTITY_FIELDS                                                                                               \
  AC_REF (AcEntity, side, N_ ("Side"), "side", AC_PUBLIC), AC_REF (AcEntity, map, N_ ("Map"), "map", AC_PUBLIC)

#define AC_N_ENTITY_FIELDS 2

void *ac_entity_new (const AcKind *kind, AcId id);
void *ac_entity_copy (const AcEntity *entity);
AcEntity *ac_entity_ref (const AcEntity *entity);
void ac_entity_unref (AcEntity *entity);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcEntity, ac_entity_unref)

bool ac_entity_check (const AcEntity *entity, GError **error);

/* The text of its "name" field, or NULL if its kind has none. */
const char *ac_entity_name (const AcEntity *entity);

char *ac_entity_to_text (const AcEntity *entity);
AcEntity *ac_entity_from_text (const AcKind *kind, AcId id, const char *text, GError **error);
