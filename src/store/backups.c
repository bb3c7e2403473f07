#include "store/backups.h"

#include "store/store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define APPLICATION_ID 1097032770 /* "AcdB", so that a backup is never played by mistake. */
#define FOLDER_SUFFIX ".backups"
#define BACKUP_SUFFIX ".backup"
#define PICTURE_SUFFIX ".picture"
#define UNFINISHED "unfinished"

/* The campaign is locked against writers only while this many are read. */
#define TILES_AT_ONCE 200

char *
ac_backups_folder (const char *campaign)
{
  g_autofree char *absolute = g_canonicalize_filename (campaign, NULL);

  return g_strconcat (absolute, FOLDER_SUFFIX, NULL);
}

static bool
fail_with_errno (const char *path, GError **error)
{
  const char *cause = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  return ac_fail_file (error, _ ("“%s” cannot be written: %s."), name, cause);
}

/* A picture's name comes from the file, so it is not used as a path. */
static char *
picture_path (const char *folder, const char *name)
{
  g_autofree char *safe = g_compute_checksum_for_string (G_CHECKSUM_SHA1, name, -1);

  return g_strdup_printf ("%s/%.16s" PICTURE_SUFFIX, folder, safe);
}

static GPtrArray *
column_of (sqlite3 *db, const char *sql, GError **error)
{
  g_autoptr (sqlite3_stmt) query = ac_sql_query (db, error, sql, "");
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);

  while (ac_sql_next (query))
    g_ptr_array_add (values, g_strdup (ac_sql_text (query, 0)));
  return ac_sql_finished (query, error) ? g_steal_pointer (&values) : NULL;
}

static bool
run_made (sqlite3 *db, char *sql, GError **error)
{
  bool ok = ac_sql_run (db, error, sql, "");

  sqlite3_free (sql);
  return ok;
}

static bool
attach (sqlite3 *db, const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return ac_sql_run (db, error, "ATTACH ? AS source", "s", absolute);
}

static bool
copy_version (sqlite3 *db, GError **error)
{
  g_autoptr (GPtrArray) version = column_of (db, "PRAGMA source.user_version", error);

  return version && run_made (db, sqlite3_mprintf ("PRAGMA main.user_version = %q", version->pdata[0]), error);
}

typedef bool (*FillFunc) (sqlite3 *db, gconstpointer data, GError **error);

/* A file gets its name only once it is whole and on the disk, so it needs no journal. */
static bool
write_whole (const char *campaign, const char *path, FillFunc fill, gconstpointer data, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *unfinished = g_build_filename (folder, UNFINISHED, NULL);
  int fd = g_open (unfinished, O_CREAT | O_TRUNC | O_WRONLY | O_NOFOLLOW | O_CLOEXEC, 0666);

  if (fd < 0)
    return fail_with_errno (folder, error);

  sqlite3 *db = ac_sql_open (unfinished, error);
  g_autoptr (GPtrArray) mode = db ? column_of (db, "PRAGMA main.journal_mode = MEMORY", error) : NULL;
  bool ok = mode && ac_sql_run (db, error, "PRAGMA main.synchronous = OFF", "") && attach (db, campaign, error)
            && fill (db, data, error);

  sqlite3_close_v2 (db);
  ok = ok && ((g_fsync (fd) == 0 && g_rename (unfinished, path) == 0) || fail_with_errno (path, error));
  g_close (fd, NULL);
  if (!ok)
    g_unlink (unfinished);
  return ok;
}

#define OF_PICTURE "FROM source.tile WHERE picture = (SELECT id FROM source.picture WHERE name = ?)"

static bool
fill_picture (sqlite3 *db, gconstpointer name, GError **error)
{
  if (!ac_sql_run (db, error, "CREATE TABLE main.tile (level, x, y, jpeg)", ""))
    return false;
  for (gint64 copied = 0;; copied += TILES_AT_ONCE)
    {
      if (!ac_sql_run (db, error,
                       "INSERT INTO main.tile SELECT level, x, y, jpeg " OF_PICTURE
                       " ORDER BY level, x, y LIMIT ? OFFSET ?",
                       "sii", name, (gint64) TILES_AT_ONCE, copied))
        return false;
      if (sqlite3_changes (db) < TILES_AT_ONCE)
        return true;
    }
}

static bool
fill_backup (sqlite3 *db, gconstpointer data, GError **error)
{
  const AcBackup *about = data;
  g_autoptr (GPtrArray) tables =
      ac_sql_run (db, error, "BEGIN", "")
          ? column_of (db,
                       "SELECT name FROM source.sqlite_master WHERE type = 'table' AND name NOT IN ('tile', 'backup') "
                       "AND name NOT LIKE 'sqlite%'",
                       error)
          : NULL;
  bool ok = tables != NULL;

  for (guint i = 0; ok && i < tables->len; i++)
    ok = run_made (
        db,
        sqlite3_mprintf ("CREATE TABLE main.\"%w\" AS SELECT * FROM source.\"%w\"", tables->pdata[i], tables->pdata[i]),
        error);
  ok = ok && copy_version (db, error)
       && ac_sql_run (db, error, "PRAGMA main.application_id = " G_STRINGIFY (APPLICATION_ID), "")
       && ac_sql_run (db, error, "CREATE TABLE main.backup (title, moment, made, bookmark)", "")
       && ac_sql_run (db, error, "INSERT INTO main.backup VALUES (?, ?, ?, ?)", "ssii", about->title, about->moment,
                      g_get_real_time () / G_USEC_PER_SEC, (gint64) about->bookmark);
  return ac_sql_end (db, ok, error);
}

static GPtrArray *
pictures_in (const char *path, GError **error)
{
  g_autoptr (sqlite3) db = ac_sql_open (path, error);

  return db ? column_of (db, "SELECT name FROM picture", error) : NULL;
}

static bool
keep_pictures (const char *campaign, const char *folder, const char *from, GError **error)
{
  g_autoptr (GPtrArray) names = pictures_in (from, error);

  for (guint i = 0; names && i < names->len; i++)
    {
      g_autofree char *path = picture_path (folder, names->pdata[i]);

      if (!g_file_test (path, G_FILE_TEST_EXISTS)
          && !write_whole (campaign, path, fill_picture, names->pdata[i], error))
        return false;
    }
  return names != NULL;
}

static void
clear_backup (gpointer data)
{
  AcBackup *backup = data;

  g_free (backup->path);
  g_free (backup->title);
  g_free (backup->moment);
}

/* 0 for a file that is no backup. */
static int
number_of (const char *name)
{
  char *end = NULL;
  gint64 number = g_ascii_strtoll (name, &end, 10);

  return number > 0 && number < G_MAXINT && g_str_equal (end, BACKUP_SUFFIX) ? (int) number : 0;
}

static void
list_backup (GArray *backups, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (sqlite3) db = ac_sql_open (path, NULL);
  g_autoptr (sqlite3_stmt) about =
      db ? ac_sql_query (db, NULL, "SELECT title, moment, made, bookmark FROM backup", "") : NULL;
  GStatBuf info;

  if (!ac_sql_next (about) || g_stat (path, &info) != 0)
    return;

  AcBackup backup = { number_of (name),
                      g_steal_pointer (&path),
                      g_utf8_make_valid (ac_sql_text (about, 0), -1),
                      g_utf8_make_valid (ac_sql_text (about, 1), -1),
                      sqlite3_column_int64 (about, 2),
                      info.st_size,
                      sqlite3_column_int (about, 3) != 0 };
  g_array_append_val (backups, backup);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return ((const AcBackup *) b)->number - ((const AcBackup *) a)->number;
}

GArray *
ac_backups_list (const char *campaign)
{
  g_autofree char *folder = ac_backups_folder (campaign);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GArray *backups = g_array_new (FALSE, FALSE, sizeof (AcBackup));

  g_array_set_clear_func (backups, clear_backup);
  for (const char *name; listing && (name = g_dir_read_name (listing));)
    if (number_of (name))
      list_backup (backups, folder, name);
  g_array_sort (backups, newest_first);
  return backups;
}

/* A backup that cannot be read keeps its number. */
static int
next_number (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  int highest = 0;

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    highest = MAX (highest, number_of (name));
  return highest + 1;
}

static void
drop_unused_pictures (const char *campaign, const char *folder)
{
  g_autoptr (GArray) backups = ac_backups_list (campaign);
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  AC_EACH (AcBackup, backup, backups)
    {
      g_autoptr (GPtrArray) names = pictures_in (backup->path, NULL);

      if (!names)
        return;
      for (guint i = 0; i < names->len; i++)
        g_hash_table_add (used, picture_path (folder, names->pdata[i]));
    }
  for (const char *name; listing && backups->len > 0 && (name = g_dir_read_name (listing));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, PICTURE_SUFFIX) && !g_hash_table_contains (used, path))
        g_unlink (path);
    }
}

static void
drop_oldest (const char *campaign, const char *folder)
{
  g_autoptr (GArray) backups = ac_backups_list (campaign);
  gint64 bytes = 0;
  int count = 0;
  bool dropped = false;

  AC_EACH (AcBackup, backup, backups)
    {
      if (backup->bookmark)
        continue;
      count++;
      bytes += backup->bytes;
      if (count > AC_LEAST_BACKUPS && (count > AC_MOST_BACKUPS || bytes > (gint64) AC_MOST_BACKUP_BYTES))
        dropped |= ac_backup_remove (backup, NULL);
    }
  if (dropped)
    drop_unused_pictures (campaign, folder);
}

static int
add_to_locked (const char *campaign, const char *folder, const AcBackup *about, GError **error)
{
  int number = next_number (folder);
  g_autofree char *path = g_strdup_printf ("%s/%04d" BACKUP_SUFFIX, folder, number);

  /* Pictures go first, so that no backup is ever without them; and again, in case one has come meanwhile. */
  if (!keep_pictures (campaign, folder, campaign, error) || !write_whole (campaign, path, fill_backup, about, error))
    return 0;
  if (!keep_pictures (campaign, folder, path, error))
    {
      g_unlink (path);
      return 0;
    }
  drop_oldest (campaign, folder);
  return number;
}

int
ac_backups_add (const char *campaign, const AcBackup *about, GError **error)
{
  g_autofree char *folder = ac_backups_folder (campaign);
  int lock =
      g_mkdir (folder, 0777) == 0 || errno == EEXIST ? g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) : -1;

  if (lock < 0)
    {
      fail_with_errno (folder, error);
      return 0;
    }

  /* Where a file system has no locks, the worst is a backup that fails. */
  flock (lock, LOCK_EX);
  int number = add_to_locked (campaign, folder, about, error);
  g_close (lock, NULL);
  return number;
}

static bool
unpack_tables (sqlite3 *db, const char *backup, GError **error)
{
  g_autoptr (GPtrArray) tables = attach (db, backup, error) && ac_sql_run (db, error, "BEGIN", "")
                                     ? column_of (db,
                                                  "SELECT name FROM main.sqlite_master WHERE type = 'table' "
                                                  "AND name IN (SELECT name FROM source.sqlite_master)",
                                                  error)
                                     : NULL;
  bool ok = tables && ac_sql_run (db, error, "DELETE FROM main.meta", "");

  for (guint i = 0; ok && i < tables->len; i++)
    ok = run_made (
        db, sqlite3_mprintf ("INSERT INTO main.\"%w\" SELECT * FROM source.\"%w\"", tables->pdata[i], tables->pdata[i]),
        error);
  return ac_sql_end (db, ok && copy_version (db, error), error) && ac_sql_run (db, error, "DETACH source", "");
}

static bool
unpack_pictures (sqlite3 *db, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) names = column_of (db, "SELECT name FROM picture", error);

  for (guint i = 0; names && i < names->len; i++)
    {
      g_autofree char *path = picture_path (folder, names->pdata[i]);

      if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return ac_fail_file (error, _ ("The backup’s map is missing from its folder."));
      if (!attach (db, path, error)
          || !ac_sql_run (
              db, error,
              "INSERT INTO main.tile SELECT (SELECT id FROM main.picture WHERE name = ?), level, x, y, jpeg "
              "FROM source.tile",
              "s", names->pdata[i])
          || !ac_sql_run (db, error, "DETACH source", ""))
        return false;
    }
  return names != NULL;
}

bool
ac_backup_unpack (const AcBackup *backup, const char *to, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (backup->path);
  g_autoptr (AcStore) store = ac_store_create (to, &(AcStoreState){ 0 }, error);

  if (!store)
    return false;
  if (unpack_tables (store->db, backup->path, error) && unpack_pictures (store->db, folder, error))
    return true;
  g_unlink (to);
  return false;
}

bool
ac_backup_remove (const AcBackup *backup, GError **error)
{
  return g_unlink (backup->path) == 0 || fail_with_errno (backup->path, error);
}
