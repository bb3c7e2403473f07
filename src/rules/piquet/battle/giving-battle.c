/* A battle that the referee starts by hand. */
#include "rules/core/core.h"
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/options.h"

typedef struct
{
  AcId attacker, defender;
} GiveArgs;

static const AcField give_fields[] = {
  AC_REF (GiveArgs, attacker, N_ ("Attacker"), "unit", AC_REQUIRED),
  AC_REF (GiveArgs, defender, N_ ("Defender"), "unit", AC_REQUIRED),
  { NULL },
};

static bool
check_can_fight (const AcWorld *world, const AcUnit *unit, GError **error)
{
  if (!ac_unit_is_on_map (world, unit) || unit->strength == 0)
    return ac_refuse (error, _ ("%s has no stands on the map."), unit->name);
  return !ac_pq_group_is_engaged (world, unit->entity.id)
         || ac_refuse (error, _ ("%s is in a battle already."), unit->name);
}

static bool
give_battle (AcUmpire *umpire, const void *data, GError **error)
{
  const GiveArgs *args = data;
  const AcUnit *attacker = ac_unit (umpire->world, args->attacker);
  const AcUnit *defender = ac_unit (umpire->world, args->defender);

  if (!check_can_fight (umpire->world, attacker, error) || !check_can_fight (umpire->world, defender, error))
    return false;
  if (attacker->entity.side == defender->entity.side)
    return ac_refuse (error, _ ("%s and %s are on the same side."), attacker->name, defender->name);
  if (!ac_pq_can_give_battle (umpire->world, attacker, defender))
    return ac_refuse (error, _ ("%s is more than an infantry move from %s."), attacker->name, defender->name);
  ac_log (umpire, N_ ("%s gave battle to %s"), attacker->name, defender->name);

  AcPoint from = attacker->at;
  AcPoint field = defender->at;
  if (!ac_point_equal (from, field))
    ac_unit_step (umpire, args->attacker, field, ac_campaign (umpire->world)->time);

  const AcPqBattle *battle = ac_pq_battle_open (umpire, args->attacker, args->defender);
  AC_PQ_EACH_PART (part, umpire->world, &battle->billing)
    if (part->unit == args->attacker && !ac_point_equal (from, field))
      ((AcPqPart *) ac_world_edit (umpire->world, part))->came_from = from;
  return true;
}

bool
ac_pq_can_give_battle (const AcWorld *world, const AcUnit *attacker, const AcUnit *defender)
{
  return attacker->entity.side != defender->entity.side && check_can_fight (world, attacker, NULL)
         && check_can_fight (world, defender, NULL)
         && ac_point_distance (attacker->at, defender->at) <= ac_pq_options (world)->infantry_km * 1000;
}

const AcCommand ac_pq_give_battle = { "piquet.give-battle", N_ ("Give Battle"), AC_RECORD (GiveArgs, give_fields),
                                      give_battle, .deed = true };
