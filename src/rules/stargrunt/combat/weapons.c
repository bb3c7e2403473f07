/* Which of a unit's weapons make a shot, and how far they reach. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/ladder.h"

#include <math.h>

static bool
can_fire (const AcSgTroops *troops, const AcSgElement *weapon, const AcSgShot *shot)
{
  AcSgElement rested = *weapon;

  rested.shots = shot->last_ditch ? 0 : weapon->shots;
  return !ac_sg_why_silent (troops, &rested);
}

static bool
reaches (const AcWorld *world, const AcSgShot *shot, const AcSgElement *weapon)
{
  const AcSgTroops *target = ac_sg_troops (world, shot->target);
  int range_m = shot->range_m ? shot->range_m : ac_sg_range (world, shot->firer, shot->target);
  int band_m = ac_sg_weapon_band (ac_sg_troops (world, shot->firer), weapon, target);
  int shifts = ac_sg_cover_shifts (ac_sg_cover (world, target), ac_sg_works (world, target), shot->from_above);

  return ac_sg_range_die (ac_sg_band (range_m, band_m), shifts + target->in_position) > 0;
}

/* Of those that reach: the hardest hitter against a vehicle; against infantry, small arms, then support, then guns. */
static int
merit (const AcWorld *world, const AcSgShot *shot, const AcSgElement *weapon)
{
  if (weapon->arm == AC_SG_SNIPER_RIFLE)
    return 0;
  if (!reaches (world, shot, weapon))
    return 1;
  if (ac_sg_troops (world, shot->target)->type == AC_SG_VEHICLE)
    return weapon->impact_die * weapon->impact_times + (weapon->arm == AC_SG_HEAVY_WEAPON);
  return 2 + AC_SG_HEAVY_WEAPON - (int) weapon->arm;
}

static int
best_weapon (const AcWorld *world, const AcSgShot *shot, bool only_ready)
{
  const AcSgTroops *firer = ac_sg_troops (world, shot->firer);
  int best = 0;

  for (int number = 1; number <= (int) firer->elements->len; number++)
    {
      const AcSgElement *weapon = ac_sg_element (firer, number);

      if ((!only_ready || can_fire (firer, weapon, shot))
          && (!best || merit (world, shot, weapon) > merit (world, shot, ac_sg_element (firer, best))))
        best = number;
    }
  return best;
}

AcSgBattery
ac_sg_battery (const AcWorld *world, const AcSgShot *shot)
{
  const AcSgTroops *firer = ac_sg_troops (world, shot->firer);
  const AcSgTroops *target = ac_sg_troops (world, shot->target);

  if (shot->element != AC_SG_WHOLE_UNIT)
    return (AcSgBattery){ ac_sg_element (firer, shot->element) ? shot->element : 0 };

  AcSgBattery battery = { best_weapon (world, shot, true) };
  if (!battery.lead)
    return (AcSgBattery){ shot->overruled ? best_weapon (world, shot, false) : 0 };
  if (target->type == AC_SG_VEHICLE || ac_sg_mount (ac_sg_element (firer, battery.lead)) != AC_SG_HAND_HELD)
    return battery;

  int joined = 0;
  for (int number = 1; number <= (int) firer->elements->len && joined < AC_SG_MAX_SUPPORT; number++)
    if (number != battery.lead && ac_sg_element (firer, number)->arm == AC_SG_SUPPORT
        && can_fire (firer, ac_sg_element (firer, number), shot))
      battery.support[joined++] = number;
  return battery;
}

AcSgMount
ac_sg_mount (const AcSgElement *weapon)
{
  if (weapon->arm == AC_SG_SNIPER_RIFLE)
    return AC_SG_SNIPING;
  return weapon->arm == AC_SG_HEAVY_WEAPON ? AC_SG_MOUNTED : AC_SG_HAND_HELD;
}

int
ac_sg_weapon_band (const AcSgTroops *firer, const AcSgElement *weapon, const AcSgTroops *target)
{
  return ac_sg_mount_band_metres (ac_sg_mount (weapon), firer->quality,
                                  target->type == AC_SG_VEHICLE ? target->vehicle_size : 1);
}

int
ac_sg_weapon_die (const AcSgTroops *troops, const AcSgElement *weapon)
{
  if (!weapon)
    return 0;
  return weapon->arm == AC_SG_SMALL_ARMS
             ? ac_sg_firepower_die ((int) ceil (weapon->firepower * ac_sg_riflemen (troops)))
             : weapon->firepower_die;
}

bool
ac_sg_can_reach (const AcWorld *world, const AcSgShot *shot)
{
  const AcSgElement *weapon = ac_sg_element (ac_sg_troops (world, shot->firer), ac_sg_battery (world, shot).lead);

  return weapon && reaches (world, shot, weapon);
}
