#include "store/pictures.h"

#include "base/language.h"
#include "store/sql.h"

struct AcPictures
{
  sqlite3 *db;
  GMutex lock;
};

static void
name_by_contents (FILE *tiles, AcPicture *picture)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  guchar buffer[16384];

  rewind (tiles);
  for (gsize length; (length = fread (buffer, 1, sizeof buffer, tiles)) > 0;)
    g_checksum_update (checksum, buffer, (gssize) length);
  g_strlcpy (picture->name, g_checksum_get_string (checksum), sizeof picture->name);
  rewind (tiles);
}

static bool
copy_tiles (sqlite3 *db, FILE *tiles, const AcPicture *picture, GError **error)
{
  if (!ac_sql_run (db, error, "INSERT OR IGNORE INTO picture VALUES (NULL, ?, ?, ?)", "sii", picture->name,
                   (gint64) picture->width, (gint64) picture->height))
    return false;
  if (sqlite3_changes (db) == 0)
    return true;

  gint64 id = sqlite3_last_insert_rowid (db);
  for (;;)
    {
      g_autoptr (GBytes) jpeg = NULL;
      AcTileAddress at;

      if (!ac_tile_stream_read_tile (tiles, &at, &jpeg, error))
        return false;
      if (!jpeg)
        return true;
      if (!ac_sql_run (db, error, "INSERT INTO tile VALUES (?, ?, ?, ?, ?)", "iiiib", id, (gint64) at.level,
                       (gint64) at.column, (gint64) at.row, jpeg))
        return false;
    }
}

bool
ac_pictures_add (const char *path, FILE *tiles, AcPicture *picture, GError **error)
{
  name_by_contents (tiles, picture);
  if (!ac_tile_stream_read_header (tiles, &picture->width, &picture->height, error))
    return false;

  g_autoptr (sqlite3) db = ac_sql_open (path, error);
  return db
         && ac_sql_end (db, ac_sql_run (db, error, "BEGIN IMMEDIATE", "") && copy_tiles (db, tiles, picture, error),
                        error);
}

#define OF_PICTURE "FROM tile WHERE picture = (SELECT id FROM picture WHERE name = ?)"

/* Gives the finest level that is kept, or -1. */
static int
measure_copy (sqlite3 *db, const char *name, gint64 most_bytes, AcPicture *copy, GError **error)
{
  g_autoptr (sqlite3_stmt) size =
      ac_sql_query (db, error, "SELECT width, height FROM picture WHERE name = ?", "s", name);
  if (!ac_sql_next (size))
    {
      if (ac_sql_finished (size, error))
        g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("The map’s tiles are incomplete."));
      return -1;
    }

  g_autoptr (sqlite3_stmt) levels = ac_sql_query (
      db, error, "SELECT level, sum (length (jpeg)) " OF_PICTURE " GROUP BY level ORDER BY level DESC", "s", name);
  int finest = -1;
  while (ac_sql_next (levels))
    {
      most_bytes -= sqlite3_column_int64 (levels, 1);
      finest = finest < 0 || most_bytes >= 0 ? sqlite3_column_int (levels, 0) : finest;
    }
  finest = CLAMP (finest, 0, 20);
  copy->width = (CLAMP (sqlite3_column_int (size, 0), 1, 1000000) - 1) / (1 << finest) + 1;
  copy->height = (CLAMP (sqlite3_column_int (size, 1), 1, 1000000) - 1) / (1 << finest) + 1;

  g_autofree char *both = g_strdup_printf ("%s/%d", name, finest);
  g_autofree char *reduced = g_compute_checksum_for_string (G_CHECKSUM_SHA1, both, -1);
  g_strlcpy (copy->name, finest ? reduced : name, sizeof copy->name);
  return ac_sql_finished (levels, error) ? finest : -1;
}

static bool
copy_levels (sqlite3 *from, sqlite3 *to, const char *name, int finest, const AcPicture *copy, GError **error)
{
  if (!ac_sql_run (to, error, "INSERT OR IGNORE INTO picture VALUES (NULL, ?, ?, ?)", "sii", copy->name,
                   (gint64) copy->width, (gint64) copy->height))
    return false;
  if (sqlite3_changes (to) == 0)
    return true;

  gint64 id = sqlite3_last_insert_rowid (to);
  g_autoptr (sqlite3_stmt) tiles =
      ac_sql_query (from, error, "SELECT level, x, y, jpeg " OF_PICTURE " AND level >= ? ORDER BY level, x, y", "si",
                    name, (gint64) finest);
  while (ac_sql_next (tiles))
    {
      const void *bytes = sqlite3_column_blob (tiles, 3);
      g_autoptr (GBytes) jpeg = g_bytes_new_static (bytes, sqlite3_column_bytes (tiles, 3));

      if (!ac_sql_run (to, error, "INSERT INTO tile VALUES (?, ?, ?, ?, ?)", "iiiib", id,
                       (gint64) sqlite3_column_int (tiles, 0) - finest, (gint64) sqlite3_column_int (tiles, 1),
                       (gint64) sqlite3_column_int (tiles, 2), jpeg))
        return false;
    }
  return ac_sql_finished (tiles, error);
}

bool
ac_pictures_copy (const char *from, const char *to, const char *name, gint64 most_bytes, AcPicture *copy,
                  GError **error)
{
  g_autoptr (sqlite3) source = ac_sql_open (from, error);
  int finest = source ? measure_copy (source, name, most_bytes, copy, error) : -1;
  g_autoptr (sqlite3) target = finest >= 0 ? ac_sql_open (to, error) : NULL;

  return target
         && ac_sql_end (target,
                        ac_sql_run (target, error, "BEGIN IMMEDIATE", "")
                            && copy_levels (source, target, name, finest, copy, error),
                        error);
}

AcPictures *
ac_pictures_open (const char *path, GError **error)
{
  sqlite3 *db = ac_sql_open (path, error);
  if (!db)
    return NULL;

  AcPictures *pictures = g_new0 (AcPictures, 1);
  pictures->db = db;
  g_mutex_init (&pictures->lock);
  return pictures;
}

void
ac_pictures_close (AcPictures *pictures)
{
  sqlite3_close_v2 (pictures->db);
  g_mutex_clear (&pictures->lock);
  g_free (pictures);
}

GBytes *
ac_pictures_read_tile (gpointer pictures, const char *name, AcTileAddress address)
{
  AcPictures *self = pictures;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (sqlite3_stmt) query = ac_sql_query (
      self->db, NULL,
      "SELECT jpeg FROM tile WHERE picture = (SELECT id FROM picture WHERE name = ?) AND level = ? AND x = ? AND y = ?",
      "siii", name, (gint64) address.level, (gint64) address.column, (gint64) address.row);

  if (!ac_sql_next (query))
    return NULL;

  const void *jpeg = sqlite3_column_blob (query, 0);
  return g_bytes_new (jpeg, sqlite3_column_bytes (query, 0));
}

bool
ac_pictures_check (AcPictures *pictures, const char *name, int width, int height, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pictures->lock);
  g_autoptr (sqlite3_stmt) query =
      ac_sql_query (pictures->db, error,
                    "SELECT count (*) FROM tile WHERE picture = (SELECT id FROM picture WHERE name = ?)", "s", name);

  if (!ac_sql_next (query))
    return ac_sql_finished (query, error);
  return sqlite3_column_int (query, 0) == ac_tile_count (width, height)
         || ac_fail_file (error, _ ("The map’s tiles are incomplete."));
}
