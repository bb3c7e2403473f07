/* Values and records to JSON. */
#include "base/json.h"

#include <math.h>

static JsonNode *
take_string (char *text)
{
  JsonNode *node = text ? json_node_init_string (json_node_alloc (), text) : json_node_new (JSON_NODE_NULL);

  g_free (text);
  return node;
}

static JsonNode *
take_array (JsonArray *array)
{
  JsonNode *node = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (node, array);
  return node;
}

static JsonNode *
id_to_json (AcId id)
{
  return take_string (id ? ac_id_to_text (id) : NULL);
}

static JsonNode *
point_to_json (AcPoint point)
{
  if (!ac_point_is_set (point))
    return json_node_new (JSON_NODE_NULL);

  JsonArray *pair = json_array_sized_new (2);
  json_array_add_int_element (pair, point.x);
  json_array_add_int_element (pair, point.y);
  return take_array (pair);
}

/* json-glib 1.6 writes 1e-08 as "1e-08.0", which nothing can read. The next number along has a point of its own. */
static JsonNode *
number_to_json (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  bool bare_exponent = strchr (g_ascii_dtostr (text, sizeof text, number), 'e') && !strchr (text, '.');

  return json_node_init_double (json_node_alloc (), bare_exponent ? nextafter (number, 0) : number);
}

void
ac_json_set_number (JsonObject *object, const char *name, double number)
{
  json_object_set_member (object, name, number_to_json (number));
}

void
ac_json_set_id (JsonObject *object, const char *name, AcId id)
{
  json_object_set_member (object, name, id_to_json (id));
}

void
ac_json_set_point (JsonObject *object, const char *name, AcPoint point)
{
  json_object_set_member (object, name, point_to_json (point));
}

static JsonNode *
list_to_json (const AcField *field, const GArray *list)
{
  JsonArray *array = json_array_sized_new (ac_length (list));

  for (guint i = 0; i < ac_length (list); i++)
    json_array_add_element (array, ac_value_to_json (field->item, list->data + i * ac_value_size (field->item)));
  return take_array (array);
}

JsonNode *
ac_value_to_json (const AcField *field, const void *value)
{
  const int *number = value;
  char *const *text = value;

  switch (field->type)
    {
    case AC_FIELD_INT:
      return json_node_init_int (json_node_alloc (), *number);
    case AC_FIELD_NUMBER:
      return number_to_json (*(const double *) value);
    case AC_FIELD_BOOL:
      return json_node_init_boolean (json_node_alloc (), *(const bool *) value);
    case AC_FIELD_CHOICE:
      return json_node_init_string (json_node_alloc (), field->choices[*number].name);
    case AC_FIELD_CLOCK:
      return take_string (*number == AC_NO_CLOCK ? NULL : g_strdup (ac_clock (*number).text));
    case AC_FIELD_DATE:
      return take_string (ac_date_to_iso (*number));
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
      return json_node_init_string (json_node_alloc (), *text ? *text : "");
    case AC_FIELD_REF:
      return id_to_json (*(const AcId *) value);
    case AC_FIELD_POINT:
      return point_to_json (*(const AcPoint *) value);
    case AC_FIELD_LIST:
      return list_to_json (field, *(GArray *const *) value);
    default:
      {
        g_autoptr (JsonObject) object = ac_record_to_json (field->record, value);
        return json_node_init_object (json_node_alloc (), object);
      }
    }
}

JsonObject *
ac_record_to_json (const AcRecord *record, const void *value)
{
  JsonObject *object = json_object_new ();

  AC_EACH_FIELD (field, record)
    json_object_set_member (object, field->name, ac_value_to_json (field, ac_field_value (field, value)));
  return object;
}

static void write_record (GString *text, const AcRecord *record, const void *value);

static bool
needs_no_escape (const char *text)
{
  for (; *text; text++)
    if (*text == '"' || *text == '\\' || g_ascii_iscntrl (*text))
      return false;
  return true;
}

static void
write_node (GString *text, JsonNode *node)
{
  if (JSON_NODE_HOLDS_NULL (node))
    g_string_append (text, "null");
  else if (ac_json_holds (node, G_TYPE_STRING) && needs_no_escape (json_node_get_string (node)))
    g_string_append_c (g_string_append (g_string_append_c (text, '"'), json_node_get_string (node)), '"');
  else
    {
      g_autofree char *written = json_to_string (node, FALSE);

      g_string_append (text, written);
    }
}

/* Building a tree only to write it out took most of a large step's time. So the commonest values are written directly,
 * as json-glib would write them, and it is left the rest. */
static void
write_value (GString *text, const AcField *field, const void *value)
{
  const char *words = field->type == AC_FIELD_CHOICE ? field->choices[*(const int *) value].name
                      : field->type == AC_FIELD_TEXT ? *(char *const *) value
                                                     : NULL;
  char digits[16];

  if (words && needs_no_escape (words))
    g_string_append_c (g_string_append (g_string_append_c (text, '"'), words), '"');
  else if (field->type == AC_FIELD_INT)
    g_string_append_len (text, digits, g_snprintf (digits, sizeof digits, "%d", *(const int *) value));
  else if (field->type == AC_FIELD_BOOL)
    g_string_append (text, *(const bool *) value ? "true" : "false");
  else if (field->type == AC_FIELD_RECORD)
    write_record (text, field->record, value);
  else if (field->type == AC_FIELD_LIST)
    {
      const GArray *list = *(GArray *const *) value;

      g_string_append_c (text, '[');
      for (guint i = 0; i < ac_length (list); i++)
        write_value (g_string_append (text, i ? "," : ""), field->item, list->data + i * ac_value_size (field->item));
      g_string_append_c (text, ']');
    }
  else
    {
      g_autoptr (JsonNode) node = ac_value_to_json (field, value);

      write_node (text, node);
    }
}

static void
write_record (GString *text, const AcRecord *record, const void *value)
{
  g_string_append_c (text, '{');
  AC_EACH_FIELD (field, record)
    {
      g_string_append (g_string_append (g_string_append (text, field == record->fields ? "\"" : ",\""), field->name),
                       "\":");
      write_value (text, field, ac_field_value (field, value));
    }
  g_string_append_c (text, '}');
}

char *
ac_record_to_text (const AcRecord *record, const void *value)
{
  GString *text = g_string_sized_new (255);

  write_record (text, record, value);
  return g_string_free (text, FALSE);
}

static void
render_message (const AcField *field, void *value, gpointer data)
{
  ac_take_text (value, ac_message_render (*(char **) value));
}

JsonObject *
ac_record_to_readable_json (const AcRecord *record, const void *value)
{
  ac_autoboxed void *copy = ac_boxed_dup (record, value);

  ac_record_visit (record, copy, AC_FIELD_MESSAGE, render_message, NULL);
  return ac_record_to_json (record, copy);
}
