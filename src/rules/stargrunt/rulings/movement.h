/* Combat moves, stealth, and being seen. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

typedef struct
{
  int move_die;
  AcSgPace pace; /* A plain combat move ignores it. */
  bool summed;
} AcSgMoveFacts;

typedef struct
{
  int inches;
  int hiding_shifts;
} AcSgMove;

/* ac_sg_mobility_ruling gives AcSgMobility. */
typedef struct
{
  int move_die; /* What its armour and load would give it. */
  bool independent, powered;
} AcSgMobilityFacts;

typedef struct
{
  int move_die; /* Also its normal move, in inches. */
} AcSgMobility;

int ac_sg_sniper_move_die (const AcSgMobilityFacts *facts);

typedef struct
{
  AcSgQuality quality;
  int cover; /* In shifts. */
  AcSgQuality observer_quality;
  int range_m; /* To the destination. */
} AcSgSniperMoveFacts;

typedef struct
{
  int sniper_die, observer_die; /* The observer's is 0 beyond five bands. */
  bool hidden;
} AcSgSniperMove;

/* Before cover; 0 beyond five bands. The best observer is the one with the largest. */
int ac_sg_observer_die (AcSgQuality quality, int range_m);

/* ac_sg_detection_ruling gives AcSgPassed: whether a hidden unit is spotted. */
typedef struct
{
  AcSgQuality quality;
  int sensor_die;
  AC_SG_TARGETED;
  int hiding_shifts;
} AcSgDetectionFacts;

extern const AcRulingType ac_sg_combat_move_ruling, ac_sg_stealth_move_ruling, ac_sg_mobility_ruling,
    ac_sg_sniper_move_ruling, ac_sg_detection_ruling;
