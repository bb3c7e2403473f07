/* The cards that are aimed at the enemy, and the Breeze that answers two of them. */
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/board.h"
#include "rules/upfront/ground/ground.h"

static const AcField hinder_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_REF (AcUfPlay, activity, N_ ("Enemy activity"), "upfront.activity"),
  { NULL },
};

static void
suggest_hindering (const AcWorld *world, void *play)
{
  ac_uf_suggest_activity (world, play, AC_UF_USE_HINDER);
}

static bool
hinder (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  AcUfNumber steps;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_HINDER, &face, error))
    return false;
  if (!ac_uf_is_target (world, play->side, AC_UF_USE_HINDER, play->activity))
    return ac_refuse (error, _ ("The card is discarded onto one of the enemy’s activities."));
  if (!ac_uf_is_truth (world))
    {
      ac_uf_report (umpire, play->side, face, N_ ("Discarded onto the enemy"));
      return true;
    }

  AcUfActivity *activity = ac_world_edit (world, ac_uf_activity (world, play->activity));
  AcUfDelayFacts facts = { ac_uf_obstacle (face.type) };
  g_autofree char *what = ac_uf_activity_message (world, activity);

  ac_rule (umpire, &ac_uf_delay_ruling, (AcAbout){ play->side, .beat = play->card }, &facts, &steps);
  activity->due += steps.number;
  ac_uf_report (umpire, play->side, face, N_ ("Enemy activity %s is delayed by %d minutes"), activity->name,
                steps.number * AC_UF_STEP_MINUTES);
  ac_tell (umpire, activity->entity.side, N_ ("Enemy %s: %s is put back to %s"),
           ac_choice_term (ac_uf_type_choices, face.type), what,
           ac_clock (ac_uf_step_time (world, activity->due)).text);
  return true;
}

const AcCommand ac_uf_hinder = { "upfront.hinder", N_ ("Delay the Enemy"), AC_RECORD (AcUfPlay, hinder_fields),
                                 hinder,           suggest_hindering,      AC_UF_BY_POST };

static const AcField snipe_fields[] = { AC_UF_PLAY_FIELDS, { NULL } };

static void
suggest_sniping (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_SNIPE);
}

/* Gives a message. */
static char *
take_hit (AcUmpire *umpire, AcId id, AcUfSniperEffect effect)
{
  AcUfActivity *activity = ac_world_edit (umpire->world, ac_uf_activity (umpire->world, id));
  g_autofree char *what = ac_uf_activity_message (umpire->world, activity);
  int loss = MIN (activity->cpp, ac_uf_sniper_loss (effect));

  if (effect == AC_UF_NO_EFFECT)
    {
      ac_uf_group_deplete (umpire, ac_uf_activity_group (activity));
      return ac_message (N_ ("%s will be depleted"), what);
    }
  activity->cpp -= loss;
  activity->sniped |= loss > 0;
  return ac_message (N_ ("%s loses %d CPP, which a Fire card can make good until the end of the next card turn"), what,
                     loss);
}

/* The side that fires is not told what it hit, since that would say what the enemy's activities are. */
static bool
snipe (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcId enemy = ac_uf_enemy (umpire->world, play->side);
  g_autoptr (GArray) targets = ac_array_new (sizeof (AcId), NULL);
  g_autofree char *outcome = NULL;
  AcUfFace face;
  AcUfShot shot;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_SNIPE, &face, error))
    return false;
  ac_uf_report (umpire, play->side, face, N_ ("Discarded onto the enemy"));
  if (!ac_uf_is_truth (umpire->world))
    return true;
  AC_EACH_ENTITY (AcUfActivity, activity, umpire->world, &ac_uf_activity_kind)
    if (activity->entity.side == enemy && activity->type == AC_UF_REINFORCEMENT)
      g_array_append_val (targets, activity->entity.id);
  if (targets->len > 0)
    {
      ac_rule (umpire, &ac_uf_sniper_ruling, (AcAbout){ play->side, .beat = play->card },
               &(AcUfNumber){ (int) targets->len }, &shot);
      outcome =
          take_hit (umpire, g_array_index (targets, AcId, CLAMP (shot.target, 1, (int) targets->len) - 1), shot.effect);
    }
  else
    outcome = ac_message (N_ ("No reinforcements were on their way"));
  ac_tell (umpire, enemy, N_ ("Enemy Sniper: %s"), outcome);
  ac_detail (umpire, "%s", outcome);
  return true;
}

const AcCommand ac_uf_snipe = {
  "upfront.snipe", N_ ("Snipe at Reinforcements"), AC_RECORD (AcUfPlay, snipe_fields), snipe, suggest_sniping,
  AC_UF_BY_POST
};

static const AcField call_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_POINT (AcUfPlay, at, N_ ("Target hex")),
  AC_TEXT (AcUfPlay, hex, N_ ("Or this hex"), .help = N_ ("By its name, such as K5")),
  AC_TEXT (AcUfPlay, text, N_ ("Battery"), .help = N_ ("For a Radio, as rolled on the DYO OBA chart")),
  { NULL },
};

static void
suggest_call (const AcWorld *world, void *data)
{
  AcUfPlay *play = data;

  ac_uf_suggest_card (world, play, AC_UF_USE_CALL);
  if (!ac_has_text (play->hex))
    play->at = ac_uf_suggest_target (world, play->side);
}

static const char *
call_term (const AcUfCall *call)
{
  return ac_choice_term (ac_uf_type_choices, call->smoke ? AC_UF_SMOKE : AC_UF_RADIO);
}

static bool
read_target (const AcWorld *world, const AcUfPlay *play, AcPoint *at, GError **error)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  g_autoptr (GArray) named = ac_uf_hexes_read (board, NULL, play->hex, error);

  if (!named)
    return false;
  *at = named->len ? ac_uf_hex_centre (board, g_array_index (named, AcCell, 0)) : play->at;
  if (named->len > 1 || !ac_point_is_set (*at))
    return ac_refuse (error, _ ("Pick a target hex that one of the side’s groups can see."));
  return ac_uf_check_target (world, play->side, *at, error);
}

/* The enemy is always asked, whatever it holds, so that the asking says nothing. */
static bool
call_for_fire (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  AcUfFace face;
  AcPoint at = AC_NOWHERE;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_CALL, &face, error)
      || !read_target (world, play, &at, error))
    return false;

  AcUfCall *call = ac_world_create (world, &ac_uf_call_kind, play->side);
  g_autofree char *where = ac_uf_ground_whereabouts (world, at);
  call->entity.map = ac_campaign (world)->entity.map;
  call->smoke = face.type == AC_UF_SMOKE;
  call->at = at;
  ac_take_text (&call->name, ac_uf_take_number (world));
  ac_set_text (&call->text, play->text);
  ac_uf_report (umpire, play->side, face, N_ ("Called on %s. The enemy may answer"), where);
  ac_tell (umpire, ac_uf_enemy (world, play->side), N_ ("The enemy has played a %s card"), call_term (call));
  return true;
}

const AcCommand ac_uf_call = { "upfront.call", N_ ("Call for Fire"), AC_RECORD (AcUfPlay, call_fields),
                               call_for_fire,  suggest_call,         AC_UF_BY_POST };

static const AcField answer_fields[] = {
  AC_UF_SIDE_FIELD,
  AC_REF (AcUfPlay, call, N_ ("The enemy’s card"), "upfront.call", AC_REQUIRED, .unlisted = true),
  AC_BOOL (AcUfPlay, breeze, N_ ("Play a Breeze")),
  { NULL },
};

static bool
answer (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  const AcUfCall *call = ac_world_get (world, &ac_uf_call_kind, play->call);
  int card = ac_uf_card_for (world, play->side, AC_UF_USE_BREEZE);
  AcUfFace face;

  if (!ac_uf_check_actor (umpire, play->side, error))
    return false;
  if (call->entity.side == play->side)
    return ac_refuse (error, _ ("It is for the enemy to answer that card."));
  if (play->breeze && !card)
    return ac_refuse (error, _ ("The hand holds no Breeze."));
  if (play->breeze)
    {
      if (!ac_uf_spend (umpire, play->side, card, AC_UF_USE_BREEZE, &face, error))
        return false;
      ac_uf_report (umpire, play->side, face, N_ ("The enemy’s %s is cancelled"), call_term (call));
      ac_tell (umpire, call->entity.side, N_ ("An enemy Breeze cancels your %s"), call_term (call));
    }
  else
    {
      if (ac_uf_is_truth (world))
        ac_uf_fire_mission (umpire, call->entity.side, call->smoke, call->at, call->text);
      ac_log (umpire, N_ ("The %s of %s takes effect"), call_term (call), ac_side_name (world, call->entity.side));
    }
  ac_world_delete (world, play->call);
  return true;
}

const AcCommand ac_uf_answer = { "upfront.answer", N_ ("Answer"),   AC_RECORD (AcUfPlay, answer_fields),
                                 answer,           .by_side = true, .by_post = true };
