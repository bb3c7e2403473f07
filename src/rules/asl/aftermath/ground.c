#include "rules/asl/aftermath/ground.h"

#include "rules/asl/aftermath/reckoning.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/core/core.h"
#include "rules/core/outlook.h"

/* How far a beaten element falls back from its enemy, in contact ranges. */
#define CLEARANCE 1.5

bool
ac_is_locked_in_contact (const AcWorld *world, AcId unit)
{
  const AcUpkeep *upkeep = ac_upkeep (world, unit);

  return upkeep && ac_campaign (world)->turn <= upkeep->contact_until;
}

AcPosture
ac_posture_open_to (const AcWorld *world, AcId unit, AcPosture posture)
{
  const AcPostureRow *row = ac_posture (world, posture);

  if (!ac_is_locked_in_contact (world, unit))
    return posture;
  return row->attacks ? AC_PREPARED_ATTACK : row->withdraws ? AC_RETREAT : AC_PREPARED_DEFENCE;
}

/* The enemy's part in the last battle that a unit fought to a result, or NULL. */
static const AcPart *
last_opponent (const AcWorld *world, AcId unit)
{
  const AcPart *opponent = NULL;

  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    {
      const AcPart *own = battle->stage >= AC_BATTLE_ROLLED_OFF ? ac_battle_part_of (world, battle, unit) : NULL;

      if (own)
        opponent = ac_part (world, own->entity.id == battle->attacker ? battle->defender : battle->attacker);
    }
  return opponent;
}

static bool
any_is_locked (const AcWorld *world, const AcPart *part)
{
  AC_EACH (AcContingent, contingent, part->contingents)
    if (contingent->unit && ac_is_locked_in_contact (world, contingent->unit))
      return true;
  return false;
}

/* Nobody is still in contact with a force that has gone. */
static void
release_from (AcWorld *fork, AcId gone)
{
  AC_EACH_ENTITY (AcUpkeep, upkeep, fork, &ac_upkeep_kind)
    {
      const AcPart *opponent = ac_is_locked_in_contact (fork, upkeep->unit) ? last_opponent (fork, upkeep->unit) : NULL;

      if (opponent && ac_part_contingent (opponent, gone) && !any_is_locked (fork, opponent))
        ac_upkeep_edit (fork, upkeep->unit)->contact_until = 0;
    }
}

/* It gives up its march, and is no longer there for any other enemy that it had met. */
static void
break_off (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcBattle, other, world, &ac_battle_kind)
    if (other->stage < AC_BATTLE_WAITING && ac_battle_part_of (world, other, unit))
      {
        ac_battle_avoid (world, other);
        ac_detail (umpire, N_ ("No battle at %s"), other->scenario.where);
      }
  ac_upkeep_edit (world, unit)->contact_until = 0;
  release_from (world, unit);
  if (!ac_order (world, unit))
    return;

  AcOrder *order = ac_world_edit (world, ac_order (world, unit));
  g_array_set_size (order->route, 0);
  order->posture = AC_HASTY_DEFENCE;
  order->on_arrival = AC_NO_POSTURE;
}

static void
leave_the_field (const AcReckoning *self, AcId id, const AcPart *enemy)
{
  AcWorld *world = self->umpire->world;
  const AcUnit *unit = ac_unit (world, id);
  AcPoint refuge = unit->strength > 0 ? ac_outlook_refuge (world, unit->at, enemy->at,
                                                           CLEARANCE * ac_operation (world)->contact_metres)
                                      : AC_NOWHERE;

  ac_forget_sightings_at (world, enemy->entity.side, unit);
  break_off (self->umpire, id);
  if (ac_point_is_set (refuge))
    {
      g_autofree char *where = ac_whereabouts (world, refuge);

      ac_umpire_take_shared_detail (self->umpire, id, ac_message (N_ ("%s fell back to %s"), unit->name, where));
      ac_unit_step (self->umpire, id, refuge, ac_campaign (world)->time);
      return;
    }
  ac_umpire_take_shared_detail (self->umpire, id,
                                unit->strength > 0 ? ac_message (N_ ("%s was driven off the map"), unit->name)
                                                   : ac_message (N_ ("%s was destroyed"), unit->name));
  ac_unit_take_off_map (world, id);
  ac_upkeep_edit (world, id)->withdrawal_due = false;
}

/* A side that did not hold the field stays only if it won by going forward or standing fast (house rule). */
static bool
gives_ground (const AcReckoning *self)
{
  bool went_back = ac_posture (self->umpire->world, self->part->posture)->withdraws
                   || self->score.exited_own > ac_score_on_map (self->score) + self->score.exited_far;

  if (self->result->ground != AC_GROUND_BY_RULE)
    return self->result->ground == AC_GROUND_GIVEN;
  return !self->held_field && (!self->victory || went_back);
}

void
ac_reckoning_settle_ground (const AcReckoning sides[2])
{
  AcUmpire *umpire = sides[0].umpire;
  bool locked = true;

  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    locked &= sides[role].held_field && !gives_ground (&sides[role]);
  ac_detail (umpire, N_ ("On the map"))->heading = true;
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    AC_EACH (AcShare, share, sides[role].shares)
      {
        const AcUnit *unit = ac_unit (umpire->world, share->unit);

        ac_upkeep_edit (umpire->world, share->unit)->contact_until = locked ? ac_campaign (umpire->world)->turn + 1 : 0;
        if (!ac_unit_is_on_map (umpire->world, unit))
          continue;
        if (unit->strength == 0 || gives_ground (&sides[role]))
          leave_the_field (&sides[role], share->unit, sides[!role].part);
        else
          ac_umpire_take_shared_detail (umpire, share->unit,
                                        locked ? ac_message (N_ ("%s holds the field, still in contact"), unit->name)
                                               : ac_message (N_ ("%s keeps its ground"), unit->name));
      }
}

typedef struct
{
  AcId unit;
  bool reserves;
} WithdrawArgs;

static const AcField withdraw_fields[] = {
  AC_REF (WithdrawArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_BOOL (WithdrawArgs, reserves, N_ ("There are reserves to hold its sector"), .initial = true,
           .help = N_ ("Without them it stays in the line")),
  { NULL },
};

/* Any other element that is fit to fight will do. */
static void
suggest_reserves (const AcWorld *world, void *data)
{
  WithdrawArgs *args = data;

  args->reserves = false;
  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    args->reserves |= other->entity.id != args->unit && other->entity.side == ac_unit (world, args->unit)->entity.side
                      && ac_unit_is_on_map (world, other) && !ac_outlook_is_spent (other)
                      && !ac_outlook_is_support (other);
}

static bool
withdraw (AcUmpire *umpire, const void *data, GError **error)
{
  const WithdrawArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, args->unit);

  if (!ac_element_needed (world, args->unit, error))
    return false;
  if (ac_unit_is_engaged (world, args->unit))
    return ac_refuse (error, _ ("%s has a battle waiting. Enter its result first."), unit->name);

  char *news = args->reserves ? ac_message (N_ ("%s is withdrawn to refit"), unit->name)
                              : ac_message (N_ ("There is nobody to relieve %s, which stays in the line"), unit->name);
  ac_umpire_take_news (umpire, args->unit, g_strdup (news));
  ac_umpire_take_log (umpire, news);
  ac_upkeep_edit (world, args->unit)->withdrawal_due = false;
  ac_upkeep_edit (world, args->unit)->withdrawn = args->reserves;
  if (args->reserves)
    {
      break_off (umpire, args->unit);
      ac_unit_take_off_map (world, args->unit);
    }
  return true;
}

const AcCommand ac_asl_withdraw = {
  "asl.withdraw", N_ ("Rule on Withdrawal"), AC_RECORD (WithdrawArgs, withdraw_fields),
  withdraw,       suggest_reserves,          .deed = true
};
