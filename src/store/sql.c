#include "store/sql.h"

#include "base/language.h"

#include <errno.h>

#define BUSY_MILLISECONDS 10000

bool
ac_sql_fail (sqlite3 *db, GError **error)
{
  g_autofree char *name = g_filename_display_basename (sqlite3_db_filename (db, "main"));

  if (sqlite3_extended_errcode (db) == SQLITE_READONLY_DBMOVED)
    return ac_fail_file (error, _ ("“%s” has been moved, replaced or deleted since it was opened. Open it again."),
                         name);
  switch (sqlite3_errcode (db))
    {
    case SQLITE_NOTADB:
      return ac_fail_file (error, _ ("“%s” is not an Acetate campaign."), name);
    case SQLITE_FULL:
      return ac_fail_file (error, _ ("The disk is full, so “%s” was not changed."), name);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      return ac_fail_file (error, _ ("“%s” or its folder is read-only, so it cannot be changed."), name);
    case SQLITE_BUSY:
      return ac_fail_file (error, _ ("Another program is busy with “%s”. Try again in a moment."), name);
    case SQLITE_IOERR:
      return ac_fail_file (error, _ ("“%s” could not be read or written: %s."), name,
                           g_strerror (sqlite3_system_errno (db)));
    default:
      return ac_fail_file (error, _ ("“%s” is damaged: %s."), name, sqlite3_errmsg (db));
    }
}

sqlite3 *
ac_sql_open (const char *path, GError **error)
{
  /* An absolute path cannot be taken for a URI or for ":memory:". */
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (sqlite3) db = NULL;

  if (sqlite3_open_v2 (absolute, &db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
    {
      int cause = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR : sqlite3_system_errno (db);
      g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("“%s” cannot be opened: %s."), name, g_strerror (cause));
      return NULL;
    }
  sqlite3_busy_timeout (db, BUSY_MILLISECONDS);
  sqlite3_db_config (db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);

  /* The rollback journal stays: with WAL, a copy of the open file can miss committed work. */
  return ac_sql_run (db, error, "PRAGMA synchronous = FULL", "") ? g_steal_pointer (&db) : NULL;
}

static sqlite3_stmt *
prepare (sqlite3 *db, sqlite3_stmt *query, GError **error, const char *sql, const char *types, va_list values)
{
  if (!query && sqlite3_prepare_v2 (db, sql, -1, &query, NULL) != SQLITE_OK)
    {
      ac_sql_fail (db, error);
      return NULL;
    }
  for (int i = 0; types[i]; i++)
    if (types[i] == 'i')
      sqlite3_bind_int64 (query, i + 1, va_arg (values, gint64));
    else if (types[i] == 's')
      sqlite3_bind_text (query, i + 1, va_arg (values, const char *), -1, SQLITE_TRANSIENT);
    else
      {
        GBytes *bytes = va_arg (values, GBytes *);
        sqlite3_bind_blob64 (query, i + 1, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), SQLITE_TRANSIENT);
      }
  return query;
}

sqlite3_stmt *
ac_sql_query (sqlite3 *db, GError **error, const char *sql, const char *types, ...)
{
  va_list values;

  va_start (values, types);
  sqlite3_stmt *query = prepare (db, NULL, error, sql, types, values);
  va_end (values);
  return query;
}

bool
ac_sql_run (sqlite3 *db, GError **error, const char *sql, const char *types, ...)
{
  va_list values;

  va_start (values, types);
  g_autoptr (sqlite3_stmt) query = prepare (db, NULL, error, sql, types, values);
  va_end (values);
  return query && (sqlite3_step (query) == SQLITE_DONE || ac_sql_fail (db, error));
}

bool
ac_sql_run_again (sqlite3 *db, sqlite3_stmt **kept, GError **error, const char *sql, const char *types, ...)
{
  va_list values;

  sqlite3_reset (*kept);
  va_start (values, types);
  *kept = prepare (db, *kept, error, sql, types, values);
  va_end (values);
  return *kept && (sqlite3_step (*kept) == SQLITE_DONE || ac_sql_fail (db, error));
}

bool
ac_sql_next (sqlite3_stmt *query)
{
  return query && sqlite3_step (query) == SQLITE_ROW;
}

bool
ac_sql_finished (sqlite3_stmt *query, GError **error)
{
  return query && (sqlite3_reset (query) == SQLITE_OK || ac_sql_fail (sqlite3_db_handle (query), error));
}

const char *
ac_sql_text (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return text ? text : "";
}

bool
ac_sql_end (sqlite3 *db, bool ok, GError **error)
{
  if (ok && ac_sql_run (db, error, "COMMIT", ""))
    return true;
  if (!sqlite3_get_autocommit (db))
    ac_sql_run (db, NULL, "ROLLBACK", "");
  return false;
}
