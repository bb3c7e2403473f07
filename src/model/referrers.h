#pragma once

#include "model/world.h"

/* As ac_world_list, but only those whose reference at `offset` is to `target`. It does not walk the rest. */
GPtrArray *ac_world_find_all (const AcWorld *world, const AcKind *kind, gsize offset, AcId target);

/* As AC_EACH_ENTITY, for those whose `member` is `target`. */
#define AC_EACH_REFERRER(Type, item, world, kind, member, target)                                                      \
  for (g_auto (AcWalk) item##_walk = { ac_world_find_all (world, kind, offsetof (Type, member), target) };             \
       !item##_walk.done; item##_walk.done = true)                                                                     \
    for (const __typeof__ (Type) *(item) = ac_walk_next (&item##_walk); item; (item) = ac_walk_next (&item##_walk))
