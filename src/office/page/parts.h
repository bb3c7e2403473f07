/* What the page's script is told, as JSON. */
#pragma once

#include "office/dispatch.h"

/* The scene's counters, shapes and labels. `sprites` keeps counters' pictures from one page to the next. */
JsonObject *ac_page_map (const AcScene *scene, const GArray *regions, GHashTable *sprites);

/* The roads that a route follows, if the system has any. */
JsonObject *ac_page_roads (const AcDispatch *dispatch);

/* A form for each thing that the player may send. */
JsonArray *ac_page_forms (const AcDispatch *dispatch, GError **error);

/* The name that goes with each id. */
JsonObject *ac_page_names (const AcView *view);

/* All of the script's wording. */
JsonObject *ac_page_words (void);

/* Adds an object to an array, which owns it. */
static inline JsonObject *
ac_page_append (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

/* Adds an array to an object, which owns it. */
static inline JsonArray *
ac_page_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

/* Leaves out text that is NULL or empty. */
static inline void
ac_page_set_text (JsonObject *object, const char *name, const char *text)
{
  if (ac_has_text (text))
    json_object_set_string_member (object, name, text);
}

/* Adds to a shape of the map what the script needs to draw it as an overlay's mark. */
void ac_page_add_mark (JsonObject *json, const AcScene *scene, const AcShape *shape);
