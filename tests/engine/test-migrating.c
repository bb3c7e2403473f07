/* The migration runner, on a made-up format 0 in which a unit was a "piece" and its place was its "spot". */
#include "engine/engine-private.h"
#include "engine/keeping.h"
#include "game.h"
#include "rules/registry.h"

#include <sqlite3.h>

#define SPOT(column) "json_remove (json_set (" column ", '$.spot', json_extract (" column ", '$.at')), '$.at')"

static void
run_sql (const Game *game, const char *sql)
{
  sqlite3 *db = NULL;

  sqlite3_open (game->path, &db);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

static void
make_old (const Game *game)
{
  run_sql (game, "UPDATE entity SET kind = 'piece', body = " SPOT (
                     "body") " WHERE kind = 'unit';"
                             "UPDATE change SET kind = 'piece', before = " SPOT ("before") ", after = " SPOT (
                                 "after") " WHERE kind = 'unit';"
                                          "DELETE FROM entity WHERE kind = 'asl.mishaps'; PRAGMA user_version = 0");
}

static void
rename_spot (const char *kind, JsonObject *body)
{
  if (!g_str_equal (kind, "piece"))
    return;
  json_object_set_member (body, "at", json_object_dup_member (body, "spot"));
  json_object_remove_member (body, "spot");
}

static const AcMigration whole[] = { { 1, "pieces are units", rename_spot, "piece", "unit" }, { 0 } };
static const AcMigration faulty[] = { { 1, "forgets the spot", NULL, "piece", "unit" }, { 0 } };

static AcPoint
place_of_able (const AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);

  return ac_unit (truth->world, id_of (engine, "unit", "Able"))->at;
}

static void
test_present_and_history_are_rewritten (Game *game)
{
  g_autoptr (GError) error = NULL;

  play (game->engine, "unit.move unit=Able to=1100,5100\nunit.move unit=Able to=1200,5200");
  g_assert_true (ac_engine_undo (game->engine, NULL));
  make_old (game);

  g_autoptr (AcEngine) engine = ac_engine_open_migrating (game->path, ac_systems, whole, true, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (place_of_able (engine).x, ==, 1100);
  g_assert_true (ac_engine_redo (engine, NULL));
  g_assert_cmpfloat (place_of_able (engine).x, ==, 1200);
  g_assert_true (ac_engine_undo (engine, NULL) && ac_engine_undo (engine, NULL));
  g_assert_cmpfloat (place_of_able (engine).x, ==, 1000);
  play (engine, CONTACT);

  g_autoptr (AcEngine) reopened = game_open (game);
  g_assert_true (ac_engine_check (reopened, NULL));

  g_autoptr (GPtrArray) keepsakes = ac_campaign_keepsakes (game->path);
  g_assert_cmpuint (keepsakes->len, ==, 1);
  assert_reads (((const AcKeepsake *) keepsakes->pdata[0])->title, "Before an upgrade");
}

/* Places and tables are both public, so their ids ordinarily come from one count, which each undo puts back. */
static void
test_a_new_table_outlasts_undo_and_redo (Game *game)
{
  g_autoptr (GError) error = NULL;

  play (game->engine, "place.add name=Ash at=100,100\nplace.add name=Elm at=200,200");
  g_assert_true (ac_engine_undo (game->engine, NULL));
  make_old (game);

  g_autoptr (AcEngine) engine = ac_engine_open_migrating (game->path, ac_systems, whole, true, &error);
  g_assert_no_error (error);
  g_assert_true (ac_engine_redo (engine, NULL) && ac_engine_check (engine, NULL));
  g_assert_true (ac_engine_undo (engine, NULL) && ac_engine_undo (engine, NULL));
  play (engine, "place.add name=Oak at=100,100\nplace.add name=Yew at=200,200");
  g_assert_true (ac_engine_check (engine, NULL));
}

static void
assert_not_migrated (const Game *game, const AcMigration *migrations, const char *cause)
{
  g_autoptr (GBytes) before = game_bytes (game);
  GError *error = NULL;

  g_assert_null (ac_engine_open_migrating (game->path, ac_systems, migrations, true, &error));
  assert_refused (&error, cause);

  g_autoptr (GBytes) after = game_bytes (game);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_a_failure_leaves_the_file_as_it_was (Game *game)
{
  g_autofree char *backups = g_strconcat (game->path, ".backups", NULL);

  make_old (game);
  g_assert_true (g_file_set_contents (backups, "in the way", -1, NULL));
  assert_not_migrated (game, whole, "No backup was made");
  g_assert_no_errno (remove (backups));
  assert_not_migrated (game, faulty, "spot");
  assert_not_migrated (game, ac_migrations, "format 0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/migrating/present-and-history-are-rewritten", test_present_and_history_are_rewritten);
  game_test ("/migrating/a-new-table-outlasts-undo-and-redo", test_a_new_table_outlasts_undo_and_redo);
  game_test ("/migrating/a-failure-leaves-the-file-as-it-was", test_a_failure_leaves_the_file_as_it_was);
  return g_test_run ();
}
