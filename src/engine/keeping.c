#include "engine/keeping.h"

#include "base/dice.h"
#include "engine/engine-private.h"
#include "store/backups.h"
#include "store/copies.h"

#include <errno.h>
#include <glib/gstdio.h>

void
ac_keepsake_free (AcKeepsake *keepsake)
{
  g_free (keepsake->title);
  g_free (keepsake->moment);
  g_free (keepsake);
}

static AcKeepsake *
keepsake_now (const AcEngine *engine, const char *title, bool bookmark)
{
  const AcCampaign *campaign = ac_campaign (engine->world);
  AcKeepsake *keepsake = g_new0 (AcKeepsake, 1);

  keepsake->title = g_strdup (title);
  keepsake->moment = ac_system_moment (engine->system, campaign->turn, campaign->time);
  keepsake->bookmark = bookmark;
  return keepsake;
}

AcKeepsake *
ac_engine_take_due_backup (AcEngine *engine)
{
  const char *why = g_steal_pointer (&engine->backup_due);

  return why && !ac_desk (engine->world) ? keepsake_now (engine, ac_term (why), false) : NULL;
}

AcKeepsake *
ac_engine_bookmark (const AcEngine *engine, const char *name, GError **error)
{
  static const AcField field = { "name", N_ ("Name"), .type = AC_FIELD_TEXT, AC_REQUIRED };
  g_autofree char *trimmed = g_strstrip (g_strdup (name));

  return ac_value_check (&field, &trimmed, error) ? keepsake_now (engine, trimmed, true) : NULL;
}

bool
ac_campaign_keep (const char *path, AcKeepsake *keepsake, GError **error)
{
  keepsake->number = ac_backups_add (
      path, &(AcBackup){ .title = keepsake->title, .moment = keepsake->moment, .bookmark = keepsake->bookmark }, error);
  if (!keepsake->number)
    g_prefix_error (error, "%s ", keepsake->bookmark ? _ ("No bookmark was made.") : _ ("No backup was made."));
  return keepsake->number != 0;
}

GPtrArray *
ac_campaign_keepsakes (const char *path)
{
  g_autoptr (GArray) backups = ac_backups_list (path);
  GPtrArray *keepsakes = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_keepsake_free);

  AC_EACH (AcBackup, backup, backups)
    {
      AcKeepsake keepsake = { backup->number, g_strdup (backup->title), g_strdup (backup->moment), backup->made,
                              backup->bookmark };
      g_ptr_array_add (keepsakes, g_memdup2 (&keepsake, sizeof keepsake));
    }
  return keepsakes;
}

bool
ac_campaign_has_keepsakes (const char *path)
{
  g_autoptr (GArray) backups = ac_backups_list (path);

  return backups->len > 0;
}

int
ac_campaign_find_keepsake (const char *path, const char *name, GError **error)
{
  g_autoptr (GArray) backups = ac_backups_list (path);
  g_autofree char *shown = g_utf8_make_valid (name, -1);
  gint64 number = 0;

  g_ascii_string_to_signed (name, 10, 1, G_MAXINT, &number, NULL);
  AC_EACH (AcBackup, backup, backups)
    if (backup->number == number)
      return backup->number;
  AC_EACH (AcBackup, backup, backups)
    if (backup->bookmark && g_str_equal (backup->title, name))
      return backup->number;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("This campaign has no backup or bookmark “%s”."), shown);
  return 0;
}

static const AcBackup *
numbered (const GArray *backups, int number, GError **error)
{
  AC_EACH (AcBackup, backup, backups)
    if (backup->number == number)
      return backup;
  g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("That backup is no longer there."));
  return NULL;
}

bool
ac_campaign_forget (const char *path, int number, GError **error)
{
  g_autoptr (GArray) backups = ac_backups_list (path);
  const AcBackup *backup = numbered (backups, number, error);

  return backup && ac_backup_remove (backup, error);
}

static bool
unpack (const char *path, int number, const char *to, GError **error)
{
  g_autoptr (GArray) backups = ac_backups_list (path);
  const AcBackup *backup = numbered (backups, number, error);

  return backup && ac_backup_unpack (backup, to, error);
}

/* The copy's original is still there, so bringing it up to date needs no backup. */
static AcEngine *
open_copy (const char *path, const AcSystem *const *systems, GError **error)
{
  g_autoptr (AcEngine) engine = ac_engine_open_migrating (path, systems, ac_migrations, false, error);

  return engine && ac_engine_check (engine, error) ? g_steal_pointer (&engine) : NULL;
}

static bool
move (const char *from, const char *to, GError **error)
{
  g_autofree char *name = g_filename_display_basename (from);

  return g_rename (from, to) == 0 || errno == ENOENT
         || ac_fail_file (error, _ ("“%s” cannot be renamed: %s."), name, g_strerror (errno));
}

static char *
path_for_damaged (const char *path)
{
  const char *dot = strrchr (path, '.');
  int stem = (int) (dot && !strchr (dot, G_DIR_SEPARATOR) ? (gsize) (dot - path) : strlen (path));

  for (int copy = 1;; copy++)
    {
      g_autofree char *mark = copy == 1 ? g_strdup (_ ("damaged")) : g_strdup_printf ("%s %d", _ ("damaged"), copy);
      g_autofree char *other = g_strdup_printf ("%.*s (%s)%s", stem, path, mark, path + stem);

      if (!g_file_test (other, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&other);
    }
}

/* SQLite would play a journal that was left behind into whatever file took the name. */
static bool
set_damaged_aside (const char *path, char **set_aside, GError **error)
{
  g_autofree char *other = path_for_damaged (path);
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autofree char *other_journal = g_strconcat (other, "-journal", NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    *set_aside = g_strdup (other);
  return move (path, other, error) && move (journal, other_journal, error);
}

static bool
make_way (const char *path, const AcSystem *const *systems, char **set_aside, GError **error)
{
  g_autoptr (AcEngine) present = ac_engine_open (path, systems, NULL);

  if (!present || !ac_engine_check (present, NULL))
    return set_damaged_aside (path, set_aside, error);

  g_autoptr (AcKeepsake) keepsake = keepsake_now (present, ac_term (N_ ("Before a backup was restored")), false);
  return ac_campaign_keep (path, keepsake, error);
}

bool
ac_campaign_restore (const char *path, int number, const AcSystem *const *systems, char **set_aside, GError **error)
{
  g_autofree char *folder = ac_backups_folder (path);
  g_autofree char *unpacked = g_strdup_printf ("%s/restoring-%08x", folder, g_random_int ());
  AcEngine *restored = unpack (path, number, unpacked, error) ? open_copy (unpacked, systems, error) : NULL;
  bool whole = restored != NULL;

  g_clear_pointer (&restored, ac_engine_close);
  if (whole && make_way (path, systems, set_aside, error) && move (unpacked, path, error))
    return true;
  g_unlink (unpacked);
  return false;
}

static bool
part_ways (AcEngine *engine, gint64 step, GError **error)
{
  g_autofree char *post_key = ac_random_secret ();
  g_autofree char *id = ac_campaign_id_from (post_key);

  if (ac_desk (engine->world))
    return ac_refuse (error, _ ("A player’s file cannot be branched."));
  if (step > ac_store_state (engine->store)->head)
    return ac_refuse (error, _ ("The campaign has had only %d steps."), (int) ac_store_state (engine->store)->head);
  if (step != AC_PRESENT_STEP)
    {
      g_autoptr (AcWorld) past = ac_world_fork (engine->world);

      if (!ac_engine_rewind (engine, past, step, error) || !ac_store_apply (engine->store, past, step, error))
        return false;
    }
  return ac_store_part_ways (engine->store, id, post_key, error);
}

bool
ac_campaign_branch (const char *path, AcBranchPoint from, const char *to, const AcSystem *const *systems,
                    GError **error)
{
  if (!(from.number ? unpack (path, from.number, to, error) : ac_store_copy (path, to, error)))
    return false;

  g_autoptr (AcEngine) branch = open_copy (to, systems, error);
  if (branch && ac_store_begin (branch->store, true, error)
      && ac_store_end (branch->store, part_ways (branch, from.step, error), error))
    return true;
  g_unlink (to);
  return false;
}
