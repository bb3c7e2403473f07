#include "formats/gcs.h"
#include "formats/xml.h"

static void
copy_text (JsonObject *object, const char *member, const xmlNode *parent, const char *name)
{
  g_autofree char *text = ac_xml_text (ac_xml_child (parent, name));

  if (text)
    json_object_set_string_member (object, member, g_strstrip (text));
}

static bool
says (const xmlNode *node, const char *attribute, const char *value)
{
  g_autofree char *text = ac_xml_attribute (node, attribute);

  return g_strcmp0 (text, value) == 0;
}

/* Its children of these names, as strings. */
static JsonObject *
object_of (const xmlNode *node, const char *const *names)
{
  JsonObject *object = json_object_new ();

  for (; *names; names++)
    copy_text (object, *names, node, *names);
  return object;
}

static void
copy_criterion (JsonObject *feature, const xmlNode *bonus, const char *name)
{
  g_autofree char *compare = ac_xml_attribute (ac_xml_child (bonus, name), "compare");
  JsonObject *criterion = json_object_new ();

  json_object_set_string_member (criterion, "compare", compare ? g_strdelimit (compare, " ", '_') : "");
  copy_text (criterion, "qualifier", bonus, name);
  json_object_set_object_member (feature, name, criterion);
}

static JsonArray *
features_of (const xmlNode *item)
{
  static const char *const names[] = { "amount", "attribute", "selection_type", NULL };
  JsonArray *features = json_array_new ();

  AC_EACH_ELEMENT (bonus, item, NULL)
    if (ac_xml_is (bonus, "skill_bonus") || ac_xml_is (bonus, "attribute_bonus"))
      {
        JsonObject *feature = object_of (bonus, names);
        g_autofree char *limitation = ac_xml_attribute (ac_xml_child (bonus, "attribute"), "limitation");

        json_object_set_string_member (feature, "type", (const char *) bonus->name);
        json_object_set_string_member (feature, "limitation", limitation ? limitation : "");
        json_object_set_boolean_member (feature, "per_level",
                                        says (ac_xml_child (bonus, "amount"), "per_level", "yes"));
        copy_criterion (feature, bonus, "name");
        copy_criterion (feature, bonus, "specialization");
        copy_criterion (feature, bonus, "category");
        json_array_add_object_element (features, feature);
      }
  return features;
}

static JsonArray *list_of (const xmlNode *parent, const char *const *kinds);

static JsonObject *
item_of (const xmlNode *node, const char *const *kinds)
{
  static const char *const names[] = { "name", "specialization", "difficulty", "points", "levels", NULL };
  static const char *const default_names[] = { "type",           "name", "specialization", "modifier", "points",
                                               "adjusted_level", NULL };
  static const char *const modifiers[] = { "modifier", NULL };
  JsonObject *item = object_of (node, names);
  g_autofree char *limit = ac_xml_attribute (node, "limit");

  json_object_set_boolean_member (item, "disabled", says (node, "enabled", "no"));
  json_object_set_array_member (item, "features", features_of (node));
  json_object_set_object_member (item, "defaulted_from",
                                 object_of (ac_xml_child (node, "defaulted_from"), default_names));
  if (ac_xml_is (node, "technique"))
    json_object_set_object_member (item, "default", object_of (ac_xml_child (node, "default"), default_names));
  if (limit)
    json_object_set_string_member (item, "limit", limit);
  if (!ac_xml_is (node, "modifier"))
    json_object_set_array_member (item, "modifiers", list_of (node, modifiers));
  if (g_str_has_suffix ((const char *) node->name, "_container"))
    json_object_set_array_member (item, "children", list_of (node, kinds));
  return item;
}

static JsonArray *
list_of (const xmlNode *parent, const char *const *kinds)
{
  JsonArray *list = json_array_new ();

  AC_EACH_ELEMENT (node, parent, NULL)
    if (g_strv_contains (kinds, (const char *) node->name) && json_array_get_length (list) <= AC_GCS_MAX_ITEMS)
      json_array_add_object_element (list, item_of (node, kinds));
  return list;
}

JsonObject *
ac_gcs_from_xml (GBytes *bytes, GError **error)
{
  static const char *const scores[] = { "ST", "DX", "IQ", "HT", "total_points", NULL };
  static const char *const lists[][5] = {
    { "advantage_list", "advantages", "advantage", "advantage_container" },
    { "spell_list", "spells", "spell", "spell_container" },
    { "equipment_list", "equipment", "equipment", "equipment_container" },
  };
  static const char *const skills[] = { "skill", "technique", "skill_container", NULL };
  g_autoptr (xmlDoc) document = ac_xml_parse (bytes, error);
  if (!document)
    return NULL;

  const xmlNode *root = xmlDocGetRootElement (document);
  JsonObject *sheet = object_of (root, scores);
  JsonObject *profile = json_object_new ();

  json_object_set_string_member (sheet, "type", (const char *) root->name);
  copy_text (sheet, "HP_adj", root, "HP");
  copy_text (sheet, "will_adj", root, "will");
  copy_text (sheet, "per_adj", root, "perception");
  copy_text (profile, "name", ac_xml_child (root, "profile"), "name");
  json_object_set_object_member (sheet, "profile", profile);
  json_object_set_array_member (sheet, "skills", list_of (ac_xml_child (root, "skill_list"), skills));
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    json_object_set_array_member (sheet, lists[i][1], list_of (ac_xml_child (root, lists[i][0]), lists[i] + 2));
  return sheet;
}
