/* The store's own thin layer over SQLite. */
#pragma once

#include "base/error.h"

#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close_v2)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Opens a file that exists, on guard: campaigns come from other people. */
sqlite3 *ac_sql_open (const char *path, GError **error);

/* Says what the last failure means to a user. Always false. */
bool ac_sql_fail (sqlite3 *db, GError **error);

/* `types` has a letter for each parameter: i for gint64, s for text or NULL, b for GBytes. */
sqlite3_stmt *ac_sql_query (sqlite3 *db, GError **error, const char *sql, const char *types, ...);
bool ac_sql_run (sqlite3 *db, GError **error, const char *sql, const char *types, ...);

/* As ac_sql_run, for a statement that is run many times. `*kept` starts as NULL, and is the caller's to finalize. */
bool ac_sql_run_again (sqlite3 *db, sqlite3_stmt **kept, GError **error, const char *sql, const char *types, ...);

/* True while there are rows. Afterwards, ac_sql_finished says whether that was the end or a failure. */
bool ac_sql_next (sqlite3_stmt *query);
bool ac_sql_finished (sqlite3_stmt *query, GError **error);

/* Never NULL. */
const char *ac_sql_text (sqlite3_stmt *query, int column);

/* Commits if `ok`, and otherwise rolls back. Returns whether the work is now in the file. */
bool ac_sql_end (sqlite3 *db, bool ok, GError **error);
