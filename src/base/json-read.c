/* Records from JSON. */
#include "base/json.h"
#include "base/list-text.h"
#include "base/message.h"

#include <math.h>

static bool read_value (const AcField *field, void *value, JsonNode *node, const AcResolver *resolver, GError **error);

static bool
read_list (const AcField *field, GArray **list, JsonArray *array, const AcResolver *resolver, GError **error)
{
  ac_value_clear (field, list);
  ac_value_init (field, list);
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      void *item = ac_array_grow (*list);
      ac_value_init (field->item, item);
      if (!read_value (field->item, item, json_array_get_element (array, i), resolver, error))
        return false;
    }
  return true;
}

static bool
read_whole_number (JsonNode *node, int *value)
{
  if (!ac_json_holds (node, G_TYPE_INT64) && !ac_json_holds (node, G_TYPE_DOUBLE))
    return false;

  double number = json_node_get_double (node);
  if (number != floor (number) || fabs (number) > G_MAXINT)
    return false;
  *value = (int) number;
  return true;
}

static bool
read_point (JsonArray *pair, AcPoint *point)
{
  return json_array_get_length (pair) == 2 && read_whole_number (json_array_get_element (pair, 0), &point->x)
         && read_whole_number (json_array_get_element (pair, 1), &point->y);
}

static bool
read_string (const AcField *field, void *value, const char *text, const AcResolver *resolver, GError **error)
{
  bool nested = (field->type == AC_FIELD_LIST && *text == '[') || (field->type == AC_FIELD_RECORD && *text == '{');
  if (!nested)
    return ac_value_parse (field, text, resolver, value, error);

  g_autoptr (JsonNode) node = ac_json_parse (text, error);
  return node && read_value (field, value, node, resolver, error);
}

static bool
read_value (const AcField *field, void *value, JsonNode *node, const AcResolver *resolver, GError **error)
{
  AcFieldType type = field->type;

  if (ac_json_holds (node, G_TYPE_STRING))
    return read_string (field, value, json_node_get_string (node), resolver, error);
  if (JSON_NODE_HOLDS_NULL (node))
    return read_string (field, value, "", resolver, error);
  if (type == AC_FIELD_RECORD && JSON_NODE_HOLDS_OBJECT (node))
    return ac_record_read (field->record, value, json_node_get_object (node), resolver, error);
  if (type == AC_FIELD_LIST && JSON_NODE_HOLDS_ARRAY (node))
    return read_list (field, value, json_node_get_array (node), resolver, error);

  if (type == AC_FIELD_BOOL && ac_json_holds (node, G_TYPE_BOOLEAN))
    *(bool *) value = json_node_get_boolean (node);
  else if (type == AC_FIELD_NUMBER && (ac_json_holds (node, G_TYPE_DOUBLE) || ac_json_holds (node, G_TYPE_INT64)))
    *(double *) value = json_node_get_double (node);
  else if (!(type == AC_FIELD_INT && read_whole_number (node, value))
           && !(type == AC_FIELD_POINT && JSON_NODE_HOLDS_ARRAY (node)
                && read_point (json_node_get_array (node), value)))
    {
      g_autofree char *title = ac_field_title (field);
      g_autofree char *written = json_to_string (node, FALSE);
      g_autofree char *start = ac_shortened (written, 60);
      return ac_refuse (error, _ ("%s cannot be %s."), title, start);
    }
  return true;
}

static bool
refuse_unknown (const AcRecord *record, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH_FIELD (field, record)
    ac_list_add (names, ", ", "%s", field->name);
  if (!names->len)
    return ac_refuse (error, _ ("There is no field called “%s”; none is taken here."), name);
  return ac_refuse (error, _ ("There is no field called “%s”. The fields are: %s."), name, names->str);
}

static bool
read_member (const AcRecord *record, void *value, const char *path, JsonNode *node, const AcResolver *resolver,
             GError **error)
{
  const char *dot = strchr (path, '.');
  g_autofree char *head = dot ? g_strndup (path, dot - path) : NULL;
  const AcField *field = ac_record_field (record, dot ? head : path);

  if (!field || (dot && field->type != AC_FIELD_RECORD))
    return refuse_unknown (record, path, error);
  if (dot)
    return read_member (field->record, ac_field_value (field, value), dot + 1, node, resolver, error);
  return read_value (field, ac_field_value (field, value), node, resolver, error);
}

bool
ac_record_read (const AcRecord *record, void *value, JsonObject *object, const AcResolver *resolver, GError **error)
{
  JsonObjectIter iter;
  const char *name = NULL;
  JsonNode *node = NULL;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    if (!read_member (record, value, name, node, resolver, error))
      return false;
  return true;
}

bool
ac_record_from_text (const AcRecord *record, void *value, const char *text, GError **error)
{
  g_autoptr (JsonObject) object = ac_json_parse_object (text, error);

  return object && ac_record_read (record, value, object, NULL, error) && ac_record_check (record, value, error);
}

bool
ac_record_check_given (const AcRecord *record, JsonObject *object, GError **error)
{
  AC_EACH_FIELD (field, record)
    if (field->required && !json_object_has_member (object, field->name))
      {
        g_autofree char *title = ac_field_title (field);
        return ac_refuse (error, _ ("%s is needed."), title);
      }
  return true;
}
