/* Fire and close assault: the commands, and the one shot that an interrupt shares with them. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

#define AC_SG_WHOLE_UNIT (-1)

typedef struct
{
  AcId firer, target; /* Units. */
  int element;        /* Which of the firer's, or AC_SG_WHOLE_UNIT for all that may fire. */
  int range_m;        /* 0 to read it off the map. */
  int sustained_shot; /* From 1, for a weapon on sustained overwatch; otherwise 0. */
  bool from_above;
  bool seeks_cover;   /* The target tries for cover even if its nerve holds. */
  bool spares_leader; /* A sniper picks some other figure. */
  bool last_ditch;    /* Final defensive fire, in which weapons that have fired join too. */
  bool overruled;     /* If no weapon is ready, one fires all the same. */
} AcSgShot;

typedef struct
{
  bool took_cover; /* The target tried to, which ends a move in progress. */
  bool suppressed;
  bool stopped;           /* It broke, was wiped out or was knocked out. */
  AcSgWeaponState weapon; /* The firer's, after sustained fire. */
} AcSgShotOutcome;

/* Rules on one shot at infantry or a vehicle and applies all that follows, in details of the journal's line. It marks
 * the weapons as fired, jammed or broken. It checks and spends no action, and leaves the firer's overwatch alone. */
AcSgShotOutcome ac_sg_resolve_shot (AcUmpire *umpire, const AcSgShot *shot);

/* Whether the target has a range die at all, as it stands. */
bool ac_sg_can_reach (const AcWorld *world, const AcSgShot *shot);

extern const AcModule ac_sg_combat_module;
