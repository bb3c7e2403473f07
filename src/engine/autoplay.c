#include "engine/autoplay.h"

#include "engine/engine-private.h"

/* Far more than any real turn takes, so only rules that go round in a circle reach it. */
#define MOST_STEPS_IN_A_TURN 2000

typedef struct
{
  AcEngine *engine;
  int turns;
  int first_turn;
  int turn;
  int steps; /* In this turn. */
} Play;

static bool
is_over (const Play *play)
{
  const AcCampaign *campaign = ac_campaign (play->engine->world);

  return campaign->finished || campaign->turn - play->first_turn >= play->turns;
}

/* Takes `args`, which is JSON. */
static bool
give (Play *play, const char *command, char *args, GError **error)
{
  ac_autoboxed AcRequest *request = ac_request_new (command, NULL);
  int turn = ac_campaign (play->engine->world)->turn;

  ac_take_text (&request->args, args);
  if (turn > play->turn)
    {
      play->turn = turn;
      play->steps = 0;
    }
  if (++play->steps > MOST_STEPS_IN_A_TURN)
    return ac_refuse (error, _ ("Turn %d has not ended after %d steps, and %s is still being asked for."), turn,
                      MOST_STEPS_IN_A_TURN, command);
  if (ac_engine_run (play->engine, request, error))
    return true;
  g_prefix_error (error, _ ("Turn %d, %s: "), turn, command);
  return false;
}

static bool
consult_staff (Play *play, AcId side, GError **error)
{
  g_autoptr (AcView) view = ac_engine_view (play->engine, side);
  g_autoptr (GArray) drafts = ac_system_drafts (play->engine->system, view);
  g_autoptr (JsonObject) args = json_object_new ();
  g_autofree char *id = ac_id_to_text (side);

  json_object_set_string_member (args, "side", id);
  return drafts->len == 0 || give (play, "staff.orders", ac_json_text (args), error);
}

/* It asks for something that has no default, such as the course of a road. */
static bool
needs_a_person (const AcWorld *world, const AcDecision *decision)
{
  ac_autoboxed void *args = ac_command_args (decision->command, world, decision->args, NULL);

  return args && !ac_record_check (&decision->command->args, args, NULL);
}

static bool
act_as_referee (Play *play, bool sides_acted, GError **error)
{
  g_autoptr (AcView) view = ac_engine_view (play->engine, AC_REFEREE);
  g_autoptr (GArray) drafts = ac_system_drafts (play->engine->system, view);

  AC_EACH (AcDraft, draft, drafts)
    if (!is_over (play)
        && !give (play, draft->command->name, ac_record_to_text (&draft->command->args, draft->args), error))
      return false;
  if (drafts->len > 0)
    return true;

  g_autoptr (AcAgenda) agenda = ac_system_agenda (play->engine->system, view);
  const AcDecision *next = ac_agenda_next (agenda);
  if (next && needs_a_person (view->world, next))
    return ac_refuse (error, _ ("Turn %d cannot go on until the referee has done this: %s (%s)."),
                      ac_campaign (view->world)->turn, _ (next->command->title), next->command->name);
  if (next)
    return give (play, next->command->name, ac_json_text (next->args), error);

  /* What one side has just done may have given another something to answer. */
  return sides_acted
         || ac_refuse (error, _ ("Turn %d cannot go on: neither the referee nor any staff has anything to do."),
                       ac_campaign (view->world)->turn);
}

static bool
play_round (Play *play, GError **error)
{
  gint64 revision = play->engine->revision;

  AC_EACH_ENTITY (AcEntity, side, play->engine->world, &ac_side_kind)
    if (!is_over (play) && !consult_staff (play, side->id, error))
      return false;
  return is_over (play) || act_as_referee (play, play->engine->revision != revision, error);
}

static int
play_turns (AcEngine *engine, gconstpointer turns, GError **error)
{
  int turn = ac_campaign (engine->world)->turn;
  Play play = { engine, *(const int *) turns, turn, turn };

  while (!is_over (&play))
    if (!play_round (&play, error))
      return -1;
  return ac_campaign (engine->world)->turn - turn;
}

int
ac_engine_autoplay (AcEngine *engine, int turns, GError **error)
{
  return ac_engine_run_together (engine, play_turns, &turns, error);
}
