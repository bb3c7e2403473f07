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

bool
ac_store_has_picture (AcStore *store, const char *name, int width, int height)
{
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (store->db, NULL, "SELECT 1 FROM picture WHERE name = ? AND width = ? AND height = ?", "sii", name,
                    (gint64) width, (gint64) height);

  return ac_sql_next (query);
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
