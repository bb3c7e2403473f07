/* A process that is killed, a disk that fills, and a folder that cannot be written. */
#include "engine/keeping.h"
#include "game.h"
#include "rules/registry.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#define KILLS 200
#define KILLS_A_FILE 10
#define NOBODY 65534

static int
turn_of (const AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);

  return ac_campaign (truth->world)->turn;
}

static int
units_in (const AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GPtrArray) units = ac_world_list (truth->world, &ac_unit_kind);

  return (int) units->len;
}

/* Each action adds a unit and ends the turn, and is reported with a byte before its backup is made. */
static G_NORETURN void
play_for_ever (AcEngine *engine, int report)
{
  for (int turn = turn_of (engine);; turn++)
    {
      g_autofree char *action = g_strdup_printf ("unit.add name=U%d side=%s at=%d,900\nturn.next", turn,
                                                 turn % 2 ? "Blue" : "Red", 100 * turn);

      play (engine, action);
      g_assert_cmpint (write (report, "", 1), ==, 1);

      g_autoptr (AcKeepsake) due = turn % 3 ? NULL : ac_engine_take_due_backup (engine);
      g_assert_true (!due || ac_campaign_keep (ac_engine_path (engine), due, NULL));
    }
}

/* It is killed some way into an action, by how long its first took. Gives how many it reported. */
static int
play_until_killed (const char *path, GRand *rand)
{
  int ends[2];
  int status = 0;
  char bytes[4096];

  g_assert_no_errno (pipe (ends));

  pid_t child = fork ();
  g_assert_no_errno (child);
  if (child == 0)
    {
      AcEngine *engine = ac_engine_open (path, ac_systems, NULL);

      g_assert_cmpint (write (ends[1], "", 1), ==, 1);
      play_for_ever (engine, ends[1]);
    }
  close (ends[1]);
  g_assert_cmpint (read (ends[0], bytes, 1), ==, 1);

  gint64 start = g_get_monotonic_time ();
  g_assert_cmpint (read (ends[0], bytes, 1), ==, 1);
  g_usleep (g_rand_int_range (rand, 0, 500 + 2 * (int) (g_get_monotonic_time () - start)));
  g_assert_no_errno (kill (child, SIGKILL));
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  int reported = 1 + (int) read (ends[0], bytes, sizeof bytes);
  close (ends[0]);
  return reported;
}

static void
assert_newest_backup_restores (const char *path)
{
  g_autoptr (GPtrArray) keepsakes = ac_campaign_keepsakes (path);
  g_autofree char *set_aside = NULL;
  g_autoptr (GError) error = NULL;

  if (keepsakes->len > 0)
    ac_campaign_restore (path, ((const AcKeepsake *) keepsakes->pdata[0])->number, ac_systems, &set_aside, &error);
  g_assert_no_error (error);
  g_assert_null (set_aside);
}

/* Gives how many of the kills cut a write short. */
static int
kill_repeatedly (const char *path, GRand *rand)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  AcEngine *made =
      ac_engine_create (path, ac_systems_find (ac_systems, "free", NULL),
                        &(AcFounding){ "Test", "1", .script = "side.add name=Blue\nside.add name=Red" }, NULL);
  int first_turn = turn_of (made);
  int done = 0;
  int cut_short = 0;

  ac_engine_close (made);
  for (int i = 0; i < KILLS_A_FILE; i++)
    {
      g_autoptr (GError) error = NULL;

      done += play_until_killed (path, rand);
      cut_short += g_file_test (journal, G_FILE_TEST_EXISTS);

      g_autoptr (AcEngine) engine = ac_engine_open (path, ac_systems, &error);
      g_assert_true (engine && ac_engine_check (engine, &error));

      /* One more may have been stored and not yet reported. */
      g_assert_cmpint (units_in (engine), >=, done);
      g_assert_cmpint (units_in (engine), <=, done + 1);
      done = units_in (engine);
      g_assert_cmpint (turn_of (engine), ==, first_turn + done);
    }
  assert_newest_backup_restores (path);
  return cut_short;
}

static void
test_killed_at_random_moments (void)
{
  g_autofree char *folder = g_dir_make_tmp ("acetate-XXXXXX", NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int cut_short = 0;

  for (int i = 0; i < KILLS / KILLS_A_FILE; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%d.acetate", folder, i);
      cut_short += kill_repeatedly (path, rand);
    }
  g_test_message ("%d of %d kills cut a write short", cut_short, KILLS);
  g_assert_cmpint (cut_short, >, 0);
  remove_folder (folder);
}

static int writes_left;

static ssize_t
write_until_full (int fd, const void *bytes, size_t count, off_t offset)
{
  if (writes_left-- > 0)
    return pwrite (fd, bytes, count, offset);

  /* Going back over what a file already holds needs no room. */
  if (offset + (off_t) count <= lseek (fd, 0, SEEK_END))
    return pwrite (fd, bytes, count, offset);
  errno = ENOSPC;
  return -1;
}

/* A negative count gives the disk its room back. */
static void
fill_disk_after (int writes)
{
  sqlite3_vfs *files = sqlite3_vfs_find (NULL);

  writes_left = writes;
  files->xSetSystemCall (files, "pwrite", writes < 0 ? NULL : (sqlite3_syscall_ptr) write_until_full);
  files->xSetSystemCall (files, "pwrite64", writes < 0 ? NULL : (sqlite3_syscall_ptr) write_until_full);
}

static void
assert_untouched (const Game *game, const char *state, GBytes *bytes)
{
  g_autoptr (GBytes) now = game_bytes (game);

  assert_same_state (game->engine, state);
  g_assert_true (g_bytes_equal (now, bytes));
}

static void
test_the_disk_fills_at_any_write (Game *game)
{
  g_autofree char *state = state_of (game->engine);
  g_autoptr (GBytes) bytes = game_bytes (game);
  int failures = 0;

  for (;; failures++)
    {
      GError *error = NULL;

      fill_disk_after (failures * 3);
      ac_engine_run_script (game->engine, MORNING, &error);
      fill_disk_after (-1);
      if (!error)
        break;
      assert_refused (&error, "The disk is full");
      assert_untouched (game, state, bytes);
    }
  g_assert_cmpint (failures, >, 3);
  g_assert_true (ac_engine_check (game->engine, NULL));
}

static void
test_a_backup_that_does_not_fit_leaves_the_others (Game *game)
{
  g_autoptr (AcKeepsake) bookmark = ac_engine_bookmark (game->engine, "Dawn", NULL);
  GError *error = NULL;

  g_assert_true (ac_campaign_keep (game->path, bookmark, NULL));
  fill_disk_after (3);
  ac_campaign_keep (game->path, bookmark, &error);
  fill_disk_after (-1);
  assert_refused (&error, "No bookmark was made. The disk is full");

  g_autoptr (GPtrArray) keepsakes = ac_campaign_keepsakes (game->path);
  g_assert_cmpuint (keepsakes->len, ==, 1);
  assert_newest_backup_restores (game->path);
}

static void
test_a_read_only_folder (Game *game)
{
  g_autofree char *state = state_of (game->engine);
  g_autoptr (GBytes) bytes = game_bytes (game);
  bool root = geteuid () == 0;
  GError *error = NULL;

  /* Nothing is read-only to root. */
  g_assert_no_errno (g_chmod (game->folder, 0555));
  if (root && seteuid (NOBODY) != 0)
    {
      g_test_skip ("This is root, and cannot become another user");
      return;
    }
  ac_engine_run_script (game->engine, MORNING, &error);
  g_assert_true (!root || seteuid (0) == 0);
  g_assert_no_errno (g_chmod (game->folder, 0700));

  g_assert_nonnull (error);
  g_clear_error (&error);
  assert_untouched (game, state, bytes);
  play (game->engine, MORNING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mishaps/killed-at-random-moments", test_killed_at_random_moments);
  game_test ("/mishaps/the-disk-fills-at-any-write", test_the_disk_fills_at_any_write);
  game_test ("/mishaps/a-backup-that-does-not-fit-leaves-the-others",
             test_a_backup_that_does_not_fit_leaves_the_others);
  game_test ("/mishaps/a-read-only-folder", test_a_read_only_folder);
  return g_test_run ();
}
