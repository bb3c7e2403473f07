#include "store/store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 1097032820         /* "Acdt" */
#define PLAYERS_APPLICATION_ID 1097032784 /* "AcdP" */

static const char *const schema[] = {
  "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID),
  "PRAGMA user_version = " G_STRINGIFY (AC_FORMAT_VERSION),
  "CREATE TABLE meta (campaign TEXT, system TEXT, secret TEXT, post_key TEXT, head INTEGER, revision INTEGER)",
  "CREATE TABLE entity (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, body TEXT NOT NULL)",
  "CREATE TABLE step (id INTEGER PRIMARY KEY, request TEXT NOT NULL, label TEXT NOT NULL)",
  "CREATE TABLE change (step INTEGER, id INTEGER, kind TEXT, before TEXT, after TEXT, PRIMARY KEY (step, id))",
  "CREATE TABLE journal (id INTEGER PRIMARY KEY, step INTEGER, audience INTEGER, body TEXT NOT NULL)",
  "CREATE INDEX journal_by_step ON journal (step)",
  "CREATE TABLE own_dice (key TEXT PRIMARY KEY, dice TEXT NOT NULL)",
  "CREATE TABLE audit (id INTEGER PRIMARY KEY, at TEXT, what TEXT, detail TEXT)",
  "CREATE TABLE post (id INTEGER PRIMARY KEY, recipient INTEGER, step INTEGER, body TEXT NOT NULL)",
  "CREATE TABLE picture (id INTEGER PRIMARY KEY, name TEXT UNIQUE, width INTEGER, height INTEGER)",
  "CREATE TABLE tile (picture INTEGER, level INTEGER, x INTEGER, y INTEGER, jpeg BLOB, PRIMARY KEY (picture, level, x, "
  "y))",
};

static bool
write_schema (const char *path, const AcStoreState *facts, GError **error)
{
  g_autoptr (sqlite3) db = ac_sql_open (path, error);

  if (!db)
    return false;

  bool ok = ac_sql_run (db, error, "BEGIN", "");
  for (gsize i = 0; ok && i < G_N_ELEMENTS (schema); i++)
    ok = ac_sql_run (db, error, schema[i], "");
  return ac_sql_end (db,
                     ok
                         && ac_sql_run (db, error, "INSERT INTO meta VALUES (?, ?, ?, ?, 0, 0)", "ssss",
                                        facts->campaign, facts->system, facts->secret, facts->post_key),
                     error);
}

AcStore *
ac_store_create (const char *path, const AcStoreState *facts, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  int fd = g_open (path, O_CREAT | O_EXCL | O_WRONLY, 0666);

  if (fd < 0)
    {
      if (errno == EEXIST)
        g_set_error (error, AC_ERROR, AC_ERROR_FILE,
                     _ ("“%s” already exists, and a new campaign never replaces a file."), name);
      else
        g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("“%s” cannot be created: %s."), name, g_strerror (errno));
      return NULL;
    }
  g_close (fd, NULL);

  AcStore *store = write_schema (path, facts, error) ? ac_store_open (path, error) : NULL;
  if (!store)
    g_unlink (path);
  return store;
}

bool
ac_store_label_as_players (AcStore *store, GError **error)
{
  return ac_sql_run (store->db, error, "PRAGMA application_id = " G_STRINGIFY (PLAYERS_APPLICATION_ID), "");
}

static bool
read_format (AcStore *store, GError **error)
{
  sqlite3 *db = store->db;
  g_autofree char *name = g_filename_display_basename (sqlite3_db_filename (db, "main"));
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (db, error, "SELECT * FROM pragma_application_id, pragma_user_version", "");

  if (!query)
    return false;
  if (!ac_sql_next (query))
    return ac_sql_fail (db, error);
  if (sqlite3_column_int (query, 0) != APPLICATION_ID && sqlite3_column_int (query, 0) != PLAYERS_APPLICATION_ID)
    return ac_fail_file (error, _ ("“%s” is not an Acetate campaign."), name);
  if (sqlite3_column_int (query, 1) > AC_FORMAT_VERSION)
    return ac_fail_file (error, _ ("“%s” is in format %d, from a newer Acetate. This one reads up to format %d."), name,
                         sqlite3_column_int (query, 1), AC_FORMAT_VERSION);
  store->state.format = sqlite3_column_int (query, 1);
  return true;
}

static bool
read_state (AcStore *store, GError **error)
{
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, error, "SELECT system, secret, head, revision, campaign, post_key FROM meta", "");

  if (!ac_sql_next (query))
    return ac_sql_finished (query, error)
           && ac_fail_file (error, _ ("The campaign is damaged: its header is missing."));
  if (store->state.campaign && !g_str_equal (store->state.campaign, ac_sql_text (query, 4)))
    return ac_fail_file (error,
                         _ ("The file has been replaced by another campaign since it was opened. Open it again."));
  ac_set_text (&store->state.system, ac_sql_text (query, 0));
  ac_set_text (&store->state.secret, ac_sql_text (query, 1));
  ac_set_text (&store->state.campaign, ac_sql_text (query, 4));
  ac_set_text (&store->state.post_key, ac_sql_text (query, 5));
  store->state.head = sqlite3_column_int (query, 2);
  store->state.revision = sqlite3_column_int64 (query, 3);
  return true;
}

AcStore *
ac_store_open (const char *path, GError **error)
{
  g_autoptr (AcStore) store = g_new0 (AcStore, 1);

  store->db = ac_sql_open (path, error);
  return store->db && read_format (store, error) && read_state (store, error) ? g_steal_pointer (&store) : NULL;
}

void
ac_store_close (AcStore *store)
{
  sqlite3_close_v2 (store->db);
  g_free (store->state.system);
  g_free (store->state.secret);
  g_free (store->state.campaign);
  g_free (store->state.post_key);
  g_free (store);
}

const AcStoreState *
ac_store_state (const AcStore *store)
{
  return &store->state;
}

/* Whether the file's date has changed since the last call. */
static bool
note_date (AcStore *store)
{
  GStatBuf info = { 0 };
  struct timespec before = store->written;

  g_stat (sqlite3_db_filename (store->db, "main"), &info);
  store->written = info.st_mtim;
  return before.tv_sec != info.st_mtim.tv_sec || before.tv_nsec != info.st_mtim.tv_nsec;
}

/* SQLite trusts its cache while a counter in the file stands still, and a file copied over this one may have the same.
 */
static bool
begin_outermost (AcStore *store, bool writing, GError **error)
{
  bool touched = note_date (store);

  if (touched)
    sqlite3_db_release_memory (store->db);
  return ac_sql_run (store->db, error, writing ? "BEGIN IMMEDIATE" : "BEGIN", "")
         && (!touched || read_format (store, error)) && read_state (store, error);
}

bool
ac_store_begin (AcStore *store, bool writing, GError **error)
{
  if (store->depth == 0 && !begin_outermost (store, writing, error))
    return ac_sql_end (store->db, false, NULL);
  store->depth++;
  return true;
}

bool
ac_store_end (AcStore *store, bool ok, GError **error)
{
  if (--store->depth > 0)
    return ok;
  ok = ac_sql_end (store->db, ok, error);
  if (!ok)
    read_state (store, NULL);
  note_date (store);
  return ok;
}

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

bool
ac_store_add_line (AcStore *store, AcId audience, const char *body, GError **error)
{
  return ac_sql_run (store->db, error, "INSERT INTO journal VALUES (NULL, ?, ?, ?)", "iis", store->state.head, audience,
                     body);
}

bool
ac_store_has_picture (AcStore *store, const char *name, int width, int height)
{
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, NULL, "SELECT 1 FROM picture WHERE name = ? AND width = ? AND height = ?", "sii", name,
                    (gint64) width, (gint64) height);

  return ac_sql_next (query);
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

bool
ac_store_check (AcStore *store, GError **error)
{
  g_autoptr (sqlite3_stmt) query = ac_sql_query (store->db, error, "PRAGMA integrity_check (1)", "");

  if (!ac_sql_next (query))
    return ac_sql_finished (query, error);
  return g_str_equal (ac_sql_text (query, 0), "ok")
         || ac_fail_file (error, _ ("The campaign is damaged: %s."), ac_sql_text (query, 0));
}
