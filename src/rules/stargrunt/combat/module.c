/* The list of combat commands, and the checks that they share. */
#include "rules/stargrunt/combat/parts.h"

void
ac_sg_take_note (AcUmpire *umpire, AcId unit, char *message)
{
  ac_umpire_take_news (umpire, unit, g_strdup (message));
  ac_umpire_take_detail (umpire, message);
}

const AcSgTroops *
ac_sg_need_fighting (const AcWorld *world, AcId unit, GError **error)
{
  const AcSgTroops *troops = ac_sg_need_troops (world, unit, error);

  if (!troops || ac_sg_is_fighting (world, troops))
    return troops;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s is out of action, or not on the table."),
               ac_sg_name (world, unit));
  return NULL;
}

const AcSgTroops *
ac_sg_need_infantry (const AcWorld *world, AcId unit, GError **error)
{
  const AcSgTroops *troops = ac_sg_need_fighting (world, unit, error);

  if (!troops || troops->type != AC_SG_VEHICLE)
    return troops;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s is a vehicle, and that is for troops on foot."),
               ac_sg_name (world, unit));
  return NULL;
}

bool
ac_sg_check_target (const AcWorld *world, AcId unit, AcId target, bool overrule, GError **error)
{
  if (!target)
    return ac_refuse (error, _ ("No enemy is in view. Choose a target."));

  const AcSgTroops *troops = ac_sg_need_fighting (world, target, error);
  if (!troops)
    return false;
  if (troops->entity.side == ac_unit (world, unit)->entity.side)
    return ac_refuse (error, _ ("%s is not an enemy."), ac_sg_name (world, target));
  return overrule || !troops->hidden
         || ac_refuse (error, _ ("%s is hidden, and must be spotted first."), ac_sg_name (world, target));
}

AcId
ac_sg_likely_target (const AcWorld *world, AcId unit, AcId given)
{
  const AcUnit *looker = ac_unit (world, unit);
  const AcSgTroops *nearest =
      given || !ac_unit_is_on_map (world, looker) ? NULL : ac_sg_nearest_enemy (world, looker->entity.side, looker->at);

  return nearest ? nearest->unit : given;
}

static const AcCommand *const commands[] = {
  &ac_sg_fire,
  &ac_sg_pick_target,
  &ac_sg_snipe,
  &ac_sg_assault,
  &ac_sg_fight_on,
  &ac_sg_confidence_test,
  &ac_sg_reaction_test,
  &ac_sg_face_vehicle,
  &ac_sg_bombard,
  &ac_sg_hit_vehicle,
  &ac_sg_abandon,
  &ac_sg_passengers,
  NULL,
};

const AcModule ac_sg_combat_module = { N_ ("Stargrunt II: combat"), .commands = commands };
