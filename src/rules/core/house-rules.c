#include "rules/core/house-rules.h"

typedef struct
{
  char *tables;
} TablesArgs;

static const AcField fields[] = {
  AC_TEXT (TablesArgs, tables, N_ ("Tables"), AC_REQUIRED, .prose = true, .max = AC_MOST_HOUSE_RULE_CHARACTERS,
           .help = N_ ("A JSON object that gives the whole of each table under its name")),
  { NULL },
};

GPtrArray *
ac_house_rule_tables (const AcSystem *system)
{
  GPtrArray *tables = g_ptr_array_new ();

  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcKind, kind, module->tables)
      if (kind->title && !g_ptr_array_find (tables, kind, NULL))
        g_ptr_array_add (tables, (gpointer) kind);
  return tables;
}

AcRecord
ac_table_contents (const AcKind *kind)
{
  return (AcRecord){ kind->record.size, kind->record.fields + AC_N_ENTITY_FIELDS };
}

JsonObject *
ac_table_to_json (const AcEntity *table)
{
  AcRecord contents = ac_table_contents (table->kind);

  return ac_record_to_json (&contents, table);
}

static const AcKind *
find_table (const AcSystem *system, const char *name, GError **error)
{
  g_autoptr (GPtrArray) tables = ac_house_rule_tables (system);

  for (guint i = 0; i < tables->len; i++)
    if (g_str_equal (((const AcKind *) tables->pdata[i])->name, name))
      return tables->pdata[i];
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("This kind of campaign has no table called “%.60s”."), name);
  return NULL;
}

static bool
set_table (AcWorld *world, const AcKind *kind, JsonNode *given, bool *changed, GError **error)
{
  const AcEntity *old = ac_world_only (world, kind);
  g_autoptr (AcEntity) table = ac_entity_new (kind, old->id);
  AcRecord contents = ac_table_contents (kind);

  if (!JSON_NODE_HOLDS_OBJECT (given))
    return ac_refuse (error, _ ("It must be a JSON object."));
  if (!ac_record_read (&contents, table, json_node_get_object (given), NULL, error) || !ac_entity_check (table, error))
    return false;

  g_autofree char *before = ac_record_to_text (&contents, old);
  g_autofree char *after = ac_record_to_text (&contents, table);
  *changed = !g_str_equal (before, after);
  if (*changed)
    ac_record_copy (&contents, ac_world_edit (world, old), table);
  return true;
}

/* Some tables are bound up with the forces, so the whole campaign must still pass its checks. */
static bool
set_tables (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSystem *system = umpire->system;
  g_autoptr (JsonObject) given = ac_json_parse_object (((const TablesArgs *) data)->tables, error);
  g_autoptr (GList) names = given ? json_object_get_members (given) : NULL;
  const char *last = NULL;
  int count = 0;

  if (!given)
    return false;
  for (const GList *name = names; name; name = name->next)
    {
      const AcKind *kind = find_table (system, name->data, error);
      bool changed = false;

      if (!kind)
        return false;
      if (!set_table (umpire->world, kind, json_object_get_member (given, name->data), &changed, error))
        {
          g_prefix_error (error, _ ("%s: "), _ (kind->title));
          return false;
        }
      count += changed;
      last = changed ? kind->title : last;
    }
  if (count == 0)
    return ac_refuse (error, _ ("The campaign already has these rules."));

  g_autofree char *what =
      count == 1 ? g_strdup (ac_term (last)) : ac_message_count (AC_PLURAL ("%d table", "%d tables"), count);
  ac_log (umpire, N_ ("House rules changed: %s"), what);
  return !system->check || system->check (umpire->world, error);
}

const AcCommand ac_tables_set = { "tables.set", N_ ("House Rules"), AC_RECORD (TablesArgs, fields), set_tables };
