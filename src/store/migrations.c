#include "store/migrations.h"

#include "store/store-private.h"

/* Format 1 is the first, so there are none yet. */
const AcMigration ac_migrations[] = { { 0 } };

static const char *const rewrites[] = {
  "UPDATE entity SET body = rewrite (kind, body)",
  "UPDATE change SET before = rewrite (kind, before), after = rewrite (kind, after)",
  "UPDATE step SET request = rewrite ('" AC_STORED_REQUEST "', request)",
  "UPDATE journal SET body = rewrite ('" AC_STORED_ENTRY "', body)",
  "UPDATE post SET body = rewrite ('" AC_STORED_POSTING "', body)",
};

static void
rewrite_text (sqlite3_context *context, int count, sqlite3_value **values)
{
  const AcMigration *migration = sqlite3_user_data (context);
  const char *kind = (const char *) sqlite3_value_text (values[0]);
  const char *text = (const char *) sqlite3_value_text (values[1]);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) body = text ? ac_json_parse_object (text, &error) : NULL;

  if (error)
    sqlite3_result_error (context, error->message, -1);
  if (!body)
    return;
  migration->rewrite (kind ? kind : "", body);
  sqlite3_result_text (context, ac_json_text (body), -1, g_free);
}

static bool
migrate (AcStore *store, const AcMigration *migration, GError **error)
{
  g_autofree char *version = g_strdup_printf ("PRAGMA user_version = %d", migration->format);

  sqlite3_create_function (store->db, "rewrite", 2, SQLITE_UTF8 | SQLITE_DIRECTONLY, (void *) migration, rewrite_text,
                           NULL, NULL);
  for (gsize i = 0; migration->rewrite && i < G_N_ELEMENTS (rewrites); i++)
    if (!ac_sql_run (store->db, error, rewrites[i], ""))
      return false;
  return ac_sql_run (store->db, error, "UPDATE entity SET kind = ? WHERE kind = ?", "ss", migration->new_kind,
                     migration->old_kind)
         && ac_sql_run (store->db, error, "UPDATE change SET kind = ? WHERE kind = ?", "ss", migration->new_kind,
                        migration->old_kind)
         && ac_store_audit (store, "migration", migration->name, error) && ac_sql_run (store->db, error, version, "");
}

bool
ac_store_can_migrate (const AcStore *store, const AcMigration *migrations, GError **error)
{
  int reached = store->state.format;

  for (const AcMigration *migration = migrations; migration->name; migration++)
    reached += migration->format == reached + 1;
  return reached == AC_FORMAT_VERSION
         || ac_fail_file (error, _ ("The campaign is in format %d, which no release of Acetate has written."),
                          store->state.format);
}

bool
ac_store_migrate (AcStore *store, const AcMigration *migrations, GError **error)
{
  for (const AcMigration *migration = migrations; migration->name; migration++)
    if (migration->format == store->state.format + 1)
      {
        if (!migrate (store, migration, error))
          return false;
        store->state.format++;
      }
  return true;
}
