#include "store/copies.h"

#include "store/store-private.h"

#include <glib/gstdio.h>

bool
ac_store_copy (const char *from, const char *to, GError **error)
{
  g_autoptr (AcStore) source = ac_store_open (from, error);
  g_autoptr (AcStore) target = source ? ac_store_create (to, &(AcStoreState){ 0 }, error) : NULL;

  if (!target)
    return false;

  sqlite3_backup *copying = sqlite3_backup_init (target->db, "main", source->db, "main");
  int outcome = copying ? sqlite3_backup_step (copying, -1) : SQLITE_ERROR;
  sqlite3_backup_finish (copying);
  if (outcome == SQLITE_DONE)
    return true;
  ac_sql_fail (target->db, error);
  g_unlink (to);
  return false;
}

bool
ac_store_part_ways (AcStore *store, const char *campaign, const char *post_key, GError **error)
{
  ac_set_text (&store->state.campaign, campaign);
  ac_set_text (&store->state.post_key, post_key);
  return ac_store_forget_future (store, error) && ac_sql_run (store->db, error, "DELETE FROM post", "")
         && ac_sql_run (store->db, error, "UPDATE meta SET campaign = ?, post_key = ?", "ss", campaign, post_key);
}

bool
ac_store_forget_past (AcStore *store, const char *secret, GError **error)
{
  ac_set_text (&store->state.secret, secret);
  return ac_sql_run (store->db, error, "DELETE FROM own_dice", "")
         && ac_sql_run (store->db, error, "DELETE FROM audit", "")
         && ac_sql_run (store->db, error, "UPDATE meta SET secret = ?", "s", secret);
}

bool
ac_store_compact (AcStore *store, GError **error)
{
  return ac_sql_run (store->db, error, "VACUUM", "");
}
