/* Dawn, initiative, the turning of a card, and dusk. */
#include "rules/piquet/turn/play.h"

#include "rules/piquet/turn/march.h"

/* Each roll for initiative starts the beat at a round number, so that a side's dice do not hang on how many cards the
 * enemy has turned. */
#define BEATS_A_ROLL 1000
#define MOST_BEATS 1000000

static void
set_beat (AcWorld *fork, int beat)
{
  ((AcPqOptions *) ac_world_edit (fork, ac_pq_options (fork)))->beat = beat % MOST_BEATS;
}

void
ac_pq_play_dawn (AcPqPlay *play)
{
  ac_pq_edit_turn (play->umpire->world)->begun = true;
  AC_PQ_TELL_CHAPTERS (dawn, play->umpire);
}

void
ac_pq_play_initiative (AcPqPlay *play)
{
  AcUmpire *umpire = play->umpire;
  AcPqTurn *turn = ac_pq_edit_turn (umpire->world);
  g_autoptr (GPtrArray) sides = ac_world_list (umpire->world, &ac_side_kind);
  ac_autoboxed AcPqInitiativeFacts *facts = ac_boxed_new (&ac_pq_initiative_ruling.facts);
  AcPqInitiative result;

  for (guint i = 0; i < sides->len; i++)
    *(char **) ac_array_grow (facts->sides) = g_strdup (((const AcSide *) sides->pdata[i])->name);
  facts->left = AC_PQ_PHASE_IMPETUS - turn->phase_used;
  set_beat (umpire->world, ++turn->rolls % BEATS_A_ROLL * BEATS_A_ROLL);
  ac_rule (umpire, &ac_pq_initiative_ruling, ac_pq_about (umpire->world, AC_NO_ID, AC_NO_ID), facts, &result);

  turn->tied = result.winner == 0;
  turn->acting =
      turn->tied ? AC_NO_ID : ((const AcEntity *) sides->pdata[MIN ((guint) result.winner, sides->len) - 1])->id;
  turn->won = turn->impetus = turn->tied ? 0 : MAX (1, result.impetus);
  turn->phase_used = MIN (turn->phase_used + turn->won, AC_PQ_PHASE_IMPETUS) % AC_PQ_PHASE_IMPETUS;
  if (!turn->tied)
    ac_pq_note_initiative (play, turn->acting, turn->won);
}

void
ac_pq_play_draw (AcPqPlay *play)
{
  AcUmpire *umpire = play->umpire;
  AcId side = ac_pq_turn (umpire->world)->acting;
  AcPqCounts left = ac_pq_cards_left (umpire->world, side);
  AcPqDrawn drawn;

  ac_rule (umpire, &ac_pq_draw_ruling, ac_pq_about (umpire->world, side, AC_NO_ID), &left, &drawn);
  if (play->running)
    ac_umpire_drop_ruling (umpire);
  else
    ac_umpire_wave_through (umpire);
  ac_pq_play_card (play, side, drawn.card);
}

static void
take_effect (AcPqPlay *play, AcId side, AcPqCard card)
{
  AcPqTurn *turn = ac_pq_edit_turn (play->umpire->world);

  if (!ac_pq_card_is_in_play (ac_pq_options (play->umpire->world), card))
    return;
  AC_PQ_TELL_CHAPTERS (card, play->umpire, side, card);
  if (card == AC_PQ_CARD_STAFF_ERROR)
    ac_pq_make_staff_error (play->umpire, side);
  else if (card == AC_PQ_CARD_OFFICER_CHECK)
    ac_pq_check_officers (play->umpire, side);
  else if (card == AC_PQ_CARD_COMMAND_INDECISION)
    turn->impetus = 0;
  turn->prompted = card == AC_PQ_CARD_NAVAL_PHASE || card == AC_PQ_CARD_STRATAGEM;
}

void
ac_pq_play_card (AcPqPlay *play, AcId side, AcPqCard card)
{
  AcWorld *world = play->umpire->world;
  AcPqDeck *deck = ac_pq_edit_deck (world, side);

  ac_pq_close_card (play->umpire, side);
  ac_pq_spend_impetus (world, side);
  set_beat (world, ac_pq_options (world)->beat + 1);
  deck->turned.of[card] += ac_pq_cards_left (world, side).of[card] > 0;
  deck->heroic = deck->showing && deck->card == AC_PQ_CARD_HEROIC_MOMENT;
  deck->showing = true;
  deck->card = card;
  deck->wild = deck->spent = false;
  g_array_set_size (deck->acted, 0);
  ac_pq_note_card (play, side, card, false);
  take_effect (play, side, card);
}

void
ac_pq_play_wild (AcPqPlay *play, AcPqCard card)
{
  AcId side = ac_pq_turn (play->umpire->world)->acting;
  AcPqDeck *deck = ac_pq_edit_deck (play->umpire->world, side);

  deck->card = card;
  deck->wild = true;
  ac_pq_note_card (play, side, card, true);
  take_effect (play, side, card);
}

static void
reshuffle (AcUmpire *umpire, AcId side)
{
  AcPqDeck *deck = ac_pq_edit_deck (umpire->world, side);

  ac_pq_close_card (umpire, side);
  g_array_set_size (deck->acted, 0);
  *deck = (AcPqDeck){ deck->entity, deck->cards, .acted = deck->acted };
}

void
ac_pq_play_dusk (AcPqPlay *play)
{
  AcUmpire *umpire = play->umpire;
  AcWorld *world = umpire->world;
  AcPqTurn *turn = ac_pq_edit_turn (world);

  ac_pq_tell_tallies (play);
  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    reshuffle (umpire, side->id);

  /* Dusk has a beat of its own, whatever the turn has held. */
  set_beat (world, MOST_BEATS - 1);
  AC_PQ_TELL_CHAPTERS (dusk, umpire);
  *turn = (AcPqTurn){ turn->entity, .begun = true, .at_table = turn->at_table };
  set_beat (world, 0);

  AcCampaign *campaign = ac_world_edit (world, ac_campaign (world));
  if (campaign->finished)
    return;
  campaign->turn++;
  campaign->time += ac_pq_options (world)->days_a_turn * AC_DAY;

  g_autofree char *date = ac_message_date (campaign->time);
  g_autofree char *news = ac_message (N_ ("Turn %d begins: %s"), campaign->turn, date);
  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    ac_tell (umpire, side->id, "%s", news);

  AcDetail *heading = ac_umpire_take_detail (umpire, g_steal_pointer (&news));
  heading->heading = heading->aside = true;
  ac_pq_play_dawn (play);
}
