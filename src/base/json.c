#include "base/json.h"

#include <math.h>

#define MAX_DEPTH 32
#define MAX_DIGITS 18
#define PARSER_PREFIX "<data>:" /* json-glib follows it with the line, and then with its own terms. */
#define SPACE " \t\r\n"

/* Each of these gives the end of the token at `c`, or NULL if it is not one that JSON allows. */
static const char *
skip_string (const char *c)
{
  for (c++; *c != '"'; c++)
    if (!*c || (*c == '\\' && (!*++c || g_str_has_prefix (c, "u0000"))))
      return NULL;
  return c + 1;
}

static const char *
skip_digits (const char *c)
{
  return g_ascii_isdigit (*c) ? c + strspn (c, "0123456789") : NULL;
}

static const char *
skip_number (const char *c)
{
  c += *c == '-';
  c = *c == '0' ? c + 1 : skip_digits (c);
  if (c && *c == '.')
    c = skip_digits (c + 1);
  if (c && (*c == 'e' || *c == 'E'))
    c = skip_digits (c + 1 + (c[1] == '+' || c[1] == '-'));
  return c && !g_ascii_isalnum (*c) ? c : NULL;
}

static const char *
skip_token (const char *c)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*c == '"')
    return skip_string (c);
  if (strchr ("{}[]:,", *c))
    return c + 1;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_has_prefix (c, words[i]))
      return c + strlen (words[i]);
  return skip_number (c);
}

static int
line_of (const char *text, const char *place)
{
  int line = 1;

  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

/* Counts the keys, and refuses what json-glib would misread: it takes 010 for eight, lets a second value follow the
 * first, and has quotes and comments of its own, behind which any depth could hide. */
static bool
survey (const char *text, gssize *keys, GError **error)
{
  const char *start = text + strspn (text, SPACE);
  int depth = 0;

  for (const char *c = start; *c; c += strspn (c, SPACE))
    {
      const char *end = depth > 0 || c == start ? skip_token (c) : NULL;

      if (!end && line_of (text, c) > 1)
        return ac_refuse (error, _ ("This is not valid JSON, from line %d on."), line_of (text, c));
      if (!end)
        return ac_refuse (error, _ ("This is not valid JSON, from character %ld on."),
                          g_utf8_pointer_to_offset (text, c) + 1);
      *keys += *c == ':';
      depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
      if (depth > MAX_DEPTH || strspn (c + (*c == '-'), "0123456789") > MAX_DIGITS)
        return ac_refuse (error, _ ("The JSON is nested too deeply, or holds too large a number."));
      c = end;
    }
  return true;
}

static gssize
count_keys (JsonNode *node)
{
  gssize keys = 0;

  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      keys += count_keys (json_array_get_element (json_node_get_array (node), i));
  else if (JSON_NODE_HOLDS_OBJECT (node))
    {
      JsonObjectIter iter;
      JsonNode *member = NULL;
      json_object_iter_init (&iter, json_node_get_object (node));
      while (json_object_iter_next (&iter, NULL, &member))
        keys += 1 + count_keys (member);
    }
  return keys;
}

static bool
check_text (const char *text, JsonParser *parser, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gssize keys = 0;

  if (!g_utf8_validate (text, -1, NULL))
    return ac_refuse (error, _ ("The JSON is not UTF-8 text."));
  if (!survey (text, &keys, error))
    return false;
  if (!json_parser_load_from_data (parser, text, -1, &cause))
    return g_str_has_prefix (cause->message, PARSER_PREFIX)
               ? ac_refuse (error, _ ("This is not valid JSON, from line %d on."),
                            (int) g_ascii_strtoll (cause->message + strlen (PARSER_PREFIX), NULL, 10))
               : ac_refuse (error, _ ("This is not valid JSON: %s"), cause->message);
  if (!json_parser_get_root (parser))
    return ac_refuse (error, _ ("The JSON is empty."));
  if (count_keys (json_parser_get_root (parser)) != keys)
    return ac_refuse (error, _ ("The JSON gives the same key twice."));
  return true;
}

JsonNode *
ac_json_parse (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  return check_text (text, parser, error) ? json_node_copy (json_parser_get_root (parser)) : NULL;
}

JsonObject *
ac_json_parse_object (const char *text, GError **error)
{
  g_autoptr (JsonNode) node = ac_json_parse (text, error);

  if (node && JSON_NODE_HOLDS_OBJECT (node))
    return json_node_dup_object (node);
  if (node)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("A JSON object was expected."));
  return NULL;
}

char *
ac_json_text (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}

static bool
holds (JsonNode *node, GType type)
{
  return node && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

const char *
ac_json_string (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

AcId
ac_json_id (JsonObject *object, const char *name)
{
  const char *text = ac_json_string (object, name);
  AcId id = AC_NO_ID;

  return text && ac_id_parse (text, &id) ? id : AC_NO_ID;
}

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
  else if (holds (node, G_TYPE_STRING) && needs_no_escape (json_node_get_string (node)))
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
  if (!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE))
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

  if (holds (node, G_TYPE_STRING))
    return read_string (field, value, json_node_get_string (node), resolver, error);
  if (JSON_NODE_HOLDS_NULL (node))
    return read_string (field, value, "", resolver, error);
  if (type == AC_FIELD_RECORD && JSON_NODE_HOLDS_OBJECT (node))
    return ac_record_read (field->record, value, json_node_get_object (node), resolver, error);
  if (type == AC_FIELD_LIST && JSON_NODE_HOLDS_ARRAY (node))
    return read_list (field, value, json_node_get_array (node), resolver, error);

  if (type == AC_FIELD_BOOL && holds (node, G_TYPE_BOOLEAN))
    *(bool *) value = json_node_get_boolean (node);
  else if (type == AC_FIELD_NUMBER && (holds (node, G_TYPE_DOUBLE) || holds (node, G_TYPE_INT64)))
    *(double *) value = json_node_get_double (node);
  else if (!(type == AC_FIELD_INT && read_whole_number (node, value))
           && !(type == AC_FIELD_POINT && JSON_NODE_HOLDS_ARRAY (node)
                && read_point (json_node_get_array (node), value)))
    {
      g_autofree char *title = ac_field_title (field);
      g_autofree char *written = json_to_string (node, FALSE);
      return ac_refuse (error, _ ("%s cannot be %.60s."), title, written);
    }
  return true;
}

static bool
refuse_unknown (const AcRecord *record, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH_FIELD (field, record)
    g_string_append_printf (names, "%s%s", names->len ? ", " : "", field->name);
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
