#include "rules/asl/preparation.h"

static const AcField fields[] = {
  AC_PART (AcPrepareArgs, patrols, N_ ("Patrols"), AcPatrolArgs, &ac_asl_patrol.args),
  AC_PART (AcPrepareArgs, conditions, N_ ("Surprise"), AcContestArgs, &ac_asl_contest.args),
  AC_BOOL (AcPrepareArgs, patrols_only, N_ ("Stop after the patrols"), .help = N_ ("To go one step at a time")),
  { NULL },
};

static void
suggest (const AcWorld *world, void *data)
{
  AcPrepareArgs *args = data;

  ac_asl_patrol.suggest (world, &args->patrols);
  ac_asl_contest.suggest (world, &args->conditions);
}

/* His fate is the referee's to confirm, and may change who commands. */
static bool
is_a_scout_missing (const AcWorld *world)
{
  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    if (character->career.question == AC_SCOUT_FATE)
      return true;
  return false;
}

/* The cards are many, so what they come to is said above them. */
static void
note_budget (AcUmpire *umpire, const AcPart *part)
{
  int bpv = part->attachment.bpv;

  ac_detail (umpire, bpv < 0 ? N_ ("%s must detach %d BPV") : N_ ("%s has %d BPV to spend"), part->name, abs (bpv));
}

static bool
prepare (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPrepareArgs *args = data;

  if (!ac_asl_patrol.run (umpire, &args->patrols, error))
    return false;
  if (args->patrols_only || is_a_scout_missing (umpire->world))
    return true;
  if (!ac_umpire_give (umpire, &ac_asl_contest, &args->conditions, error) || !ac_asl_support.run (umpire, NULL, error))
    return false;

  const AcBattle *battle = ac_open_battle (umpire->world);
  note_budget (umpire, ac_part (umpire->world, battle->attacker));
  note_budget (umpire, ac_part (umpire->world, battle->defender));
  ac_log (umpire, N_ ("Patrols, surprise and support at %s"), battle->scenario.where);
  return true;
}

const AcCommand ac_asl_prepare = { "asl.prepare", N_ ("Prepare the Battle"), AC_RECORD (AcPrepareArgs, fields), prepare,
                                   suggest };
