/* Snap fire, overwatch and its two variants. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

/* Each takes AcSgUnitFacts and gives AcSgPassed. On overwatch a pass fires first; on the trigger it holds fire. */
extern const AcRulingType ac_sg_snap_fire_ruling, ac_sg_overwatch_ruling, ac_sg_trigger_ruling;

typedef struct
{
  int firepower_die;
  int shot; /* Of this turn, from 1. */
} AcSgSustainedFacts;

typedef struct
{
  int die, roll;
  AcSgWeaponState weapon;
} AcSgSustained;

/* 0 once it would fall below a D4. */
int ac_sg_sustained_die (int firepower_die, int shot);

extern const AcRulingType ac_sg_sustained_fire_ruling;
