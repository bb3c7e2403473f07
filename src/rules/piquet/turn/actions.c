/* What a group can do on a card, for one impetus: march, cross, bridge or scout. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/intelligence/intelligence.h"
#include "rules/piquet/turn/march.h"
#include "rules/piquet/turn/play.h"
#include "rules/piquet/weather/weather.h"

GArray *
ac_pq_groups_of (const AcWorld *world, AcId side)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (AcId));

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == side && ac_unit_is_on_map (world, unit))
      g_array_append_val (groups, unit->entity.id);
  return groups;
}

static bool
can_march (const AcWorld *world, const AcUnit *group, const AcPqOrder *order, AcPqCard card, GError **error)
{
  bool fords = card == AC_PQ_CARD_DIFFICULT_TERRAIN;

  if (!ac_point_is_set (ac_pq_order_objective (order)))
    return ac_refuse (error, _ ("%s has no route. Give it orders first."), group->name);

  AcPqCard own = fords ? card : ac_pq_move_card_of (world, group->entity.id);
  if (card != own)
    return ac_refuse (error, _ ("%s moves with its slowest arm, on %s."), group->name,
                      _ (ac_pq_card_choices[own].label));
  if (order->questions)
    return ac_refuse (error, _ ("%s questions its orders, and waits for an Officer Check."), group->name);
  if (order->halted_turn == ac_campaign (world)->turn)
    return ac_refuse (error, _ ("A Staff Error has halted %s for the rest of the turn."), group->name);

  g_autoptr (GArray) path = ac_pq_order_path (world, group->entity.id);
  if (!path)
    return ac_refuse (error, _ ("No road now leads %s to its objective."), group->name);

  bool at_river = ac_pq_river_ahead (world, path, NULL);
  if (at_river && ac_pq_rivers (world) == AC_PQ_RIVERS_FLOODED)
    {
      g_autofree char *reason = ac_message_render (ac_pq_rivers_reason (world));
      return ac_refuse (error, _ ("%s cannot cross. %s."), group->name, reason);
    }
  if (at_river != fords)
    return ac_refuse (error,
                      fords ? _ ("%s is not waiting at a river.")
                            : _ ("%s is halted at a river, and crosses on Move in Difficult Terrain."),
                      group->name);
  return order->force || !ac_pq_must_rest (world, group->entity.id)
         || ac_refuse (error, _ ("%s must rest in this weather, unless it is ordered to march without."), group->name);
}

static bool
can_bridge (const AcWorld *world, const AcUnit *group, GError **error)
{
  if (!ac_pq_muster (world, group->entity.id).sappers)
    return ac_refuse (error, _ ("%s has no sappers."), group->name);

  g_autoptr (GArray) path = ac_pq_order_path (world, group->entity.id);
  return (path && ac_pq_river_ahead (world, path, NULL))
         || ac_refuse (error, _ ("%s is not at the bank of a river that its route must ford."), group->name);
}

/* Whether a group could act on a card if its side turned it; and if not, why. */
static bool
can_act (const AcWorld *world, AcId unit, AcPqCard card, GError **error)
{
  const AcUnit *group = ac_unit (world, unit);

  if (!group || !ac_unit_is_on_map (world, group))
    return ac_refuse (error, _ ("Only a group on the map can act."));
  if (!ac_pq_is_move_card (card) && card != AC_PQ_CARD_SAPPER_TASK && card != AC_PQ_CARD_CAVALRY_SCOUTING)
    return ac_refuse (error, _ ("%s gives a group nothing to do."), _ (ac_pq_card_choices[card].label));
  if (ac_pq_group_is_engaged (world, unit))
    return ac_refuse (error, _ ("%s is in a battle."), group->name);
  if (card == AC_PQ_CARD_SAPPER_TASK)
    return can_bridge (world, group, error);
  if (card == AC_PQ_CARD_CAVALRY_SCOUTING)
    return ac_pq_can_scout (world, unit, error);
  return can_march (world, group, ac_pq_order (world, unit), card, error);
}

static bool
has_acted (const AcPqDeck *deck, AcId unit)
{
  return ac_ids_hold (deck->acted, unit);
}

bool
ac_pq_can_act_now (const AcWorld *world, AcId unit, GError **error)
{
  const AcUnit *group = ac_unit (world, unit);
  const AcPqDeck *deck = ac_pq_deck (world, group->entity.side);

  if (has_acted (deck, unit))
    return ac_refuse (error, _ ("%s has already acted on this card."), group->name);
  if (!deck->showing)
    return ac_refuse (error, _ ("%s has no card face up."), ac_side_name (world, group->entity.side));
  return can_act (world, unit, deck->card, error)
         && (!deck->spent || ac_refuse (error, _ ("%s has let this card go by."), group->name));
}

/* Whether a group that can act would do so unasked. */
static bool
is_ordered_to (const AcWorld *world, AcId unit, AcPqCard card)
{
  const AcPqOrder *order = ac_pq_order (world, unit);

  return !order
         || (card == AC_PQ_CARD_SAPPER_TASK ? order->bridges : card != AC_PQ_CARD_CAVALRY_SCOUTING || order->scouts);
}

/* The group that has waited longest goes first, so that short impetus does not always leave the same one behind. */
static AcId
next_to_act (const AcWorld *world, AcId side)
{
  const AcPqDeck *deck = ac_pq_deck (world, side);
  g_autoptr (GArray) groups = deck->showing && !deck->spent ? ac_pq_groups_of (world, side) : NULL;
  gint64 least = G_MAXINT64;
  AcId next = AC_NO_ID;

  AC_EACH (AcId, unit, groups)
    {
      const AcPqOrder *order = ac_pq_order (world, *unit);
      gint64 lateness = order ? ((gint64) order->moved_turn << 32) + order->moves : 0;

      if (lateness < least && is_ordered_to (world, *unit, deck->card) && ac_pq_can_act_now (world, *unit, NULL))
        {
          least = lateness;
          next = *unit;
        }
    }
  return next;
}

bool
ac_pq_has_ordered_action (const AcWorld *world, AcId side)
{
  return next_to_act (world, side) != AC_NO_ID;
}

AcPqCard
ac_pq_best_wild (const AcWorld *world, AcId side)
{
  static const AcPqCard useful[] = {
    AC_PQ_CARD_SAPPER_TASK,   AC_PQ_CARD_DIFFICULT_TERRAIN, AC_PQ_CARD_OFFICER_CHECK,
    AC_PQ_CARD_INFANTRY_MOVE, AC_PQ_CARD_CAVALRY_MOVE,      AC_PQ_CARD_ARTILLERY_MOVE
  };
  g_autoptr (GArray) groups = ac_pq_groups_of (world, side);
  AcPqCard best = AC_PQ_CARD_DRESS_LINE;
  int most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (useful); i++)
    {
      int helped = 0;

      AC_EACH (AcId, unit, groups)
        if (useful[i] == AC_PQ_CARD_OFFICER_CHECK)
          helped += ac_pq_order (world, *unit) && ac_pq_order (world, *unit)->questions;
        else
          helped += is_ordered_to (world, *unit, useful[i]) && can_act (world, *unit, useful[i], NULL);
      best = helped > most ? useful[i] : best;
      most = MAX (most, helped);
    }
  return best;
}

static void
tell_stop (AcPqPlay *play, AcId unit, const AcPqMarch *march)
{
  const AcWorld *world = play->umpire->world;
  g_autofree char *where = ac_pq_whereabouts (world, ac_unit (world, unit)->at);
  g_autofree char *ending = march->stop == AC_PQ_ARRIVED    ? ac_message (N_ ("reaches %s"), where)
                            : march->stop == AC_PQ_AT_RIVER ? ac_message (N_ ("halts at a river with no bridge"))
                                                            : ac_message (N_ ("meets the enemy"));

  ac_pq_tell_march (play, unit, ending);
}

static void
march_on_card (AcPqPlay *play, AcPqDeck *deck, AcId unit)
{
  AcUmpire *umpire = play->umpire;
  AcWorld *world = umpire->world;
  bool fords = deck->card == AC_PQ_CARD_DIFFICULT_TERRAIN;
  double allowed = ac_pq_move_length (world, unit) * (deck->heroic ? 2 : 1);

  if (!ac_pq_march_anyway (umpire, unit))
    return;

  AcPqOrder *order = ac_pq_edit_order (world, unit);
  const char *name = ((const AcUnit *) ac_world_edit (world, ac_unit (world, unit)))->name;
  if (deck->heroic)
    ac_pq_report (umpire, unit, N_ ("A Heroic Moment doubles the move of %s"), name);
  if (fords)
    ac_pq_report (umpire, unit, N_ ("%s fords the river"), name);
  deck->heroic = false;
  order->moves = order->moved_turn == ac_campaign (world)->turn ? order->moves + 1 : 1;
  order->moved_turn = ac_campaign (world)->turn;

  AcPqMarch march = ac_pq_march (umpire, unit, order->slowly ? allowed / 2 : allowed, fords);
  if (ac_point_is_set (march.strayed_at))
    {
      g_autofree char *where = ac_pq_whereabouts (world, march.strayed_at);
      ac_pq_report (umpire, unit, N_ ("%s takes the wrong road at %s"), name, where);
    }
  ac_pq_note_march (play, unit, march.metres);
  if (march.stop != AC_PQ_STILL_MARCHING)
    tell_stop (play, unit, &march);
  AC_PQ_TELL_CHAPTERS (marched, umpire, unit, march.metres, allowed);
  if (march.stop != AC_PQ_IN_CONTACT || ac_pq_group_is_engaged (world, march.enemy))
    return;
  ac_pq_tell_tallies (play);
  ac_pq_battle_open (umpire, unit, march.enemy);
}

static void
lay_bridge (AcUmpire *umpire, AcId unit)
{
  const AcUnit *group = ac_unit (umpire->world, unit);
  g_autoptr (GArray) path = ac_pq_order_path (umpire->world, unit);
  AcPoint crossing;

  ac_pq_river_ahead (umpire->world, path, &crossing);

  g_autofree char *where = ac_pq_whereabouts (umpire->world, crossing);
  ac_pq_pontoon_lay (umpire, group->entity.side, crossing);
  ac_pq_report (umpire, unit, N_ ("The sappers of %s lay a pontoon bridge at %s"), group->name, where);
}

void
ac_pq_act_with (AcPqPlay *play, AcId unit)
{
  AcWorld *world = play->umpire->world;
  AcId side = ac_unit (world, unit)->entity.side;
  AcPqDeck *deck = ac_pq_edit_deck (world, side);

  g_array_append_val (deck->acted, unit);
  ac_pq_spend_impetus (world, side);
  if (deck->card == AC_PQ_CARD_SAPPER_TASK)
    lay_bridge (play->umpire, unit);
  else if (deck->card == AC_PQ_CARD_CAVALRY_SCOUTING)
    ac_pq_scout (play->umpire, unit);
  else
    march_on_card (play, deck, unit);
}

void
ac_pq_act_as_ordered (AcPqPlay *play, AcId side, bool counted)
{
  const AcWorld *world = play->umpire->world;
  bool held_before = ac_pq_is_held_up (world);

  for (AcId unit = next_to_act (world, side); unit; unit = next_to_act (world, side))
    {
      if ((counted && ac_pq_turn (world)->impetus == 0) || (!held_before && ac_pq_is_held_up (world)))
        return;
      ac_pq_act_with (play, unit);
    }
  if (ac_pq_is_move_card (ac_pq_deck (world, side)->card))
    ac_pq_close_card (play->umpire, side);
}

static bool
is_at_river (const AcWorld *world, AcId unit)
{
  g_autoptr (GArray) path = ac_pq_order_path (world, unit);

  return path && ac_pq_river_ahead (world, path, NULL);
}

void
ac_pq_close_card (AcUmpire *umpire, AcId side)
{
  const AcWorld *world = umpire->world;
  AcPqDeck *deck = ac_pq_edit_deck (umpire->world, side);
  bool moves = deck->showing && !deck->spent && ac_pq_is_move_card (deck->card);
  g_autoptr (GArray) groups = moves ? ac_pq_groups_of (world, side) : NULL;

  deck->spent = true;
  AC_EACH (AcId, unit, groups)
    {
      if (has_acted (deck, *unit))
        continue;

      bool waits = deck->card == AC_PQ_CARD_DIFFICULT_TERRAIN && is_at_river (world, *unit);
      if (waits && ac_pq_rivers (world) == AC_PQ_RIVERS_FLOODED)
        ac_pq_report (umpire, *unit, N_ ("%s cannot cross. %s"), ac_unit (world, *unit)->name,
                      ac_pq_rivers_reason (world));
      if (waits || deck->card == ac_pq_move_card_of (world, *unit))
        ac_pq_sit_out (umpire, *unit);
    }
}

void
ac_pq_count_regrouping (AcUmpire *umpire, AcId from, AcId to)
{
  AcId side = ac_unit (umpire->world, from)->entity.side;
  const AcPqDeck *deck = ac_pq_deck (umpire->world, side);

  if (ac_pq_card_is_open (umpire->world, side, AC_PQ_CARD_DEPLOYMENT))
    ac_pq_spend_impetus (umpire->world, side);
  if (deck && has_acted (deck, from) && !has_acted (deck, to))
    g_array_append_val (ac_pq_edit_deck (umpire->world, side)->acted, to);
}
