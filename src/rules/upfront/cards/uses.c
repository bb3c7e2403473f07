#include "rules/upfront/cards/uses.h"

#include "base/list-text.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/ground/ground.h"

#define CARD(type) (1U << AC_UF_##type)
#define TERRAIN (2 * CARD (STREAM) - CARD (BRUSH))
#define MOVES (CARD (MOVEMENT) | CARD (FLANK) | CARD (FORD))
#define ANY_NUMBER 99

static const struct
{
  const AcCommand *command;
  unsigned cards;
  const char *without_target; /* If it needs one: the rule, for when there is none. */
  bool discard;
} uses[AC_UF_N_USES] = {
  [AC_UF_USE_ATTACK] = { &ac_uf_attack, CARD (FIRE) },
  [AC_UF_USE_BUY] = { &ac_uf_buy, CARD (FIRE) },
  [AC_UF_USE_MAKE_GOOD] = { &ac_uf_make_good, CARD (FIRE), N_ ("No Sniper’s loss is waiting to be made good.") },
  [AC_UF_USE_MOVE] = { &ac_uf_movement, MOVES, N_ ("No group in play or waiting to enter is in need of moves.") },
  [AC_UF_USE_RUSH] = { &ac_uf_buy, CARD (FORD) },
  [AC_UF_USE_BRING] = { &ac_uf_bring, CARD (FORD), N_ ("No reinforcements that are paid for are on their way.") },
  [AC_UF_USE_HINDER] = { &ac_uf_hinder, CARD (MARSH) | CARD (STREAM) | CARD (WIRE),
                         N_ ("The enemy has no activity under way to delay."), true },
  [AC_UF_USE_PLAN] = { &ac_uf_plan, TERRAIN | CARD (RALLY) },
  [AC_UF_USE_DIG] = { &ac_uf_dig, CARD (CONCEALMENT) | CARD (PILLBOX) },
  [AC_UF_USE_HASTEN] = { &ac_uf_hurry, CARD (CONCEALMENT),
                         N_ ("Nothing under way can come sooner: at least one step must pass.") },
  [AC_UF_USE_PATROL] = { &ac_uf_patrol, CARD (CONCEALMENT) },
  [AC_UF_USE_SUMMON] = { &ac_uf_summon, CARD (HERO) | CARD (PILLBOX) },
  [AC_UF_USE_CALL] = { &ac_uf_call, CARD (RADIO) | CARD (SMOKE) },
  [AC_UF_USE_BREEZE] = { &ac_uf_answer, CARD (BREEZE), N_ ("A Breeze is played only against a Radio or Smoke card.") },
  [AC_UF_USE_RALLY_ALL] = { &ac_uf_rally_all, CARD (RALLY_ALL) },
  [AC_UF_USE_SNIPE] = { &ac_uf_snipe, CARD (SNIPER), NULL, true },
  [AC_UF_USE_DISCARD] = { &ac_uf_discard, ~0U, NULL, true },
};

const AcCommand *
ac_uf_use_command (AcUfUse use)
{
  return uses[use].command;
}

AcUfUse
ac_uf_command_use (const AcCommand *command)
{
  AcUfUse use = 0;

  while (use < AC_UF_N_USES && uses[use].command != command)
    use++;
  return use;
}

char *
ac_uf_use_text (AcUfUse use, AcUfFace face)
{
  int value = abs (face.value);

  switch (use)
    {
    case AC_UF_USE_ATTACK:
      return g_strdup_printf (_ ("Attack with up to %d"), value);
    case AC_UF_USE_BUY:
      return g_strdup_printf (_ ("Spend %d CPP"), value);
    case AC_UF_USE_MAKE_GOOD:
      return g_strdup (_ ("Make good a loss"));
    case AC_UF_USE_MOVE:
      return g_strdup (face.type == AC_UF_FLANK ? _ ("Four moves at 1 a hex") : _ ("Four moves for a group"));
    case AC_UF_USE_RUSH:
      return g_strdup (_ ("Buy with no delay"));
    case AC_UF_USE_BRING:
      return g_strdup (_ ("Bring an arrival on now"));
    case AC_UF_USE_HINDER:
      return g_strdup_printf (_ ("Delay the enemy %dd6"), ac_uf_delay_dice (ac_uf_obstacle (face.type)));
    case AC_UF_USE_PLAN:
      return value ? g_strdup_printf (_ ("%dd6 planning points"), value) : g_strdup (_ ("Play for no points"));
    case AC_UF_USE_DIG:
      return face.type == AC_UF_PILLBOX ? g_strdup (_ ("2d6 × 5 FPP"))
                                        : g_strdup_printf (_ ("Dig in for %dd6 FPP"), value);
    case AC_UF_USE_HASTEN:
      return g_strdup_printf (ngettext ("Hasten by %d step", "Hasten by %d steps", value), value);
    case AC_UF_USE_PATROL:
      return g_strdup_printf (_ ("Send %d patrols"), value + 1);
    case AC_UF_USE_SUMMON:
      return g_strdup (face.type == AC_UF_HERO ? _ ("Three squads, at once") : _ ("Engineers, at once"));
    case AC_UF_USE_CALL:
      return g_strdup (face.type == AC_UF_SMOKE ? _ ("Smoke on a hex in sight") : _ ("Harass a hex in sight"));
    case AC_UF_USE_BREEZE:
      return g_strdup (_ ("Cancel Radio or Smoke"));
    case AC_UF_USE_RALLY_ALL:
      return g_strdup (_ ("+1 ELR for 24 hours"));
    case AC_UF_USE_SNIPE:
      return g_strdup (_ ("Hit reinforcements"));
    default:
      return g_strdup (_ ("Discard"));
    }
}

bool
ac_uf_has_use (AcUfType type, AcUfUse use)
{
  return uses[use].cards >> type & 1;
}

AcId
ac_uf_side_to_play (const AcWorld *world)
{
  int step = ac_uf_step (world);
  AcId attacker = ac_uf_attacker (world);
  AcId defender = ac_uf_enemy (world, attacker);

  if (!ac_uf_table (world)->dealt || !ac_uf_is_card_step (step) || ac_campaign (world)->finished
      || ac_uf_battle_is_on (world))
    return AC_NO_ID;
  return ac_uf_hand (world, attacker)->played_step < step   ? attacker
         : ac_uf_hand (world, defender)->played_step < step ? defender
                                                            : AC_NO_ID;
}

bool
ac_uf_check_turn (const AcWorld *world, AcId side, GError **error)
{
  AcId playing = ac_uf_side_to_play (world);

  if (playing == side)
    return true;
  if (ac_campaign (world)->finished)
    return ac_refuse (error, _ ("The campaign is over."));
  if (!ac_uf_table (world)->dealt)
    return ac_refuse (error, _ ("The cards have not been dealt."));
  if (ac_uf_battle_is_on (world))
    return ac_refuse (error, _ ("During a battle only Radio, Smoke and Breeze cards are played."));
  return playing ? ac_refuse (error, _ ("It is the card turn of %s."), ac_side_name (world, playing))
                 : ac_refuse (error, _ ("Cards are played once an hour, and this hour’s turns are over."));
}

bool
ac_uf_check_actor (const AcUmpire *umpire, AcId side, GError **error)
{
  return !umpire->actor || umpire->actor == side || ac_refuse (error, _ ("A side can play only its own cards."));
}

static bool
is_attacking (const AcWorld *world, AcId unit)
{
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    AC_EACH (AcId, group, activity->groups)
      if (activity->type == AC_UF_ATTACK && *group == unit)
        return true;
  return false;
}

static bool
suits_group (const AcWorld *world, AcUfUse use, const AcUfGroup *group)
{
  if (use == AC_UF_USE_ATTACK)
    return group->stage == AC_UF_IN_PLAY && !is_attacking (world, group->unit);
  return use == AC_UF_USE_MOVE && group->moves == 0;
}

static bool
suits_own_activity (AcUfUse use, const AcUfActivity *activity, int step)
{
  AcUfHastenFacts least = { step - activity->started, activity->due - step, 1 };

  return use == AC_UF_USE_MAKE_GOOD ? activity->sniped
         : use == AC_UF_USE_BRING   ? activity->type == AC_UF_REINFORCEMENT && !activity->sniped
                                    : use == AC_UF_USE_HASTEN && ac_uf_hastened (least) < least.remaining;
}

GArray *
ac_uf_targets (const AcWorld *world, AcId side, AcUfUse use)
{
  GArray *targets = ac_array_new (sizeof (AcId), NULL);

  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    if (group->entity.side == side && suits_group (world, use, group))
      g_array_append_val (targets, group->unit);
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (activity->entity.side == side ? suits_own_activity (use, activity, ac_uf_step (world))
                                      : use == AC_UF_USE_HINDER)
      g_array_prepend_val (targets, activity->entity.id);
  AC_EACH_ENTITY (AcEntity, call, world, &ac_uf_call_kind)
    if (use == AC_UF_USE_BREEZE && call->side != side)
      g_array_append_val (targets, call->id);
  return targets;
}

bool
ac_uf_is_target (const AcWorld *world, AcId side, AcUfUse use, AcId id)
{
  g_autoptr (GArray) targets = ac_uf_targets (world, side, use);

  return ac_ids_hold (targets, id);
}

AcId
ac_uf_first_target (const AcWorld *world, AcId side, AcUfUse use)
{
  g_autoptr (GArray) targets = ac_uf_targets (world, side, use);

  return targets->len ? g_array_index (targets, AcId, 0) : AC_NO_ID;
}

typedef struct
{
  int plays, discards, cowers;
} Tally;

/* The turn's counts as they would be after this use. */
static Tally
tally_after (const AcUfHand *hand, const AcUfHabits *habits, AcUfFace face, AcUfUse use)
{
  Tally tally = { hand->plays, hand->discards, hand->cowers };
  bool cower = ac_uf_is_cower (face.type);

  tally.cowers += cower;
  if (uses[use].discard)
    tally.discards +=
        !(cower && habits->cowers == AC_UF_COWERS_ALWAYS) && !(face.type == AC_UF_SNIPER && habits->free_snipers);
  else
    tally.plays += !(habits->free_moves && (use == AC_UF_USE_MOVE || ac_uf_is_terrain (face.type)))
                   && !(habits->free_rally && face.type == AC_UF_RALLY && face.value == 1);
  return tally;
}

char *
ac_uf_discard_rule_message (const AcUfHabits *habits)
{
  if (habits->busy_discards == 0 || habits->most_plays == 0)
    return habits->idle_discards >= ANY_NUMBER
               ? ac_message (N_ ("Any number of discards, but only in a turn with no play"))
               : ac_message_count (AC_PLURAL ("%d discard, and only in a turn with no play",
                                              "%d discards, and only in a turn with no play"),
                                   habits->idle_discards);
  if (habits->most_plays < ANY_NUMBER)
    return ac_message (N_ ("Discards: %d with no play, %d after no more than %d played"), habits->idle_discards,
                       habits->busy_discards, habits->most_plays);
  if (habits->busy_discards == habits->idle_discards)
    return ac_message_count (AC_PLURAL ("%d discard a turn", "%d discards a turn"), habits->idle_discards);
  return ac_message (N_ ("Discards: %d with no play, otherwise %d"), habits->idle_discards, habits->busy_discards);
}

/* Nothing is drawn until the turn ends, so it does not matter whether the plays or the discards come first. */
static bool
check_tally (const AcUfHabits *habits, Tally tally, GError **error)
{
  int allowed = tally.plays == 0                    ? habits->idle_discards
                : tally.plays <= habits->most_plays ? habits->busy_discards
                                                    : 0;

  if (habits->cowers == AC_UF_COWERS_IDLE && tally.cowers > 0 && tally.plays > 0)
    return ac_refuse (error, _ ("These troops discard a Cower only in a turn with no play."));
  if (tally.discards <= allowed)
    return true;

  g_autofree char *rule = ac_message_render_take (ac_uf_discard_rule_message (habits));
  return ac_refuse (error, _ ("That would break this hand’s limit. %s."), rule);
}

static bool
is_out_of_turn (const AcWorld *world, AcUfUse use)
{
  return !ac_campaign (world)->finished
         && (use == AC_UF_USE_BREEZE || (use == AC_UF_USE_CALL && ac_uf_battle_is_on (world)));
}

static bool
check_card (const AcWorld *world, AcId side, int card, AcUfUse use, GError **error)
{
  if (card == 0)
    return ac_refuse (error, _ ("The hand holds no card for “%s”."), _ (uses[use].command->title));
  if (ac_uf_place_of (ac_uf_hand (world, side)->cards, card) < 0)
    return ac_refuse (error, _ ("Card %d is not in that hand."), card);

  AcUfFace face = ac_uf_face (world, side, card);
  if (ac_uf_has_use (face.type, use))
    return true;

  g_autofree char *name = ac_message_render_take (ac_uf_face_message (face));
  g_autoptr (GString) open = g_string_new (NULL);
  for (AcUfUse each = 0; each < AC_UF_N_USES; each++)
    if (ac_uf_has_use (face.type, each))
      {
        g_autofree char *text = ac_uf_use_text (each, face);
        ac_list_add (open, "; ", "%s", text);
      }
  return ac_refuse (error, _ ("%s cannot be used for that. Its uses are: %s."), name, open->str);
}

bool
ac_uf_may_use (const AcWorld *world, AcId side, int card, AcUfUse use, GError **error)
{
  bool out_of_turn = is_out_of_turn (world, use);

  if ((!out_of_turn && !ac_uf_check_turn (world, side, error)) || !check_card (world, side, card, use, error))
    return false;
  if (uses[use].without_target && !ac_uf_first_target (world, side, use))
    return ac_refuse (error, "%s", _ (uses[use].without_target));
  if (use == AC_UF_USE_RUSH && !ac_uf_card_for (world, side, AC_UF_USE_BUY))
    return ac_refuse (error, _ ("A Ford rushes a purchase only together with a Fire card."));
  if (out_of_turn)
    return true;

  const AcUfHabits *habits = ac_uf_habits (world, side);
  return check_tally (habits, tally_after (ac_uf_hand (world, side), habits, ac_uf_face (world, side, card), use),
                      error);
}

int
ac_uf_card_for (const AcWorld *world, AcId side, AcUfUse use)
{
  AC_EACH (int, card, ac_uf_hand (world, side)->cards)
    if (ac_uf_has_use (ac_uf_face (world, side, *card).type, use))
      return *card;
  return 0;
}

AcUfFace
ac_uf_suggest_card (const AcWorld *world, AcUfPlay *play, AcUfUse use)
{
  if (!play->card)
    play->card = ac_uf_card_for (world, play->side, use);
  return ac_uf_face (world, play->side, play->card);
}

void
ac_uf_suggest_activity (const AcWorld *world, AcUfPlay *play, AcUfUse use)
{
  ac_uf_suggest_card (world, play, use);
  play->activity = ac_uf_first_target (world, play->side, use);
}

bool
ac_uf_spend (AcUmpire *umpire, AcId side, int card, AcUfUse use, AcUfFace *face, GError **error)
{
  AcWorld *world = umpire->world;

  if (!ac_uf_check_actor (umpire, side, error) || !ac_uf_may_use (world, side, card, use, error))
    return false;
  *face = ac_uf_face (world, side, card);
  if (!is_out_of_turn (world, use))
    {
      AcUfHand *hand = ac_uf_edit_hand (world, side);
      Tally tally = tally_after (hand, ac_uf_habits (world, side), *face, use);

      hand->plays = tally.plays;
      hand->discards = tally.discards;
      hand->cowers = tally.cowers;
    }
  ac_uf_lay_down (world, side, card);
  return true;
}

void
ac_uf_take_report (AcUmpire *umpire, AcId side, AcUfFace face, char *message)
{
  g_autofree char *name = ac_uf_face_message (face);

  ac_tell (umpire, side, N_ ("%s: %s"), name, message);
  ac_log (umpire, N_ ("%s, %s: %s"), ac_side_name (umpire->world, side), name, message);
  g_free (message);
}
