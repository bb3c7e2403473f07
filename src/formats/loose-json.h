/* Looking into other programs' JSON, where anything may be missing or of another type. `object` may be NULL. */
#pragma once

#include "base/json.h"

/* Each gives NULL, or `otherwise`, unless the member is of that type. A number may be written as a string. */
JsonObject *ac_loose_object (JsonObject *object, const char *name);
JsonArray *ac_loose_array (JsonObject *object, const char *name);
double ac_loose_number (JsonObject *object, const char *name, double otherwise);
bool ac_loose_flag (JsonObject *object, const char *name);

/* Empty if it is missing. */
const char *ac_loose_text (JsonObject *object, const char *name);

double ac_loose_node_number (JsonNode *node, double otherwise);

/* The first object in an array from `*index` on, which it moves past; or NULL. `array` may be NULL. */
JsonObject *ac_loose_next (JsonArray *array, guint *index);

#define AC_EACH_OBJECT(item, object, name)                                                                             \
  for (guint item##_at = 0, item##_once = 1; item##_once; item##_once = 0)                                             \
    for (JsonObject * (item); ((item) = ac_loose_next (ac_loose_array (object, name), &item##_at));)
