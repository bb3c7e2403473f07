/* Adding and striking modifiers after the dice have fallen. */
#include "engine/odds.h"
#include "game.h"

/* 14 against Strategy 13, and 2 for sending no scout. */
#define BRIEFING "asl.gather-intelligence side=Blue --dice 4,5,5,100"

static bool
adjust (const Game *game, const char *ruling, AcAdjustment adjustment, GError **error)
{
  ac_autoboxed AcCard *card = last_card (game->engine, ruling);

  ac_record_copy (&ac_adjustment_record, ac_records_add (&card->overrule.adjustments, &ac_adjustment_record),
                  &adjustment);
  return ac_engine_amend (game->engine, &card->overrule, error);
}

static const AcLine *
line_of (const AcCard *card, guint index)
{
  const GArray *lines = g_array_index (card->tests, AcTest, 0).lines;

  g_assert_cmpuint (index, <, lines->len);
  return &g_array_index (lines, AcLine, index);
}

static void
assert_blue_was_told (const Game *game, const char *expected)
{
  g_autoptr (GArray) entries = ac_engine_journal (game->engine, id_of (game->engine, "side", "Blue"), -1, NULL);
  g_autofree char *text = ac_message_render (g_array_index (entries, AcEntry, 0).text);

  g_assert_cmpuint (entries->len, ==, 1);
  g_assert_true (g_str_has_suffix (text, expected));
}

static void
test_added (Game *game)
{
  play (game->engine, BRIEFING);
  assert_blue_was_told (game, "with vehicles");
  g_assert_true (adjust (game, "asl.intelligence", (AcAdjustment){ 0, (char *) "Air photographs", +2 }, NULL));

  ac_autoboxed AcCard *card = last_card (game->engine, "asl.intelligence");
  assert_reads (line_of (card, 2)->label, "Air photographs");
  g_assert_true (line_of (card, 2)->added);
  assert_reads (card->computed, "Within 25%");
  assert_reads (card->verdict, "Within 10%");
  assert_blue_was_told (game, "19 vehicles (Pz IVH)");
}

static void
test_struck_and_restored (Game *game)
{
  play (game->engine, BRIEFING);

  g_autofree char *unamended = state_of (game->engine);
  ac_autoboxed AcCard *first = last_card (game->engine, "asl.intelligence");
  g_assert_true (adjust (game, first->ruling, (AcAdjustment){ 0, line_of (first, 1)->label, .strike = true }, NULL));

  ac_autoboxed AcCard *card = last_card (game->engine, first->ruling);
  g_assert_false (line_of (card, 0)->struck);
  g_assert_true (line_of (card, 1)->struck);
  assert_reads (card->verdict, "Within 50%");

  g_assert_true (ac_engine_amend (game->engine, &first->overrule, NULL));
  assert_same_state (game->engine, unamended);
}

static void
test_one_test_of_several (Game *game)
{
  play (game->engine, CONTACT "asl.contest");
  g_assert_true (adjust (game, "asl.surprise", (AcAdjustment){ 1, (char *) "Asleep", -90 }, NULL));

  ac_autoboxed AcCard *surprise = last_card (game->engine, "asl.surprise");
  ac_autoboxed AcCard *deployment = last_card (game->engine, "asl.deployment");
  assert_reads (surprise->verdict, "Anton is totally surprised");
  assert_reads (deployment->verdict, "The defender sets up first; 13 dummies for the attacker; 27 squads infiltrate");
}

static void
test_odds_follow (Game *game)
{
  play (game->engine, BRIEFING);
  g_assert_true (adjust (game, "asl.intelligence", (AcAdjustment){ 0, (char *) "Spy", +1 }, NULL));

  g_autoptr (AcView) truth = ac_engine_view (game->engine, AC_REFEREE);
  ac_autoboxed AcCard *card = last_card (game->engine, "asl.intelligence");
  g_autoptr (GArray) odds =
      ac_card_odds (ac_system_ruling (ac_engine_system (game->engine), card->ruling), truth->world, card, NULL);

  /* At 16, a 6 is critical too. */
  assert_reads (g_array_index (odds, AcChance, 0).text, "Exact");
  g_assert_cmpfloat_with_epsilon (g_array_index (odds, AcChance, 0).probability, 20.0 / 216, 1e-12);
}

static void
test_history (Game *game)
{
  g_autofree char *start = state_of (game->engine);

  play (game->engine, BRIEFING);
  g_assert_true (adjust (game, "asl.intelligence", (AcAdjustment){ 0, (char *) "Spy", +5 }, NULL));

  g_autofree char *amended = state_of (game->engine);
  g_assert_true (ac_engine_undo (game->engine, NULL));
  assert_same_state (game->engine, start);
  g_assert_null (ac_engine_undo_label (game->engine));
  g_assert_true (ac_engine_redo (game->engine, NULL));

  g_autoptr (AcEngine) reopened = game_open (game);
  assert_same_state (reopened, amended);
}

static void
test_refused (Game *game)
{
  GError *error = NULL;

  play (game->engine, BRIEFING);

  g_autofree char *state = state_of (game->engine);
  g_autoptr (GBytes) before = game_bytes (game);
  adjust (game, "asl.intelligence", (AcAdjustment){ 0, (char *) "Too much", 1000 }, &error);
  assert_refused (&error, "1000");

  g_autoptr (GBytes) after = game_bytes (game);
  g_autofree char *label = ac_engine_undo_label (game->engine);
  g_assert_true (g_bytes_equal (before, after));
  assert_same_state (game->engine, state);
  assert_reads (label, "Intelligence for Blue: Within 25%");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/amending/added", test_added);
  game_test ("/amending/struck-and-restored", test_struck_and_restored);
  game_test ("/amending/one-test-of-several", test_one_test_of_several);
  game_test ("/amending/odds-follow", test_odds_follow);
  game_test ("/amending/history", test_history);
  game_test ("/amending/refused", test_refused);
  return g_test_run ();
}
