#include "rules/upfront/cards/clock.h"

#include "rules/upfront/cards/piles.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

static const AcField end_fields[] = { AC_UF_SIDE_FIELD, { NULL } };

/* The drawing is left to ac_uf_keep_up, so that the orders of a letter may come in any sequence. */
static bool
end_turn (AcUmpire *umpire, const void *data, GError **error)
{
  AcId side = ((const AcUfPlay *) data)->side;
  bool is_revision = umpire->player && ac_uf_hand (umpire->world, side)->played_step == ac_uf_step (umpire->world);

  if (!ac_uf_check_actor (umpire, side, error) || (!is_revision && !ac_uf_check_turn (umpire->world, side, error)))
    return false;
  ac_uf_edit_hand (umpire->world, side)->ending = !is_revision;
  ac_log (umpire, N_ ("The card turn of %s is over"), ac_side_name (umpire->world, side));
  return true;
}

const AcCommand ac_uf_end_turn = { "upfront.end-turn", N_ ("End the Card Turn"), AC_RECORD (AcUfPlay, end_fields),
                                   end_turn,           .by_side = true,          .by_post = true };

static void
close_turn (AcUmpire *umpire, AcId side)
{
  AcUfHand *hand = ac_uf_edit_hand (umpire->world, side);
  g_autoptr (GArray) sniped = ac_uf_targets (umpire->world, side, AC_UF_USE_MAKE_GOOD);

  hand->played_step = ac_uf_step (umpire->world);
  hand->plays = hand->discards = hand->cowers = hand->works_cpp = 0;
  hand->ending = false;
  AC_EACH (AcId, activity, sniped)
    ac_uf_accept_loss (umpire, *activity, NULL, NULL);
  ac_uf_refill (umpire, side);
}

static void
deliver (AcUmpire *umpire, const AcUfActivity *activity)
{
  AcId side = activity->entity.side;
  g_autofree char *news = NULL;

  if (activity->type == AC_UF_WORKS)
    {
      AcUfNumber fpp;

      ac_rule (umpire, &ac_uf_works_ruling, (AcAbout){ side, activity->entity.id }, &(AcUfNumber){ activity->cpp },
               &fpp);
      ac_uf_grant_fpp (umpire, side, fpp.number, false);
      news = ac_message (N_ ("Fortifications are ready: %d FPP"), fpp.number);
    }
  else
    {
      AcId group = ac_uf_activity_group (activity);

      news = ac_message (ac_uf_group (umpire->world, group)->moves > 0
                             ? N_ ("%s may enter at once")
                             : N_ ("%s is off the map, and needs a Movement card to enter"),
                         ac_unit (umpire->world, group)->name);
      ac_uf_group_release (umpire, group);
    }
  ac_tell (umpire, side, "%s", news);
  ac_detail (umpire, N_ ("%s: %s"), ac_side_name (umpire->world, side), news);
}

/* Reinforcements may have been removed, or brought on by a battle. */
static bool
has_lapsed (const AcWorld *world, const AcUfActivity *activity)
{
  const AcUfGroup *group = ac_uf_group (world, ac_uf_activity_group (activity));

  return activity->type == AC_UF_REINFORCEMENT && (!group || group->stage != AC_UF_ON_ORDER);
}

static void
do_what_is_due (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  g_autoptr (GPtrArray) activities = ac_world_list (world, &ac_uf_activity_kind);
  g_autoptr (GArray) attacks = ac_array_new (sizeof (AcUfAttack), NULL);
  bool paused = ac_uf_battle_is_on (world) || !ac_uf_table (world)->dealt;

  for (guint i = 0; i < activities->len; i++)
    {
      const AcUfActivity *activity = activities->pdata[i];
      bool lapsed = has_lapsed (world, activity);

      if (!lapsed && (paused || activity->sniped || activity->due > ac_uf_step (world)))
        continue;
      ac_world_delete (world, activity->entity.id);
      if (activity->type == AC_UF_ATTACK)
        *(AcUfAttack *) ac_array_grow (attacks) =
            (AcUfAttack){ activity->entity.side, activity->groups, activity->oba, activity->air };
      else if (!lapsed)
        deliver (umpire, activity);
    }
  if (attacks->len > 0)
    ac_uf_battle_open (umpire, attacks);
}

void
ac_uf_keep_up (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcUfHand, hand, umpire->world, &ac_uf_hand_kind)
    if (hand->ending)
      close_turn (umpire, hand->entity.side);
  do_what_is_due (umpire);
}

int
ac_uf_next_stop (const AcWorld *world)
{
  int now = ac_uf_step (world);
  int stop = now + 1;

  while (!ac_uf_is_card_step (stop))
    stop++;
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (activity->due > now && !activity->sniped)
      stop = MIN (stop, activity->due);
  return stop;
}

static void
pass_time (AcWorld *fork, int steps)
{
  AcCampaign *campaign = ac_world_edit (fork, ac_campaign (fork));

  campaign->turn += steps;
  campaign->time += steps * AC_UF_STEP_MINUTES;
}

static const AcField clock_fields[] = {
  AC_INT (AcUfClockArgs, steps, N_ ("No more steps than"), 1, AC_UF_STEPS_AN_HOUR, .initial = AC_UF_STEPS_AN_HOUR,
          .unlisted = true),
  { NULL },
};

static bool
run_clock (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;
  AcId playing = ac_uf_side_to_play (world);

  if (ac_campaign (world)->finished)
    return ac_refuse (error, _ ("The campaign is over."));
  if (!ac_uf_table (world)->dealt)
    return ac_refuse (error, _ ("The cards have not been dealt."));
  if (ac_uf_battle_is_on (world))
    return ac_refuse (error, _ ("A battle is on. Its result will move the clock."));
  if (ac_world_only (world, &ac_uf_call_kind))
    return ac_refuse (error, _ ("A Radio or Smoke card is waiting for its answer."));
  if (playing)
    return ac_refuse (error, _ ("It is the card turn of %s."), ac_side_name (world, playing));
  pass_time (world, MIN (((const AcUfClockArgs *) args)->steps, ac_uf_next_stop (world) - ac_uf_step (world)));
  ac_log (umpire, N_ ("The clock stands at %s"), ac_clock (ac_campaign (world)->time).text);
  do_what_is_due (umpire);
  return true;
}

const AcCommand ac_uf_run_clock = { "upfront.next", N_ ("Run the Clock"), AC_RECORD (AcUfClockArgs, clock_fields),
                                    run_clock };

void
ac_uf_battle_ended (AcUmpire *umpire, int steps)
{
  AcWorld *world = umpire->world;
  const AcKind *const spent[] = { &ac_uf_patrol_kind, &ac_uf_call_kind, NULL };

  pass_time (world, steps);
  AC_EACH_LISTED (AcKind, kind, spent)
    AC_EACH_ENTITY (AcEntity, entity, world, kind)
      ac_world_delete (world, entity->id);
  AC_EACH_ENTITY (AcEntity, each, world, &ac_uf_hand_kind)
    {
      GArray *planning = ac_uf_edit_hand (world, each->side)->planning;

      while (planning->len > 0)
        ac_records_remove (planning, &ac_uf_planned_record, planning->len - 1);
    }
  if (ac_uf_table (world)->dealt)
    ac_uf_deal_afresh (umpire);
}

typedef struct
{
  AcId winner;
} FinishArgs;

static const AcField finish_fields[] = {
  AC_REF (FinishArgs, winner, N_ ("Winner"), "side", .help = N_ ("By the victory conditions of your campaign game")),
  { NULL },
};

static bool
finish (AcUmpire *umpire, const void *args, GError **error)
{
  AcId winner = ((const FinishArgs *) args)->winner;

  if (ac_campaign (umpire->world)->finished)
    return ac_refuse (error, _ ("The campaign is over."));
  if (ac_uf_battle_is_on (umpire->world))
    return ac_refuse (error, _ ("A battle is on. Enter its result first."));
  ((AcCampaign *) ac_world_edit (umpire->world, ac_campaign (umpire->world)))->finished = true;
  if (winner)
    ac_announce (umpire, N_ ("The campaign is over, and is won by %s"), ac_side_name (umpire->world, winner));
  else
    ac_announce (umpire, N_ ("The campaign is over, and is drawn"));
  return true;
}

const AcCommand ac_uf_finish = { "upfront.finish", N_ ("End the Campaign"), AC_RECORD (FinishArgs, finish_fields),
                                 finish, .deed = true };
