/* The cards that a side plays for its own good, other than Fire. */
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

static const AcField card_fields[] = { AC_UF_PLAY_FIELDS, { NULL } };

static AcAbout
about (const AcUfPlay *play)
{
  return (AcAbout){ play->side, .beat = play->card };
}

/* In a draft, says that the rest is left to the referee's campaign. */
static bool
is_left_to_referee (AcUmpire *umpire, const AcUfPlay *play, AcUfFace face)
{
  if (!ac_uf_is_truth (umpire->world))
    ac_uf_report (umpire, play->side, face, N_ ("The referee will say what comes of it"));
  return !ac_uf_is_truth (umpire->world);
}

static const AcField movement_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_REF (AcUfPlay, unit, N_ ("Group"), "unit", .help = N_ ("With none, the latest reinforcements")),
  { NULL },
};

/* Of those that have no card, one that is waiting comes before the latest on order. */
static AcId
reinforcement_to_move (const AcWorld *world, AcId side)
{
  g_autoptr (GArray) groups = ac_uf_targets (world, side, AC_UF_USE_MOVE);
  AcId latest = AC_NO_ID;

  AC_EACH (AcId, group, groups)
    if (ac_uf_group (world, *group)->stage == AC_UF_WAITING)
      return *group;
    else if (ac_uf_group (world, *group)->stage == AC_UF_ON_ORDER)
      latest = *group;
  return latest;
}

/* A draft makes no group, so what the same letter has bought is an arrival that names none. */
static bool
has_unnamed_arrival (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (activity->entity.side == side && activity->type == AC_UF_REINFORCEMENT && !ac_uf_activity_group (activity))
      return !ac_uf_is_truth (world);
  return false;
}

static void
suggest_movement (const AcWorld *world, void *data)
{
  AcUfPlay *play = data;

  ac_uf_suggest_card (world, play, AC_UF_USE_MOVE);
  if (!play->unit)
    play->unit = reinforcement_to_move (world, play->side);
  if (!play->unit && !has_unnamed_arrival (world, play->side))
    play->unit = ac_uf_first_target (world, play->side, AC_UF_USE_MOVE);
}

static bool
grant_moves (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_MOVE, &face, error))
    return false;
  if (!play->unit && has_unnamed_arrival (umpire->world, play->side))
    return is_left_to_referee (umpire, play, face);

  AcId unit = play->unit ? play->unit : reinforcement_to_move (umpire->world, play->side);
  if (!ac_uf_is_target (umpire->world, play->side, AC_UF_USE_MOVE, unit))
    return ac_refuse (error, _ ("The card goes to one of the side’s groups that has no moves left."));
  ac_uf_report (umpire, play->side, face, N_ ("Four moves for %s"), ac_unit (umpire->world, unit)->name);
  return ac_uf_group_grant_moves (umpire, unit, face.type == AC_UF_FLANK, error);
}

const AcCommand ac_uf_movement = { "upfront.movement", N_ ("Give a Group Moves"), AC_RECORD (AcUfPlay, movement_fields),
                                   grant_moves,        suggest_movement,          AC_UF_BY_POST };

static const AcField activity_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_REF (AcUfPlay, activity, N_ ("Activity"), "upfront.activity", .help = N_ ("With none, the latest")),
  { NULL },
};

/* What was begun earlier in the same letter has no name yet. */
static const AcUfActivity *
own_activity (const AcWorld *world, const AcUfPlay *play, AcUfUse use)
{
  AcId id = play->activity ? play->activity : ac_uf_first_target (world, play->side, use);

  return ac_uf_is_target (world, play->side, use, id) ? ac_uf_activity (world, id) : NULL;
}

static void
suggest_bringing (const AcWorld *world, void *play)
{
  ac_uf_suggest_activity (world, play, AC_UF_USE_BRING);
}

static bool
bring_on (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_BRING, &face, error))
    return false;

  const AcUfActivity *activity = own_activity (umpire->world, play, AC_UF_USE_BRING);
  if (!activity)
    return ac_refuse (error, _ ("A Ford brings on only the side’s own reinforcements, and only if they are paid for."));

  AcId group = ac_uf_activity_group (activity);
  g_autofree char *what = ac_uf_activity_message (umpire->world, activity);
  ac_uf_report (umpire, play->side, face, N_ ("%s, at once"), what);
  ac_world_delete (umpire->world, activity->entity.id);
  if (group)
    ac_uf_group_release (umpire, group);
  return !group || ac_uf_group (umpire->world, group)->moves > 0
         || ac_uf_group_grant_moves (umpire, group, false, error);
}

const AcCommand ac_uf_bring = {
  "upfront.bring", N_ ("Bring Reinforcements On"), AC_RECORD (AcUfPlay, activity_fields), bring_on, suggest_bringing,
  AC_UF_BY_POST
};

static void
suggest_hurrying (const AcWorld *world, void *play)
{
  ac_uf_suggest_activity (world, play, AC_UF_USE_HASTEN);
}

static bool
hurry (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  int step = ac_uf_step (world);
  AcUfNumber remaining;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_HASTEN, &face, error))
    return false;
  if (!own_activity (world, play, AC_UF_USE_HASTEN))
    return ac_refuse (error,
                      _ ("A Concealment hastens only the side’s own activities, and at least one step must pass."));

  AcUfActivity *activity = ac_world_edit (world, own_activity (world, play, AC_UF_USE_HASTEN));
  g_autofree char *what = ac_uf_activity_message (world, activity);
  ac_rule (umpire, &ac_uf_hasten_ruling, about (play),
           &(AcUfHastenFacts){ step - activity->started, activity->due - step, face.value }, &remaining);
  ac_umpire_wave_through (umpire);
  activity->due = step + remaining.number;
  ac_uf_report (umpire, play->side, face, N_ ("%s, due at %s"), what,
                ac_clock (ac_uf_step_time (world, activity->due)).text);
  return true;
}

const AcCommand ac_uf_hurry = { "upfront.hurry", N_ ("Hasten an Activity"), AC_RECORD (AcUfPlay, activity_fields),
                                hurry,           suggest_hurrying,          AC_UF_BY_POST };

static void
suggest_planning (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_PLAN);
}

static bool
roll_for_points (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfNumber points;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_PLAN, &face, error))
    return false;
  if (is_left_to_referee (umpire, play, face))
    return true;
  ac_rule (umpire, &ac_uf_points_ruling, about (play), &(AcUfNumber){ face.value }, &points);

  AcUfHand *hand = ac_uf_edit_hand (umpire->world, play->side);
  hand->points = MIN (AC_UF_MOST_POINTS, hand->points + points.number);
  ac_uf_report (umpire, play->side, face, N_ ("Planning points: +%d, making %d"), points.number, hand->points);
  return true;
}

const AcCommand ac_uf_plan = {
  "upfront.plan", N_ ("Roll for Planning Points"), AC_RECORD (AcUfPlay, card_fields), roll_for_points, suggest_planning,
  AC_UF_BY_POST
};

static void
suggest_digging (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_DIG);
}

static bool
dig (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfNumber fpp;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_DIG, &face, error))
    return false;
  if (is_left_to_referee (umpire, play, face))
    return true;

  bool limited = face.type == AC_UF_CONCEALMENT;
  ac_rule (umpire, limited ? &ac_uf_foxholes_ruling : &ac_uf_pillbox_ruling, about (play), &(AcUfNumber){ face.value },
           &fpp);
  ac_uf_grant_fpp (umpire, play->side, fpp.number, limited);
  ac_uf_report (umpire, play->side, face, limited ? N_ ("%d FPP, for “?” and foxholes only") : N_ ("%d FPP"),
                fpp.number);
  return true;
}

const AcCommand ac_uf_dig = { "upfront.dig", N_ ("Roll for FPP"), AC_RECORD (AcUfPlay, card_fields),
                              dig,           suggest_digging,     AC_UF_BY_POST };

static const AcField patrol_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_BOOL (AcUfPlay, single, N_ ("One patrol instead"), .help = N_ ("It has the card’s value on the detection roll")),
  { NULL },
};

static void
suggest_patrol (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_PATROL);
}

static bool
send_patrols (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_PATROL, &face, error))
    return false;

  AcUfPatrol *patrol = ac_world_create (umpire->world, &ac_uf_patrol_kind, play->side);
  patrol->step = ac_uf_step (umpire->world);
  patrol->count = play->single ? 1 : abs (face.value) + 1;
  patrol->modifier = play->single ? -abs (face.value) : 0;
  ac_uf_take_report (umpire, play->side, face, ac_uf_patrol_message (patrol));
  return true;
}

const AcCommand ac_uf_patrol = { "upfront.patrol", N_ ("Send Patrols"), AC_RECORD (AcUfPlay, patrol_fields),
                                 send_patrols,     suggest_patrol,      AC_UF_BY_POST };

static const AcField result_fields[] = {
  AC_REF (AcUfPlay, patrol, N_ ("Patrol"), "upfront.patrol", AC_REQUIRED, .unlisted = true),
  AC_TEXT (AcUfPlay, text, N_ ("What the patrols found"), AC_REQUIRED, .prose = true),
  { NULL },
};

static bool
record_patrol (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *args = data;
  AcUfPatrol *patrol = ac_world_edit (umpire->world, ac_world_get (umpire->world, &ac_uf_patrol_kind, args->patrol));

  ac_set_text (&patrol->result, args->text);
  ac_tell (umpire, patrol->entity.side, N_ ("Patrol report: %s"), args->text);
  ac_log (umpire, N_ ("Patrol report for %s: %s"), ac_side_name (umpire->world, patrol->entity.side), args->text);
  return true;
}

const AcCommand ac_uf_patrol_result = { "upfront.patrol-result", N_ ("Report on Patrols"),
                                        AC_RECORD (AcUfPlay, result_fields), record_patrol, .deed = true };

static void
suggest_summoning (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_SUMMON);
}

static bool
summon (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_SUMMON, &face, error))
    return false;
  if (is_left_to_referee (umpire, play, face))
    return true;

  AcId group = (face.type == AC_UF_HERO ? ac_uf_group_heroes : ac_uf_group_engineers) (umpire, play->side);

  ac_uf_report (umpire, play->side, face, N_ ("%s may enter at once"), ac_unit (umpire->world, group)->name);
  return true;
}

const AcCommand ac_uf_summon = { "upfront.summon", N_ ("Receive Troops"), AC_RECORD (AcUfPlay, card_fields),
                                 summon,           suggest_summoning,     AC_UF_BY_POST };

static void
suggest_rallying (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_RALLY_ALL);
}

static bool
rally_all (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_RALLY_ALL, &face, error))
    return false;
  ac_uf_edit_hand (umpire->world, play->side)->boost_until = ac_uf_step (umpire->world) + AC_UF_STEPS_A_DAY;
  ac_uf_report (umpire, play->side, face, N_ ("+1 ELR, and berserk in place of surrender, until %s tomorrow"),
                ac_clock (ac_campaign (umpire->world)->time).text);
  return true;
}

const AcCommand ac_uf_rally_all = { "upfront.rally-all", N_ ("Raise the ELR"), AC_RECORD (AcUfPlay, card_fields),
                                    rally_all,           suggest_rallying,     AC_UF_BY_POST };

static void
suggest_discard (const AcWorld *world, void *play)
{
  ac_uf_suggest_card (world, play, AC_UF_USE_DISCARD);
}

static bool
discard (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_DISCARD, &face, error))
    return false;
  ac_uf_report (umpire, play->side, face, N_ ("Discarded"));
  return true;
}

const AcCommand ac_uf_discard = { "upfront.discard", N_ ("Discard"),  AC_RECORD (AcUfPlay, card_fields),
                                  discard,           suggest_discard, AC_UF_BY_POST };
