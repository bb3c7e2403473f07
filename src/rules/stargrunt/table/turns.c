/* The sides take turns to activate a unit, until all have acted. */
#include "rules/stargrunt/combat/parts.h"

#define MINUTES_IN_A_TURN 5

static const AcField no_fields[] = { { NULL } };
static const AcField unit_fields[] = { AC_SG_UNIT_FIELD (AcSgDeedArgs), { NULL } };

static bool
check_free (const AcWorld *world, GError **error)
{
  return ac_campaign (world)->finished ? ac_refuse (error, _ ("The battle is over."))
                                       : ac_sg_check_nothing_declared (world, error);
}

static bool
begin (AcUmpire *umpire, const void *args, GError **error)
{
  if (ac_sg_table (umpire->world)->begun)
    return ac_refuse (error, _ ("The battle has begun already."));
  ac_sg_edit_table (umpire->world)->begun = true;
  ac_announce (umpire, N_ ("The battle begins"));
  return true;
}

static bool
activate (AcUmpire *umpire, const void *data, GError **error)
{
  AcWorld *world = umpire->world;
  AcId unit = ((const AcSgDeedArgs *) data)->unit;
  const AcSgTroops *troops = ac_sg_need_troops (world, unit, error);

  if (!troops || !check_free (world, error))
    return false;
  if (troops->activated || !ac_sg_is_fighting (world, troops))
    return ac_refuse (error, _ ("%s has no activation left this turn."), ac_sg_name (world, unit));
  ac_sg_activate (world, unit);
  ac_sg_record (umpire, unit, N_ ("%s activated"), ac_sg_name (world, unit));
  return true;
}

static bool
end_activation (AcUmpire *umpire, const void *args, GError **error)
{
  const AcSgTroops *active = ac_sg_active (umpire->world);

  if (!check_free (umpire->world, error))
    return false;
  if (!active)
    return ac_refuse (error, _ ("No unit is part way through its activation."));
  ac_sg_record (umpire, active->unit, N_ ("%s ended its activation"), ac_sg_name (umpire->world, active->unit));
  ac_sg_edit_troops (umpire->world, active->unit)->actions = 0;
  return true;
}

static bool
pass (AcUmpire *umpire, const void *args, GError **error)
{
  AcId side = ac_sg_side_due (umpire->world);

  if (!check_free (umpire->world, error))
    return false;
  if (!side || ac_sg_active (umpire->world))
    return ac_refuse (error, _ ("No side is about to activate a unit."));
  ac_sg_edit_table (umpire->world)->last_side = side;
  ac_announce (umpire, N_ ("%s passed"), ac_side_name (umpire->world, side));
  return true;
}

/* Suppression, overwatch and being in position all last into the next turn. */
static bool
next_turn (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;

  if (!check_free (world, error))
    return false;
  AC_EACH_ENTITY (AcSgTroops, each, world, &ac_sg_troops_kind)
    {
      AcSgTroops *troops = ac_world_edit (world, each);

      troops->activated = troops->watching = false;
      troops->actions = troops->beat = 0;
      troops->picked = AC_NO_ID;
      AC_EACH_MUTABLE (AcSgElement, element, troops->elements)
        element->shots = 0;
    }

  AcSgTable *table = ac_sg_edit_table (world);
  table->begun = true;
  table->active = table->last_side = AC_NO_ID;

  AcCampaign *campaign = ac_world_edit (world, ac_campaign (world));
  campaign->time += MINUTES_IN_A_TURN;
  ac_announce (umpire, N_ ("Turn %d begins"), ++campaign->turn);
  return true;
}

static bool
finish (AcUmpire *umpire, const void *args, GError **error)
{
  if (!check_free (umpire->world, error))
    return false;
  AC_EACH_ENTITY (AcSgTroops, each, umpire->world, &ac_sg_troops_kind)
    if (each->demoted)
      {
        AcSgTroops *crew = ac_world_edit (umpire->world, each);

        crew->demoted = false;
        crew->quality = MIN (crew->quality + 1, AC_SG_ELITE);
      }
  ((AcCampaign *) ac_world_edit (umpire->world, ac_campaign (umpire->world)))->finished = true;
  ac_announce (umpire, N_ ("The battle is over"));
  return true;
}

#define NO_ARGS AC_RECORD (AcSgDeedArgs, no_fields)

const AcCommand ac_sg_begin = { "stargrunt.begin", N_ ("Begin the Battle"), NO_ARGS, begin };
const AcCommand ac_sg_activation = { "stargrunt.activate", N_ ("Activate"), AC_RECORD (AcSgDeedArgs, unit_fields),
                                     activate };
const AcCommand ac_sg_end_activation = { "stargrunt.end-activation", N_ ("End Activation"), NO_ARGS, end_activation };
const AcCommand ac_sg_pass = { "stargrunt.pass", N_ ("Pass"), NO_ARGS, pass };
const AcCommand ac_sg_next_turn = { "stargrunt.next-turn", N_ ("Next Turn"), NO_ARGS, next_turn };
const AcCommand ac_sg_finish = { "stargrunt.finish", N_ ("End the Battle"), NO_ARGS, finish };
