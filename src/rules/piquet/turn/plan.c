/* What the turn asks for next. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/regrouping.h"
#include "rules/piquet/supply/supply.h"
#include "rules/piquet/turn/orders.h"
#include "rules/piquet/turn/play.h"

/* With a `side`, only for those of its groups that have nowhere to go. */
static void
ask_for_orders (const AcWorld *world, AcAgenda *agenda, AcId side)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    {
      const AcPqOrder *order = ac_pq_order (world, unit->entity.id);
      bool marching = ac_point_is_set (ac_pq_order_objective (order));

      if (!ac_unit_is_on_map (world, unit) || ac_pq_group_is_engaged (world, unit->entity.id)
          || (side && (unit->entity.side != side || marching)))
        continue;

      AcDecision *decision =
          ac_agenda_ask (agenda, unit->entity.side, &ac_pq_give_order, _ ("Orders for %s"), unit->name);
      ac_json_set_id (decision->args, "unit", unit->entity.id);
      decision->optional = marching || (order && order->turn == ac_campaign (world)->turn);
    }
}

static void
offer (AcAgenda *agenda, const AcCommand *command, const char *prompt)
{
  ac_agenda_ask (agenda, AC_REFEREE, command, "%s", prompt);
}

static void
offer_beginning (const AcWorld *world, AcAgenda *agenda)
{
  g_autoptr (GString) prompt =
      g_string_new (_ ("Once the roads are traced and the groups stand on them, begin the first turn."));

  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (ac_pq_lacks_supply_point (world, side->entity.id))
      {
        g_string_append_c (prompt, ' ');
        g_string_append_printf (
            prompt,
            _ ("%s has no supply point yet, so cannot be cut off: right-click the map for Town, Bridge or Base."),
            side->name);
        break;
      }
  offer (agenda, &ac_pq_begin, prompt->str);
}

static void
offer_for (AcAgenda *agenda, const AcCommand *command, AcId unit, char *label)
{
  AcDecision *decision = ac_agenda_ask (agenda, AC_REFEREE, command, "%s", _ ("It costs one impetus."));

  ac_json_set_id (decision->args, "unit", unit);
  decision->label = label;
}

static void
offer_regrouping (const AcWorld *world, AcAgenda *agenda, AcId side)
{
  g_autoptr (GArray) groups = ac_pq_groups_of (world, side);

  AC_EACH (AcId, unit, groups)
    {
      const AcUnit *group = ac_unit (world, *unit);

      if (ac_pq_muster (world, *unit).regiments > 1)
        offer_for (agenda, &ac_pq_split, *unit, g_strdup_printf (_ ("Split %s…"), group->name));
      if (ac_pq_companion_of (world, group))
        offer_for (agenda, &ac_pq_merge, *unit, g_strdup_printf (_ ("Merge %s…"), group->name));
    }
}

static void
offer_actions (const AcWorld *world, AcAgenda *agenda, AcId side)
{
  g_autoptr (GArray) groups = ac_pq_groups_of (world, side);
  AcPqCard card = ac_pq_deck (world, side)->card;

  if (ac_pq_card_is_open (world, side, AC_PQ_CARD_DEPLOYMENT))
    offer_regrouping (world, agenda, side);
  AC_EACH (AcId, unit, groups)
    if (ac_pq_can_act_now (world, *unit, NULL))
      offer_for (agenda, &ac_pq_act, *unit,
                 g_strdup_printf (card == AC_PQ_CARD_SAPPER_TASK         ? _ ("Lay a Bridge with %s")
                                  : card == AC_PQ_CARD_CAVALRY_SCOUTING  ? _ ("Scout with %s")
                                  : card == AC_PQ_CARD_DIFFICULT_TERRAIN ? _ ("Cross with %s")
                                                                         : _ ("March %s"),
                                  ac_unit (world, *unit)->name));
}

static void
plan_at_table (const AcWorld *world, AcAgenda *agenda)
{
  const AcPqTurn *turn = ac_pq_turn (world);
  AcPqNext next = ac_pq_next (world);
  bool has_impetus = turn->acting && turn->impetus > 0;

  if (next == AC_PQ_NEXT_INITIATIVE)
    offer (agenda, &ac_pq_roll_initiative, _ ("Each side rolls a D20, and the higher wins the difference as impetus."));
  else if (next == AC_PQ_NEXT_DRAW)
    offer (agenda, &ac_pq_draw, _ ("Turning a card costs one impetus."));
  else if (next == AC_PQ_NEXT_WILD)
    offer (agenda, &ac_pq_name_wild, _ ("Say which card it stands for."));
  else if (next == AC_PQ_NEXT_ACT)
    offer (agenda, &ac_pq_act, _ ("Each group that acts costs one impetus."));
  else
    offer (agenda, &ac_pq_end_turn,
           turn->tied ? _ ("The initiative is tied, so the turn is over.")
                      : _ ("A deck has run out, so the turn is over."));

  if (has_impetus || (turn->acting && turn->won == 0))
    offer_actions (world, agenda, turn->acting);
  if (next == AC_PQ_NEXT_ACT)
    {
      AcPqCounts left = ac_pq_cards_left (world, turn->acting);

      if (ac_pq_counts_total (&left) > 0)
        offer (agenda, &ac_pq_draw, _ ("Let this card go by."));
    }
  if (next == AC_PQ_NEXT_ACT || next == AC_PQ_NEXT_DRAW)
    offer (agenda, &ac_pq_pass, _ ("Give up the impetus that is left."));
  if (next != AC_PQ_NEXT_END)
    offer (agenda, &ac_pq_run, _ ("Play the rest of the turn by standing orders."));
  if (turn->rolls == 0 || has_impetus)
    ask_for_orders (world, agenda, turn->rolls ? turn->acting : AC_NO_ID);
}

void
ac_pq_plan_turn (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  const AcPqTurn *turn = ac_pq_turn (world);

  if (ac_campaign (world)->finished)
    return;
  ac_agenda_stage (agenda, false, _ ("Orders and cards for turn %d"), ac_campaign (world)->turn);
  if (!turn)
    ask_for_orders (world, agenda, AC_NO_ID);
  else if (turn->prompted && turn->acting)
    ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_adjudicate,
                   _ ("%s has turned %s, which is left to you. Make any change on the map, then settle it."),
                   ac_side_name (world, turn->acting),
                   _ (ac_pq_card_choices[ac_pq_deck (world, turn->acting)->card].label));
  else if (ac_pq_is_held_up (world))
    return;
  else if (!turn->begun)
    {
      offer_beginning (world, agenda);
      ask_for_orders (world, agenda, AC_NO_ID);
    }
  else if (turn->at_table)
    plan_at_table (world, agenda);
  else
    {
      offer (agenda, &ac_pq_run,
             _ ("Groups follow their orders as the cards allow. The turn stops only for a battle or a question."));
      offer (agenda, &ac_pq_card_by_card, _ ("Turn each card yourself, and choose who acts on it."));
      ask_for_orders (world, agenda, AC_NO_ID);
    }
}
