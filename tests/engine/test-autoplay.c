/* Autoplay under rules that never let a turn end, and the check that follows each turn of a soak. */
#include "engine/autoplay.h"
#include "game.h"
#include "rules/core/core.h"

#include <sqlite3.h>

static void
ask_nothing (const AcView *view, AcAgenda *agenda)
{
}

static void
ask_for_ever (const AcView *view, AcAgenda *agenda)
{
  ac_agenda_ask (agenda, AC_REFEREE, &ac_campaign_edit, "Again");
}

static void
assert_stuck (const Game *game, void (*plan) (const AcView *view, AcAgenda *agenda), const char *cause)
{
  AcSystem broken = *ac_engine_system (game->engine);
  g_autoptr (GBytes) before = game_bytes (game);
  g_autofree char *state = state_of (game->engine);
  GError *error = NULL;

  broken.plan = plan;
  broken.staff = NULL;

  g_autoptr (AcEngine) engine = ac_engine_open (game->path, (const AcSystem *const[]){ &broken, NULL }, NULL);
  g_assert_cmpint (ac_engine_autoplay (engine, 1, &error), ==, -1);
  assert_refused (&error, cause);
  assert_same_state (engine, state);

  g_autoptr (GBytes) after = game_bytes (game);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_nothing_to_do (Game *game)
{
  assert_stuck (game, ask_nothing, "Turn 1 cannot go on");
}

static void
test_endless_turn (Game *game)
{
  assert_stuck (game, ask_for_ever, "campaign.edit is still being asked for");
}

static void
test_check_since (Game *game)
{
  gint64 checked = 0;
  sqlite3 *db = NULL;
  GError *error = NULL;

  g_assert_cmpint (ac_engine_autoplay (game->engine, 1, NULL), ==, 1);
  g_assert_true (ac_engine_check_since (game->engine, &checked, NULL));
  g_assert_cmpint (checked, >, 0);
  g_assert_cmpint (ac_engine_autoplay (game->engine, 1, NULL), ==, 1);

  g_autofree char *damage = g_strdup_printf ("DELETE FROM step WHERE id = %d", (int) checked + 1);
  g_assert_cmpint (sqlite3_open (game->path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, damage, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
  g_assert_false (ac_engine_check_since (game->engine, &checked, &error));
  assert_refused (&error, "of its history is missing");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/autoplay/nothing-to-do", test_nothing_to_do);
  game_test ("/autoplay/endless-turn", test_endless_turn);
  game_test ("/autoplay/check-since", test_check_since);
  return g_test_run ();
}
