#include "engine/tables.h"

#include <gio/gio.h>

static void
load_table (AcWorld *fork, const AcKind *kind)
{
  g_autofree char *path = g_strdup_printf ("/org/acetate/Acetate/tables/%s.json", kind->name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  AcEntity *table = ac_world_create (fork, kind, AC_NO_ID);

  if (!text || !ac_record_from_text (&kind->record, table, g_bytes_get_data (text, NULL), &error)
      || !ac_entity_check (table, &error))
    g_error ("The built-in table %s is wrong: %s", kind->name, error->message);
}

void
ac_tables_complete (AcWorld *fork, const AcSystem *system)
{
  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcKind, table, module->tables)
      if (!ac_world_only (fork, table))
        load_table (fork, table);
}

AcWorld *
ac_tables_new (const AcSystem *const *systems)
{
  AcWorld *tables = ac_world_new ();
  g_autoptr (AcWorld) fork = ac_world_fork (tables);

  AC_EACH_LISTED (AcSystem, system, systems)
    ac_tables_complete (fork, system);
  ac_world_merge (tables, fork);
  return tables;
}
