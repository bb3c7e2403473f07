/* The present state, and the steps that led to it. */
#include "store/store-private.h"

/* Rows of id, kind and body; a NULL body removes the entity. */
static bool
read_entities (sqlite3_stmt *query, AcKindFinder kinds, AcWorld *world, GError **error)
{
  while (ac_sql_next (query))
    {
      AcId id = sqlite3_column_int64 (query, 0);
      const AcKind *kind = kinds.find (kinds.data, ac_sql_text (query, 1));
      AcEntity *entity = NULL;

      if (!kind)
        return ac_fail_file (error, _ ("The campaign holds a “%s”, which this version of Acetate does not know."),
                             ac_sql_text (query, 1));
      if (sqlite3_column_type (query, 2) != SQLITE_NULL)
        {
          entity = ac_entity_from_text (kind, id, ac_sql_text (query, 2), error);
          if (!entity)
            {
              g_prefix_error (error, _ ("The campaign is damaged, in a %s: "), kind->name);
              return false;
            }
        }
      ac_world_put (world, id, entity);
    }
  return ac_sql_finished (query, error);
}

AcWorld *
ac_store_load (AcStore *store, AcKindFinder kinds, GError **error)
{
  g_autoptr (sqlite3_stmt) query = ac_sql_query (store->db, error, "SELECT id, kind, body FROM entity", "");
  g_autoptr (AcWorld) world = ac_world_new ();

  return read_entities (query, kinds, world, error) ? g_steal_pointer (&world) : NULL;
}

bool
ac_store_read_step (AcStore *store, gint64 step, bool after, AcKindFinder kinds, AcWorld *fork, GError **error)
{
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, error, "SELECT id, kind, iif (?, after, before) FROM change WHERE step = ?", "ii",
                    (gint64) after, step);

  return read_entities (query, kinds, fork, error);
}

/* With min or max, SQLite takes the other columns from that row; so each entity is read once. */
bool
ac_store_read_span (AcStore *store, gint64 from, gint64 to, AcKindFinder kinds, AcWorld *fork, GError **error)
{
  g_autoptr (sqlite3_stmt) query = ac_sql_query (
      store->db, error,
      to > from ? "SELECT id, kind, after, max (step) FROM change WHERE step > ? AND step <= ? GROUP BY id"
                : "SELECT id, kind, before, min (step) FROM change WHERE step > ? AND step <= ? GROUP BY id",
      "ii", MIN (from, to), MAX (from, to));

  return read_entities (query, kinds, fork, error);
}

/* A NULL body removes the entity. */
static bool
write_entity (AcStore *store, sqlite3_stmt **replace, const AcChange *change, const char *body, GError **error)
{
  return body ? ac_sql_run_again (store->db, replace, error, "REPLACE INTO entity VALUES (?, ?, ?)", "iss", change->id,
                                  change->kind->name, body)
              : ac_sql_run (store->db, error, "DELETE FROM entity WHERE id = ?", "i", change->id);
}

/* Two copies of a file that have each taken a different step get different revisions. */
static bool
move_head (AcStore *store, gint64 head, const char *request, GError **error)
{
  guint64 stride = 1 + (guint64) g_str_hash (request) + (guint64) head;

  store->state.head = head;
  store->state.revision = (gint64) (((guint64) store->state.revision + stride) & G_MAXINT64);
  return ac_sql_run (store->db, error, "UPDATE meta SET head = ?, revision = ?", "ii", head, store->state.revision);
}

bool
ac_store_apply (AcStore *store, const AcWorld *fork, gint64 head, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);
  g_autoptr (sqlite3_stmt) replace = NULL;

  AC_EACH (AcChange, change, changes)
    {
      g_autofree char *body = change->after ? ac_entity_to_text (change->after) : NULL;

      if (!write_entity (store, &replace, change, body, error))
        return false;
    }
  return move_head (store, head, "", error);
}

bool
ac_store_forget_future (AcStore *store, GError **error)
{
  gint64 head = store->state.head;

  return ac_sql_run (store->db, error, "DELETE FROM step WHERE id > ?", "i", head)
         && ac_sql_run (store->db, error, "DELETE FROM change WHERE step > ?", "i", head)
         && ac_sql_run (store->db, error, "DELETE FROM journal WHERE step > ?", "i", head)
         && ac_sql_run (store->db, error, "UPDATE post SET step = NULL WHERE step > ?", "i", head);
}

bool
ac_store_add_step (AcStore *store, const AcWorld *fork, const char *request, const char *label, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);
  g_autoptr (sqlite3_stmt) insert = NULL;
  g_autoptr (sqlite3_stmt) replace = NULL;
  gint64 step = store->state.head + 1;

  if (!ac_store_forget_future (store, error)
      || !ac_sql_run (store->db, error, "INSERT INTO step VALUES (?, ?, ?)", "iss", step, request, label))
    return false;

  AC_EACH (AcChange, change, changes)
    {
      g_autofree char *before = change->before ? ac_entity_to_text (change->before) : NULL;
      g_autofree char *after = change->after ? ac_entity_to_text (change->after) : NULL;

      if (g_strcmp0 (before, after) != 0
          && !(ac_sql_run_again (store->db, &insert, error, "INSERT INTO change VALUES (?, ?, ?, ?, ?)", "iisss", step,
                                 change->id, change->kind->name, before, after)
               && write_entity (store, &replace, change, after, error)))
        return false;
    }
  return move_head (store, step, request, error);
}

static char *
step_text (AcStore *store, gint64 step, int column)
{
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, NULL, "SELECT request, label FROM step WHERE id = ?", "i", step);

  return ac_sql_next (query) ? g_strdup (ac_sql_text (query, column)) : NULL;
}

char *
ac_store_step_request (AcStore *store, gint64 step)
{
  return step_text (store, step, 0);
}

char *
ac_store_step_label (AcStore *store, gint64 step)
{
  return step_text (store, step, 1);
}
