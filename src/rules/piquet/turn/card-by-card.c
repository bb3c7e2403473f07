/* The referee's commands for playing at the table, one card at a time. */
#include "rules/piquet/turn/play.h"

static const AcField no_fields[] = { { NULL } };

static bool
go_card_by_card (AcUmpire *umpire, const void *args, GError **error)
{
  if (ac_pq_turn (umpire->world)->at_table)
    return ac_refuse (error, _ ("The cards are already being turned one by one."));
  ac_pq_edit_turn (umpire->world)->at_table = true;
  ac_log (umpire, N_ ("Playing card by card"));
  return true;
}

const AcCommand ac_pq_card_by_card = { "piquet.card-by-card", N_ ("Play Card by Card"),
                                       AC_RECORD (AcPqTurnArgs, no_fields), go_card_by_card, .deed = true };

static bool
refuse_out_of_step (const AcWorld *world, GError **error)
{
  const AcPqTurn *turn = ac_pq_turn (world);

  if (ac_pq_next (world) == AC_PQ_NEXT_WILD)
    return ac_refuse (error, _ ("Name the wild card first."));
  if (turn->acting && turn->impetus > 0 && ac_pq_next (world) != AC_PQ_NEXT_END)
    return ac_refuse (error, _ ("%s still has impetus to spend or pass."), ac_side_name (world, turn->acting));
  if (ac_pq_next (world) == AC_PQ_NEXT_END)
    return ac_refuse (error, _ ("The turn is over, and must be ended."));
  return ac_refuse (error, _ ("Nobody has any impetus. Roll for initiative."));
}

static bool
roll_initiative (AcUmpire *umpire, const void *args, GError **error)
{
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (!ac_pq_get_ready (&play, error))
    return false;
  if (ac_pq_next (umpire->world) != AC_PQ_NEXT_INITIATIVE)
    return refuse_out_of_step (umpire->world, error);

  AcPqTurn *turn = ac_pq_edit_turn (umpire->world);
  turn->at_table = true;
  ac_pq_play_initiative (&play);
  if (turn->tied)
    ac_log (umpire, N_ ("The initiative is tied"));
  else
    ac_log (umpire, N_ ("%s has the initiative, with %d impetus"), ac_side_name (umpire->world, turn->acting),
            turn->won);
  return true;
}

const AcCommand ac_pq_roll_initiative = { "piquet.roll-initiative", N_ ("Roll for Initiative"),
                                          AC_RECORD (AcPqTurnArgs, no_fields), roll_initiative, .deed = true };

static void
log_card (AcUmpire *umpire, AcId side)
{
  ac_log (umpire, N_ ("%s turns %s"), ac_side_name (umpire->world, side),
          ac_pq_card_label (ac_pq_deck (umpire->world, side)->card));
}

static bool
draw (AcUmpire *umpire, const void *args, GError **error)
{
  const AcWorld *world = umpire->world;
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (!ac_pq_get_ready (&play, error))
    return false;

  AcPqNext next = ac_pq_next (world);
  if (next != AC_PQ_NEXT_DRAW && next != AC_PQ_NEXT_ACT)
    return refuse_out_of_step (world, error);

  AcId side = ac_pq_turn (world)->acting;
  AcPqCounts left = ac_pq_cards_left (world, side);
  if (ac_pq_counts_total (&left) == 0)
    return ac_refuse (error, _ ("The deck of %s has no card left this turn."), ac_side_name (world, side));
  ac_pq_play_draw (&play);
  log_card (umpire, side);
  return true;
}

const AcCommand ac_pq_draw = { "piquet.draw-card", N_ ("Turn a Card"), AC_RECORD (AcPqTurnArgs, no_fields), draw,
                               .deed = true };

static bool
check_in_play (const AcWorld *world, AcPqCard card, GError **error)
{
  return ac_pq_card_is_in_play (ac_pq_options (world), card)
         || ac_refuse (error, _ ("%s is not in play under this campaign’s options."),
                       _ (ac_pq_card_choices[card].label));
}

static const AcField card_fields[] = {
  AC_REF (AcPqTurnArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_CHOICE (AcPqTurnArgs, card, N_ ("Card"), ac_pq_card_choices, AC_REQUIRED),
  AC_BOOL (AcPqTurnArgs, act, N_ ("Groups act as ordered"), .initial = true),
  { NULL },
};

/* A side that does not hold the initiative is taken to be counting its impetus on the table. */
static bool
turn_named_card (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqTurnArgs *args = data;
  AcWorld *world = umpire->world;
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (!ac_pq_check_playable (world, error) || !check_in_play (world, args->card, error))
    return false;

  AcPqTurn *turn = ac_pq_edit_turn (world);
  bool counted = turn->acting == args->side && turn->impetus > 0;
  if (!turn->begun)
    ac_pq_play_dawn (&play);
  if (!counted)
    turn->won = turn->impetus = 0;
  turn->acting = args->side;
  turn->at_table |= !args->act;
  ac_pq_play_card (&play, args->side, args->card);
  log_card (umpire, args->side);
  if (args->act)
    ac_pq_act_as_ordered (&play, args->side, counted);
  return true;
}

const AcCommand ac_pq_turn_card = { "piquet.turn-card", N_ ("Name the Card"), AC_RECORD (AcPqTurnArgs, card_fields),
                                    turn_named_card, .deed = true };

static const AcField act_fields[] = {
  AC_REF (AcPqTurnArgs, unit, N_ ("Only this group"), "unit", .unlisted = true),
  { NULL },
};

static bool
act (AcUmpire *umpire, const void *data, GError **error)
{
  const AcWorld *world = umpire->world;
  const AcPqTurn *turn = ac_pq_turn (world);
  const AcUnit *group = ac_unit (world, ((const AcPqTurnArgs *) data)->unit);
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (group && !ac_pq_can_act_now (world, group->entity.id, error))
    return false;
  if (!turn->acting || (group && group->entity.side != turn->acting))
    return ac_refuse (error, _ ("Only the side with the initiative can act."));
  if (turn->won > 0 && turn->impetus == 0)
    return ac_refuse (error, _ ("%s has no impetus left."), ac_side_name (world, turn->acting));
  if (!group && !ac_pq_has_ordered_action (world, turn->acting))
    return ac_refuse (error, _ ("No group has orders that this card lets it follow."));
  ac_log (umpire, N_ ("%s acts on %s"), group ? group->name : ac_side_name (world, turn->acting),
          ac_pq_card_label (ac_pq_deck (world, turn->acting)->card));
  if (group)
    ac_pq_act_with (&play, group->entity.id);
  else
    ac_pq_act_as_ordered (&play, turn->acting, turn->won > 0);
  return true;
}

const AcCommand ac_pq_act = { "piquet.act", N_ ("Act as Ordered"), AC_RECORD (AcPqTurnArgs, act_fields), act,
                              .deed = true };

static const AcField wild_fields[] = { AC_CHOICE (AcPqTurnArgs, card, N_ ("Play it as"), ac_pq_card_choices),
                                       { NULL } };

static void
suggest_best_wild (const AcWorld *world, void *args)
{
  if (ac_pq_turn (world))
    ((AcPqTurnArgs *) args)->card = ac_pq_best_wild (world, ac_pq_turn (world)->acting);
}

static bool
name_wild (AcUmpire *umpire, const void *data, GError **error)
{
  AcPqCard card = ((const AcPqTurnArgs *) data)->card;
  g_auto (AcPqPlay) play = ac_pq_play_start (umpire, false);

  if (ac_pq_next (umpire->world) != AC_PQ_NEXT_WILD)
    return ac_refuse (error, _ ("No Brilliant Leader is face up."));
  if (card == AC_PQ_CARD_BRILLIANT_LEADER)
    return ac_refuse (error, _ ("A Brilliant Leader must be played as some other card."));
  if (!check_in_play (umpire->world, card, error))
    return false;
  ac_log (umpire, N_ ("%s plays its Brilliant Leader as %s"),
          ac_side_name (umpire->world, ac_pq_turn (umpire->world)->acting), ac_pq_card_label (card));
  ac_pq_play_wild (&play, card);
  return true;
}

const AcCommand ac_pq_name_wild = { "piquet.wild", N_ ("Play the Wild Card"), AC_RECORD (AcPqTurnArgs, wild_fields),
                                    name_wild,     suggest_best_wild,         .deed = true };

static const AcField note_fields[] = {
  AC_TEXT (AcPqTurnArgs, note, N_ ("What the side is told"), .prose = true),
  { NULL },
};

static bool
adjudicate (AcUmpire *umpire, const void *data, GError **error)
{
  const char *note = ((const AcPqTurnArgs *) data)->note;
  AcPqTurn *turn = ac_pq_edit_turn (umpire->world);

  if (!turn->prompted || !turn->acting)
    return ac_refuse (error, _ ("No card is waiting for the umpire."));
  turn->prompted = false;

  const char *card = ac_pq_card_label (ac_pq_deck (umpire->world, turn->acting)->card);
  ac_log (umpire, N_ ("%s for %s: %s"), card, ac_side_name (umpire->world, turn->acting),
          ac_has_text (note) ? note : ac_term (N_ ("nothing comes of it")));
  if (ac_has_text (note))
    ac_tell (umpire, turn->acting, N_ ("%s: %s"), card, note);
  return true;
}

const AcCommand ac_pq_adjudicate = { "piquet.adjudicate", N_ ("Settle the Card"), AC_RECORD (AcPqTurnArgs, note_fields),
                                     adjudicate, .deed = true };

static bool
pass (AcUmpire *umpire, const void *args, GError **error)
{
  AcPqTurn *turn = ac_pq_edit_turn (umpire->world);

  if (!turn->acting || turn->impetus == 0)
    return ac_refuse (error, _ ("Nobody has any impetus to give up."));
  ac_log (umpire, N_ ("%s gives up %d impetus"), ac_side_name (umpire->world, turn->acting), turn->impetus);
  turn->impetus = 0;
  return true;
}

const AcCommand ac_pq_pass = { "piquet.pass", N_ ("Pass"), AC_RECORD (AcPqTurnArgs, no_fields), pass, .deed = true };
