/* libFuzzer's way in. $ACETATE_FUZZ names the target. */
#include "base/json.h"
#include "targets.h"

#include <stdint.h>

/* NOLINTBEGIN(misc-use-internal-linkage): libFuzzer calls these. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t most, unsigned seed);
/* NOLINTEND(misc-use-internal-linkage) */
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t most);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  fuzz_target (g_getenv ("ACETATE_FUZZ")) (input);
  return 0;
}

static void
gather (JsonNode *node, GPtrArray *nodes)
{
  g_autoptr (GList) children = JSON_NODE_HOLDS_OBJECT (node)  ? json_object_get_values (json_node_get_object (node))
                               : JSON_NODE_HOLDS_ARRAY (node) ? json_array_get_elements (json_node_get_array (node))
                                                              : NULL;

  for (const GList *child = children; child; child = child->next)
    {
      g_ptr_array_add (nodes, child->data);
      gather (child->data, nodes);
    }
}

static void
change_value (JsonNode *node, JsonNode *other, GRand *rand)
{
  static const gint64 edges[] = { 0, 1, -1, 2, 7, 20, 100, 999, 9999, -9999, 1000000, G_MAXINT, G_MININT };
  GType type = json_node_get_value_type (node);
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  int length = array ? (int) json_array_get_length (array) : 0;

  if (g_rand_int_range (rand, 0, 8) == 0)
    json_node_init_null (node);
  else if (length > 0 && g_rand_boolean (rand))
    json_array_add_element (array, json_node_copy (json_array_get_element (array, g_rand_int_range (rand, 0, length))));
  else if (length > 0)
    for (int cut = g_rand_boolean (rand) ? 1 : length; cut > 0; cut--)
      json_array_remove_element (array, g_rand_int_range (rand, 0, length--));
  else if (type == G_TYPE_BOOLEAN)
    json_node_set_boolean (node, !json_node_get_boolean (node));
  else if (type == G_TYPE_STRING)
    {
      g_autofree char *text =
          g_strdup (json_node_get_value_type (other) == G_TYPE_STRING ? json_node_get_string (other) : "");
      json_node_set_string (node, text);
    }
  else
    json_node_init_int (node, edges[g_rand_int_range (rand, 0, G_N_ELEMENTS (edges))]);
}

/* Changed bytes seldom leave JSON whole, so where an input ends with an object, one of its values is usually changed.
 */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t most, unsigned seed)
{
  char *start = seed % 4 ? memchr (data, '{', size) : NULL;
  size_t head = start ? start - (char *) data : 0;
  g_autofree char *text = start ? g_strndup (start, size - head) : NULL;
  g_autoptr (JsonNode) root = text ? ac_json_parse (text, NULL) : NULL;
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  if (root)
    gather (root, nodes);
  if (nodes->len == 0)
    return LLVMFuzzerMutate (data, size, most);
  change_value (nodes->pdata[g_rand_int_range (rand, 0, (int) nodes->len)],
                nodes->pdata[g_rand_int_range (rand, 0, (int) nodes->len)], rand);

  g_autoptr (GString) changed = g_string_new (NULL);
  g_autoptr (JsonGenerator) generator = json_generator_new ();

  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, changed);

  size_t length = MIN (changed->len, most - head);
  memcpy (data + head, changed->str, length);
  return head + length;
}
