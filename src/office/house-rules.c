#include "office/house-rules.h"

#include "engine/tables.h"
#include "formats/text.h"
#include "formats/whole-file.h"
#include "formats/wording.h"
#include "office/files.h"
#include "rules/core/house-rules.h"

#define FORMAT "acetate-house-rules"
#define VERSION 1

AcWorld *
ac_office_default_tables (const AcSystem *system)
{
  return ac_tables_new ((const AcSystem *const[]){ system, NULL });
}

bool
ac_table_differs (const AcEntity *table, const AcWorld *other)
{
  AcRecord contents = ac_table_contents (table->kind);
  g_autofree char *own = ac_record_to_text (&contents, table);
  g_autofree char *others = ac_record_to_text (&contents, ac_world_only (other, table->kind));

  return !g_str_equal (own, others);
}

static AcRequest *
request_for (JsonObject *tables)
{
  g_autoptr (JsonObject) args = json_object_new ();
  g_autofree char *text = ac_json_text (tables);

  json_object_set_string_member (args, "tables", text);
  return ac_request_new (ac_tables_set.name, args);
}

AcRequest *
ac_office_set_tables (const GPtrArray *drafts)
{
  g_autoptr (JsonObject) tables = json_object_new ();

  for (guint i = 0; i < drafts->len; i++)
    {
      const AcEntity *table = drafts->pdata[i];

      json_object_set_object_member (tables, table->kind->name, ac_table_to_json (table));
    }
  return request_for (tables);
}

GBytes *
ac_office_house_rules (const AcSystem *system, const AcWorld *world)
{
  g_autoptr (GPtrArray) kinds = ac_house_rule_tables (system);
  g_autoptr (JsonObject) file = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), file);
  JsonObject *tables = json_object_new ();

  json_object_set_string_member (file, "format", FORMAT);
  json_object_set_int_member (file, "version", VERSION);
  json_object_set_string_member (file, "system", system->id);
  json_object_set_object_member (file, "tables", tables);
  for (guint i = 0; i < kinds->len; i++)
    {
      const AcEntity *table = ac_world_only (world, kinds->pdata[i]);

      if (table)
        json_object_set_object_member (tables, table->kind->name, ac_table_to_json (table));
    }

  char *text = json_to_string (node, TRUE);
  return g_bytes_new_take (text, strlen (text));
}

static bool
check_heading (const AcSystem *system, JsonObject *file, GError **error)
{
  JsonNode *version = json_object_get_member (file, "version");
  JsonNode *tables = json_object_get_member (file, "tables");
  const char *meant_for = ac_json_string (file, "system");

  if (g_strcmp0 (ac_json_string (file, "format"), FORMAT) != 0 || !meant_for || !version
      || json_node_get_value_type (version) != G_TYPE_INT64 || !tables || !JSON_NODE_HOLDS_OBJECT (tables))
    return ac_fail_file (error, _ ("It is not a file of Acetate’s house rules."));
  if (json_node_get_int (version) > VERSION)
    return ac_fail_file (error, _ ("It is from a newer Acetate."));
  return ac_wording_is (meant_for, system->id)
         || ac_refuse (error, _ ("Its rules are for “%.40s”, and this campaign is “%s”."), meant_for, system->id);
}

AcRequest *
ac_office_read_house_rules (const AcSystem *system, GBytes *bytes, GError **error)
{
  g_autofree char *text = ac_wording_decode (bytes);
  g_autoptr (JsonObject) file = ac_json_parse_object (ac_text_unwrap (text), error);

  return file && check_heading (system, file, error) ? request_for (json_object_get_object_member (file, "tables"))
                                                     : NULL;
}

AcRequest *
ac_office_import_house_rules (const AcSystem *system, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ac_read_whole_file (path, AC_MOST_HOUSE_RULE_MEGABYTES, error);
  AcRequest *request = bytes ? ac_office_read_house_rules (system, bytes, error) : NULL;

  if (!request)
    ac_office_blame_file (path, error);
  return request;
}
