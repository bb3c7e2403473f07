/* What the cards are waiting for. None of it depends on what a hand holds. */
#include "rules/core/core.h"
#include "rules/upfront/cards/cards.h"
#include "rules/upfront/cards/clock.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

static bool
is_for (const AcView *view, AcId side)
{
  return !view->audience || view->audience == side;
}

static void
name_side (AcDecision *decision, AcId side)
{
  ac_json_set_id (decision->args, "side", side);
}

static bool
ask_for_real_cards (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcUfHand, hand, view->world, &ac_uf_hand_kind)
    if (hand->owed > 0 && !view->audience)
      {
        agenda->heading = _ ("Drawing");
        name_side (ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_enter,
                                  ngettext ("Draw for %s from your deck, and enter the card. %d is still to come.",
                                            "Draw for %s from your deck, and enter the card. %d are still to come.",
                                            hand->owed),
                                  ac_side_name (view->world, hand->entity.side), hand->owed),
                   hand->entity.side);
        return true;
      }
  return false;
}

static void
ask_for_answers (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcUfCall, call, view->world, &ac_uf_call_kind)
    {
      AcId side = ac_uf_enemy (view->world, call->entity.side);
      const char *name = ac_side_name (view->world, side);

      ac_agenda_stage (agenda, false, call->smoke ? _ ("%s may answer the Smoke") : _ ("%s may answer the Radio"),
                       name);
      if (!is_for (view, side))
        continue;

      AcDecision *answer = ac_agenda_ask (
          agenda, side, &ac_uf_answer, call->smoke ? _ ("Answer the enemy’s Smoke") : _ ("Answer the enemy’s Radio"));
      name_side (answer, side);
      ac_json_set_id (answer->args, "call", call->entity.id);
      if (!view->audience && !ac_agenda_next (agenda))
        name_side (ac_agenda_ask (agenda, AC_REFEREE, &ac_staff_orders,
                                  _ ("Ask %s for an answer, whether or not they hold a Breeze."), name),
                   side);
    }
}

static void
ask_for_turn (const AcView *view, AcAgenda *agenda, AcId side)
{
  const char *name = ac_side_name (view->world, side);

  if (!view->audience && !ac_agenda_next (agenda))
    {
      agenda->heading = _ ("This Hour");
      name_side (ac_agenda_ask (agenda, AC_REFEREE, &ac_staff_orders,
                                _ ("Click a card of %s to play or discard it, and then end their turn. Or let their "
                                   "staff play the hand."),
                                name),
                 side);
    }

  AcDecision *turn = ac_agenda_ask (agenda, side, &ac_uf_end_turn, _ ("End the card turn, and draw"));
  name_side (turn, side);
  turn->optional = ac_uf_hand (view->world, side)->ending;
  if (ac_uf_first_target (view->world, side, AC_UF_USE_MAKE_GOOD))
    {
      AcDecision *loss = ac_agenda_ask (agenda, side, &ac_uf_give_up, _ ("Choose what to give up to the Sniper"));

      name_side (loss, side);
      loss->label = g_strdup (_ ("Choose the Sniper’s Loss…"));
      loss->optional = true;
    }
}

static void
offer_patrol_reports (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcUfPatrol, patrol, view->world, &ac_uf_patrol_kind)
    if (!ac_has_text (patrol->result))
      {
        const char *name = ac_side_name (view->world, patrol->entity.side);
        AcDecision *report =
            ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_patrol_result, _ ("Say what the patrols of %s found."), name);

        ac_json_set_id (report->args, "patrol", patrol->entity.id);
        report->label = g_strdup_printf (_ ("Report on Patrols of %s…"), name);
        report->optional = true;
      }
}

static void
plan_step (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  AcId sides[] = { ac_uf_attacker (world), ac_uf_enemy (world, ac_uf_attacker (world)) };
  AcId playing = ac_uf_side_to_play (world);
  int step = ac_uf_step (world);

  for (gsize i = 0; ac_uf_is_card_step (step) && i < G_N_ELEMENTS (sides); i++)
    ac_agenda_stage (agenda, ac_uf_hand (world, sides[i])->played_step == step, _ ("Cards: %s"),
                     ac_side_name (world, sides[i]));
  ac_agenda_stage (agenda, false, _ ("Run the clock"));
  if (playing && is_for (view, playing))
    ask_for_turn (view, agenda, playing);
  if (view->audience)
    return;
  if (!ac_agenda_next (agenda))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_run_clock,
                   ac_uf_is_card_step (ac_uf_next_stop (world))
                       ? _ ("Nothing happens until the next hour begins at %s.")
                       : _ ("Nothing happens until something falls due at %s."),
                   ac_clock (ac_uf_step_time (world, ac_uf_next_stop (world))).text);
  offer_patrol_reports (view, agenda);
}

void
ac_uf_cards_plan (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;

  if (ac_campaign (world)->finished)
    {
      ac_agenda_stage (agenda, true, _ ("The campaign is over"));
      return;
    }
  if (!ac_uf_table (world)->dealt)
    {
      ac_agenda_stage (agenda, false, _ ("Deal the cards"));
      if (!view->audience)
        ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_deal, "%s",
                       _ ("Each side is dealt its nation’s hand from one deck."));
      ac_uf_ground_plan_setup (view, agenda);
      return;
    }
  if (ask_for_real_cards (view, agenda))
    return;
  ask_for_answers (view, agenda);
  ac_uf_ground_plan (view, agenda);
  if (!ac_uf_battle_is_on (world))
    plan_step (view, agenda);
}
