/* The journal, and the records of dice and deeds that are never undone. */
#include "store/store-private.h"

bool
ac_store_add_line (AcStore *store, AcId audience, const char *body, GError **error)
{
  return ac_sql_run (store->db, error, "INSERT INTO journal VALUES (NULL, ?, ?, ?)", "iis", store->state.head, audience,
                     body);
}

static void
clear_line (gpointer line)
{
  g_free (((AcStoredLine *) line)->body);
}

GArray *
ac_store_lines (AcStore *store, AcId audience, gint64 until, int limit, GError **error)
{
  g_autoptr (GArray) lines = ac_array_new (sizeof (AcStoredLine), clear_line);
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, error,
                    "SELECT step, body FROM (SELECT id, step, body FROM journal WHERE audience = ? "
                    "AND +step <= ? ORDER BY id DESC LIMIT ?) ORDER BY id",
                    "iii", audience, until, (gint64) limit);

  while (ac_sql_next (query))
    *(AcStoredLine *) ac_array_grow (lines) =
        (AcStoredLine){ sqlite3_column_int64 (query, 0), g_strdup (ac_sql_text (query, 1)) };
  return ac_sql_finished (query, error) ? g_steal_pointer (&lines) : NULL;
}

bool
ac_store_remember_dice (AcStore *store, const char *key, const char *dice, GError **error)
{
  return ac_sql_run (store->db, error, "REPLACE INTO own_dice VALUES (?, ?)", "ss", key, dice);
}

GHashTable *
ac_store_remembered_dice (AcStore *store, const char *key_prefix, GError **error)
{
  g_autoptr (GHashTable) dice = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, error, "SELECT key, dice FROM own_dice WHERE key GLOB ? || '*'", "s", key_prefix);

  while (ac_sql_next (query))
    g_hash_table_insert (dice, g_strdup (ac_sql_text (query, 0)), g_strdup (ac_sql_text (query, 1)));
  return ac_sql_finished (query, error) ? g_steal_pointer (&dice) : NULL;
}

bool
ac_store_audit (AcStore *store, const char *what, const char *detail, GError **error)
{
  return ac_sql_run (store->db, error, "INSERT INTO audit VALUES (NULL, datetime ('now'), ?, ?)", "ss", what, detail);
}
