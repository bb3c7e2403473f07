#include "store/post.h"

#include "store/store-private.h"

static void
clear_posting (gpointer posting)
{
  g_free (((AcPosting *) posting)->body);
}

GArray *
ac_store_postings (AcStore *store, AcId recipient, GError **error)
{
  g_autoptr (GArray) postings = ac_array_new (sizeof (AcPosting), clear_posting);
  g_autoptr (sqlite3_stmt) query = ac_sql_query (
      store->db, error, "SELECT body, step IS NULL OR step > ? FROM post WHERE recipient = ? ORDER BY id DESC", "ii",
      store->state.head, recipient);

  while (ac_sql_next (query))
    *(AcPosting *) ac_array_grow (postings) =
        (AcPosting){ g_strdup (ac_sql_text (query, 0)), sqlite3_column_int (query, 1) };
  return ac_sql_finished (query, error) ? g_steal_pointer (&postings) : NULL;
}

bool
ac_store_add_posting (AcStore *store, AcId recipient, const char *body, GError **error)
{
  return ac_sql_run (store->db, error, "INSERT INTO post VALUES (NULL, ?, ?, ?)", "iis", recipient, store->state.head,
                     body);
}

bool
ac_store_repeat_posting (AcStore *store, AcId recipient, GError **error)
{
  return ac_sql_run (store->db, error,
                     "UPDATE post SET step = min (coalesce (step, ?1), ?1) WHERE id = (SELECT max (id) FROM post WHERE "
                     "recipient = ?2)",
                     "ii", store->state.head, recipient);
}

bool
ac_store_is_posted (AcStore *store)
{
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, NULL, "SELECT 1 FROM post WHERE step = ? AND step > 0", "i", store->state.head);

  return ac_sql_next (query);
}

int
ac_store_founding_lines (AcStore *store)
{
  g_autoptr (sqlite3_stmt) query = ac_sql_query (store->db, NULL, "SELECT count (*) FROM journal WHERE step = 0", "");

  return ac_sql_next (query) ? sqlite3_column_int (query, 0) : 0;
}
