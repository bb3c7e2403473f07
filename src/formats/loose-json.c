#include "formats/loose-json.h"

#include <math.h>

static JsonNode *
member (JsonObject *object, const char *name, JsonNodeType type)
{
  JsonNode *node = object ? json_object_get_member (object, name) : NULL;

  return node && JSON_NODE_TYPE (node) == type ? node : NULL;
}

JsonObject *
ac_loose_object (JsonObject *object, const char *name)
{
  JsonNode *node = member (object, name, JSON_NODE_OBJECT);

  return node ? json_node_get_object (node) : NULL;
}

JsonArray *
ac_loose_array (JsonObject *object, const char *name)
{
  JsonNode *node = member (object, name, JSON_NODE_ARRAY);

  return node ? json_node_get_array (node) : NULL;
}

double
ac_loose_node_number (JsonNode *node, double otherwise)
{
  GType type = node && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_NONE;
  double number = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;
  char *end = NULL;

  if (type == G_TYPE_STRING)
    {
      number = g_ascii_strtod (json_node_get_string (node), &end);
      if (end == json_node_get_string (node) || end[strspn (end, " ")])
        return otherwise;
    }
  return isfinite (number) ? number : otherwise;
}

double
ac_loose_number (JsonObject *object, const char *name, double otherwise)
{
  return ac_loose_node_number (member (object, name, JSON_NODE_VALUE), otherwise);
}

bool
ac_loose_flag (JsonObject *object, const char *name)
{
  JsonNode *node = member (object, name, JSON_NODE_VALUE);

  return node && json_node_get_value_type (node) == G_TYPE_BOOLEAN && json_node_get_boolean (node);
}

/* A lone surrogate written as an escape gets through json-glib. */
const char *
ac_loose_text (JsonObject *object, const char *name)
{
  const char *text = object ? ac_json_string (object, name) : NULL;

  return text && g_utf8_validate (text, -1, NULL) ? text : "";
}

JsonObject *
ac_loose_next (JsonArray *array, guint *index)
{
  while (array && *index < json_array_get_length (array))
    {
      JsonNode *node = json_array_get_element (array, (*index)++);

      if (JSON_NODE_HOLDS_OBJECT (node))
        return json_node_get_object (node);
    }
  return NULL;
}
