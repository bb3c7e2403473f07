/* The referee's commands that begin a turn, run it by standing orders, and end it. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/turn/play.h"

static const AcField no_fields[] = { { NULL } };

bool
ac_pq_check_playable (const AcWorld *world, GError **error)
{
  g_autoptr (GPtrArray) decks = ac_world_list (world, &ac_pq_deck_kind);

  if (ac_campaign (world)->finished)
    return ac_refuse (error, _ ("The campaign is over."));
  if (decks->len < 2)
    return ac_refuse (error, _ ("The turn needs two sides to roll for initiative. Add them first."));
  AC_EACH_ENTITY (AcPqDeck, deck, world, &ac_pq_deck_kind)
    {
      AcPqCounts in_play = ac_pq_counts_in_play (world, &deck->cards);

      if (ac_pq_counts_total (&in_play) == 0)
        return ac_refuse (error, _ ("The deck of %s is empty under these options. Give it some cards."),
                          ac_side_name (world, deck->entity.side));
    }
  return true;
}

static bool
check_not_held_up (const AcWorld *world, GError **error)
{
  return !ac_pq_is_held_up (world)
         || ac_refuse (error, _ ("The turn is waiting for a battle’s result or for somebody’s answer."));
}

bool
ac_pq_get_ready (AcPqPlay *play, GError **error)
{
  const AcWorld *world = play->umpire->world;

  if (!ac_pq_check_playable (world, error) || !check_not_held_up (world, error))
    return false;
  if (!ac_pq_turn (world)->begun)
    ac_pq_play_dawn (play);
  return true;
}

static bool
begin (AcUmpire *umpire, const void *args, GError **error)
{
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (ac_pq_turn (umpire->world)->begun)
    return ac_refuse (error, _ ("The campaign has already begun."));
  ac_announce (umpire, N_ ("The campaign begins"));
  return ac_pq_get_ready (&play, error);
}

const AcCommand ac_pq_begin = { "piquet.begin", N_ ("Begin the Campaign"), AC_RECORD (AcPqTurnArgs, no_fields), begin,
                                .deed = true };

static void
end_the_turn (AcPqPlay *play)
{
  const AcWorld *world = play->umpire->world;
  int turn = ac_campaign (world)->turn;

  if (ac_pq_turn (world)->tied)
    ac_log (play->umpire, N_ ("Turn %d ended on a tied initiative"), turn);
  else if (ac_pq_next (world) == AC_PQ_NEXT_END)
    ac_log (play->umpire, N_ ("Turn %d ended with the last card of a deck"), turn);
  else
    ac_log (play->umpire, N_ ("Ended turn %d early"), turn);
  ac_pq_play_dusk (play);
}

static bool
run (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, true);

  if (!ac_pq_get_ready (&play, error))
    return false;

  AcPqTurn *turn = ac_pq_edit_turn (world);
  turn->at_table = false;
  if (turn->acting && turn->impetus > 0)
    ac_pq_note_initiative (&play, turn->acting, turn->impetus);
  while (!umpire->error && !ac_pq_is_held_up (world) && !ac_campaign (world)->finished)
    switch (ac_pq_next (world))
      {
      case AC_PQ_NEXT_INITIATIVE:
        ac_pq_play_initiative (&play);
        ac_umpire_wave_through (umpire);
        break;
      case AC_PQ_NEXT_DRAW:
        ac_pq_play_draw (&play);
        break;
      case AC_PQ_NEXT_WILD:
        ac_pq_play_wild (&play, ac_pq_best_wild (world, turn->acting));
        break;
      case AC_PQ_NEXT_ACT:
        ac_pq_note_old_card (&play, ac_pq_deck (world, turn->acting)->card);
        ac_pq_act_as_ordered (&play, turn->acting, true);
        break;
      default:
        end_the_turn (&play);
        return true;
      }
  ac_log (umpire,
          ac_campaign (world)->finished ? N_ ("The campaign ended in turn %d")
          : ac_pq_open_battle (world)   ? N_ ("Turn %d stops for a battle")
                                        : N_ ("Turn %d stops for an answer"),
          ac_campaign (world)->turn);
  return true;
}

const AcCommand ac_pq_run = { "piquet.run", N_ ("Run the Turn"), AC_RECORD (AcPqTurnArgs, no_fields),
                              run,          .deed = true,        .own_screen = true };

static bool
end_turn (AcUmpire *umpire, const void *args, GError **error)
{
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (!ac_pq_get_ready (&play, error))
    return false;
  end_the_turn (&play);
  return true;
}

const AcCommand ac_pq_end_turn = { "piquet.end-turn", N_ ("End the Turn"), AC_RECORD (AcPqTurnArgs, no_fields),
                                   end_turn, .deed = true };
