/* Cards shown before the dice are thrown. */
#include "engine/loose-ruling.h"
#include "engine/tables.h"
#include "game.h"
#include "rules/registry.h"

static GArray *
rehearse (const Game *game, const char *line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AcView) truth = ac_engine_view (game->engine, AC_REFEREE);
  ac_autoboxed AcRequest *request = request_of (line);
  GArray *cards = ac_request_rehearse (request, ac_engine_system (game->engine), truth->world, &error);

  g_assert_no_error (error);
  return cards;
}

static void
assert_undecided (const AcCard *card, guint n_dice)
{
  g_autoptr (GArray) dice = ac_card_dice (card);

  g_assert_cmpuint (dice->len, ==, n_dice);
  AC_EACH (AcDie, die, dice)
    g_assert_cmpint (die->value, ==, 0);
  AC_EACH (AcTest, test, card->tests)
    assert_reads (test->note, "");
  assert_reads (card->verdict, "");
  assert_reads (card->result, "");
}

static void
test_nothing_that_the_dice_decide_is_shown (Game *game)
{
  play (game->engine, CONTACT);

  /* The deployment hangs on the contest, so it is left out; the two skills need no dice. */
  g_autoptr (GArray) cards = rehearse (game, "asl.contest");
  g_assert_cmpuint (cards->len, ==, 3);
  assert_undecided (&g_array_index (cards, AcCard, 2), 6);

  play (game->engine, "asl.contest");
  ac_autoboxed AcCard *real = last_card (game->engine, "asl.tactics-skill");
  g_assert_cmpstr (g_array_index (cards, AcCard, 0).verdict, ==, real->verdict);
}

static void
test_the_file_and_the_real_dice_are_untouched (Game *game)
{
  play (game->engine, "asl.gather-intelligence side=Blue");

  g_autofree char *rolled = state_of (game->engine);
  g_assert_true (ac_engine_undo (game->engine, NULL));

  g_autofree char *waiting = state_of (game->engine);
  g_autoptr (GBytes) before = game_bytes (game);
  g_autoptr (GArray) cards = rehearse (game, "asl.gather-intelligence side=Blue");
  g_autoptr (GBytes) after = game_bytes (game);

  assert_undecided (&g_array_index (cards, AcCard, 0), 3);
  g_assert_true (g_bytes_equal (before, after));
  assert_same_state (game->engine, waiting);
  play (game->engine, "asl.gather-intelligence side=Blue");
  assert_same_state (game->engine, rolled);
}

static AcCard *
rehearse_at_desk (const char *ruling, const char *json)
{
  const AcRulingType *type = ac_systems_ruling (ac_systems, ruling, NULL);
  g_autoptr (AcWorld) tables = ac_tables_new (ac_systems);
  g_autoptr (JsonObject) fields = ac_json_parse_object (json, NULL);
  ac_autoboxed void *facts = ac_loose_facts (type, fields, NULL);
  ac_autoboxed AcOverrule *overrule = ac_boxed_new (&ac_overrule_record);

  return ac_loose_ruling (type, tables, facts, overrule, AC_LOOSE_REHEARSE, "secret", NULL);
}

static void
test_desk (void)
{
  static const struct
  {
    const char *ruling, *fields;
    guint dice, lines;
  } cases[] = {
    { "asl.weather", "{\"month\": 10}", 2, 1 },
    { "asl.attachment", "{\"posture\": \"retreat\", \"own_bpv\": 3, \"enemy_bpv\": 900}", 5, 2 },
    { "asl.posture", "{\"own_bpv\": 1, \"enemy_bpv\": 1, \"correct\": \"flight\", \"intelligence_margin\": 5}", 1, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ac_autoboxed AcCard *card = rehearse_at_desk (cases[i].ruling, cases[i].fields);

      assert_undecided (card, cases[i].dice);
      g_assert_cmpuint (g_array_index (card->tests, AcTest, 0).lines->len, ==, cases[i].lines);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/rehearsal/nothing-that-the-dice-decide-is-shown", test_nothing_that_the_dice_decide_is_shown);
  game_test ("/rehearsal/the-file-and-the-real-dice-are-untouched", test_the_file_and_the_real_dice_are_untouched);
  g_test_add_func ("/rehearsal/desk", test_desk);
  return g_test_run ();
}
