#include "store/outline.h"

#include "store/store-private.h"

static void
clear_outline (gpointer data)
{
  g_free (((AcStepOutline *) data)->before);
}

GArray *
ac_store_outline (AcStore *store, AcId watched, GError **error)
{
  g_autoptr (GArray) steps = ac_array_new (sizeof (AcStepOutline), clear_outline);
  g_autoptr (sqlite3_stmt) query = ac_sql_query (store->db, error,
                                                 "SELECT step.id, change.id NOT NULL, before FROM step LEFT JOIN "
                                                 "change ON change.step = step.id AND change.id = ? "
                                                 "WHERE step.id BETWEEN 1 AND ? ORDER BY step.id",
                                                 "ii", watched, store->state.head);

  while (ac_sql_next (query))
    *(AcStepOutline *) ac_array_grow (steps) =
        (AcStepOutline){ sqlite3_column_int64 (query, 0), sqlite3_column_int (query, 1),
                         g_strdup ((const char *) sqlite3_column_text (query, 2)) };
  return ac_sql_finished (query, error) ? g_steal_pointer (&steps) : NULL;
}
