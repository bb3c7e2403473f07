/* Parsing JSON strictly, and looking into it. */
#include "base/json.h"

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

bool
ac_json_holds (JsonNode *node, GType type)
{
  return node && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

const char *
ac_json_string (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return ac_json_holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

AcId
ac_json_id (JsonObject *object, const char *name)
{
  const char *text = ac_json_string (object, name);
  AcId id = AC_NO_ID;

  return text && ac_id_parse (text, &id) ? id : AC_NO_ID;
}
