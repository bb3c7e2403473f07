/* What can happen to a campaign file while an engine has it open. */
#include "game.h"
#include "office/files.h"

#include <signal.h>
#include <sys/resource.h>

static void
assert_matches_file (const Game *game)
{
  g_autoptr (AcEngine) reopened = game_open (game);
  g_autofree char *stored = state_of (reopened);

  assert_same_state (game->engine, stored);
}

static void
test_two_writers_keep_each_others_work (Game *game)
{
  g_autoptr (AcEngine) other = game_open (game);

  play (other, "unit.add name=Baker side=Blue");
  play (game->engine, "unit.add name=Charlie side=Blue");
  g_assert_cmpint (id_of (game->engine, "unit", "Baker"), !=, id_of (game->engine, "unit", "Charlie"));
  assert_matches_file (game);
}

static void
test_anothers_step_is_not_undone_unseen (Game *game)
{
  g_autoptr (AcEngine) other = game_open (game);
  GError *error = NULL;

  play (game->engine, "unit.add name=Baker side=Blue");
  play (other, "unit.add name=Charlie side=Blue");
  ac_engine_undo (game->engine, &error);
  assert_refused (&error, "Another program");
  assert_matches_file (game);

  g_autofree char *label = ac_engine_undo_label (game->engine);
  assert_reads (label, "Added Charlie to Blue");
  g_assert_true (ac_engine_undo (game->engine, NULL));
  assert_matches_file (game);
}

static void
test_anothers_step_is_not_amended (Game *game)
{
  g_autoptr (AcEngine) other = game_open (game);
  GError *error = NULL;

  play (game->engine, "asl.roll-weather");

  ac_autoboxed AcCard *card = last_card (game->engine, "asl.weather");
  play (other, "unit.add name=Charlie side=Blue");
  ac_engine_amend (game->engine, &card->overrule, &error);
  assert_refused (&error, "Another program");
}

static void
test_a_failed_script_leaves_memory_alone (Game *game)
{
  g_autofree char *start = state_of (game->engine);
  GError *error = NULL;

  ac_engine_run_script (game->engine, "unit.remove unit=Able\nunit.remove unit=Able", &error);
  assert_refused (&error, "Line 2");
  assert_same_state (game->engine, start);
  g_assert_null (ac_engine_undo_label (game->engine));
  play (game->engine, "unit.remove unit=Able");
  assert_matches_file (game);
}

static void
test_a_failed_write_leaves_memory_alone (Game *game)
{
  g_autofree char *start = state_of (game->engine);
  GError *error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10000, usual.rlim_max }));
  ac_engine_run_script (game->engine, CONTACT, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  assert_refused (&error, "game.acetate");
  assert_same_state (game->engine, start);
  assert_matches_file (game);
  play (game->engine, CONTACT);
  assert_matches_file (game);
}

static void
test_replacement_is_noticed (Game *game)
{
  g_autoptr (GBytes) copy = game_bytes (game);
  GError *error = NULL;

  g_assert_true (
      g_file_set_contents (game->path, g_bytes_get_data (copy, NULL), (gssize) g_bytes_get_size (copy), NULL));
  ac_engine_run_script (game->engine, "unit.remove unit=Able", &error);
  assert_refused (&error, "replaced");
}

static void
test_titles_give_safe_and_distinct_names (Game *game)
{
  static const char *const cases[][2] = {
    { "Austria/Russia", "Austria-Russia.pdf" },
    { "Austria:Russia", "Austria-Russia (2).pdf" },
    { "../Jürgen 戦役", "-.-Jürgen 戦役.pdf" },
    { "Prince d´Orange <1/34> & 100%s", "Prince d´Orange -1-34- & 100%s.pdf" },
  };
  g_autoptr (GBytes) contents = g_bytes_new_static ("x", 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = ac_office_free_path (game->folder, cases[i][0], ".pdf");
      g_autofree char *expected = g_build_filename (game->folder, cases[i][1], NULL);

      g_assert_cmpstr (path, ==, expected);
      g_assert_true (ac_office_write (path, contents, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/open-file/two-writers-keep-each-others-work", test_two_writers_keep_each_others_work);
  game_test ("/open-file/anothers-step-is-not-undone-unseen", test_anothers_step_is_not_undone_unseen);
  game_test ("/open-file/anothers-step-is-not-amended", test_anothers_step_is_not_amended);
  game_test ("/open-file/a-failed-script-leaves-memory-alone", test_a_failed_script_leaves_memory_alone);
  game_test ("/open-file/a-failed-write-leaves-memory-alone", test_a_failed_write_leaves_memory_alone);
  game_test ("/open-file/replacement-is-noticed", test_replacement_is_noticed);
  game_test ("/open-file/titles-give-safe-and-distinct-names", test_titles_give_safe_and_distinct_names);
  return g_test_run ();
}
