/* A set of entities. A fork of a world is a transaction: it reads through to its base, keeps its own changes, and is
 * either merged or dropped. Pass ids between helpers, since a pointer from get still shows the old value after edit. */
#pragma once

#include "model/entity.h"

typedef struct AcWorld AcWorld;

AcWorld *ac_world_new (void);

/* `base` must outlive the fork, and not change while it is in use. */
AcWorld *ac_world_fork (const AcWorld *base);
void ac_world_free (AcWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcWorld, ac_world_free)

/* NULL if there is no such entity, or if `kind` is given and it is of another. */
const void *ac_world_get (const AcWorld *world, const AcKind *kind, AcId id);

/* A kind's entities in id order, or every entity if `kind` is NULL. The list keeps them alive as they were. */
GPtrArray *ac_world_list (const AcWorld *world, const AcKind *kind);

/* The one entity of a kind that has only one, or NULL. */
const void *ac_world_only (const AcWorld *world, const AcKind *kind);

/* The first entity of a kind whose reference at `offset` is to `target`, or NULL. */
const void *ac_world_find (const AcWorld *world, const AcKind *kind, gsize offset, AcId target);

typedef struct
{
  GPtrArray *list;
  guint next;
  bool done;
} AcWalk;

static inline const void *
ac_walk_next (AcWalk *walk)
{
  return walk->next < walk->list->len ? walk->list->pdata[walk->next++] : NULL;
}

static inline void
ac_walk_clear (AcWalk *walk)
{
  g_ptr_array_unref (walk->list);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcWalk, ac_walk_clear)

/* The loop sees the entities as they were when it began, so its body may edit, create and delete. */
#define AC_EACH_ENTITY(Type, item, world, kind)                                                                        \
  for (g_auto (AcWalk) item##_walk = { ac_world_list (world, kind) }; !item##_walk.done; item##_walk.done = true)      \
    for (const __typeof__ (Type) *(item) = ac_walk_next (&item##_walk); item; (item) = ac_walk_next (&item##_walk))

/* An AcResolver's function, with a world for its data: an id, or a name that only one entity of the kind has. */
bool ac_world_resolve (gconstpointer world, const char *kind, const char *text, AcId *id, GError **error);

/* These three are for forks. `side` owns the new entity, and may be AC_NO_ID. Set references soon after getting the
 * pointer: ac_world_find is sure to see the change only until 32 others of the kind have been created or edited. */
void *ac_world_create (AcWorld *fork, const AcKind *kind, AcId side);
void *ac_world_edit (AcWorld *fork, const void *entity);

/* Whatever refers to the entity follows it or forgets it, as each field says. */
void ac_world_delete (AcWorld *fork, AcId id);

/* Takes `entity`, or removes the id if it is NULL, with no further consequences. For loading and for history. */
void ac_world_put (AcWorld *world, AcId id, AcEntity *entity);

typedef struct
{
  AcId id;
  const AcEntity *before; /* NULL if it was created. */
  const AcEntity *after;  /* NULL if it was deleted. */
  const AcKind *kind;
} AcChange;

/* What a fork has touched, as AcChange in id order. Good until the fork or its base changes. */
GArray *ac_world_changes (const AcWorld *fork);
void ac_world_merge (AcWorld *base, const AcWorld *fork);

/* Checks an entity's id and fields, and that each of its references finds the right kind. */
bool ac_world_check_entity (const AcWorld *world, const AcEntity *entity, GError **error);

/* Holds the last id given out in one scope. */
extern const AcKind ac_serial_kind;

/* A side's view holds no serials. This works them out from its entities, so that a command can be rehearsed on it. */
void ac_world_count_ids (AcWorld *fork);
