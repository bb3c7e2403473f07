#include "store/pictures.h"

#include "store/sql.h"

#include <glib/gi18n.h>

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
