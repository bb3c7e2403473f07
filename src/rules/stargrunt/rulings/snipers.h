/* A sniper picks a figure, and shoots. The spot gives AcSgPassed. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

typedef struct
{
  AcSgQuality quality;
  int sensor_die;
  bool by_spotter; /* The dice are then his, but the range band is still the sniper's. */
  AcSgQuality spotter_quality;
  AC_SG_TARGETED;
} AcSgSpotFacts;

typedef struct
{
  AcSgQuality quality;
  int firepower_die;
  bool spotted;
  bool alone; /* With no fit spotter. */
  AC_SG_TARGETED;
} AcSgSniperShotFacts;

typedef enum
{
  AC_SG_SNIPER_MISSES,
  AC_SG_HITS_AT_RANDOM,
  AC_SG_HITS_CHOSEN,
  AC_SG_SNIPER_OUT_OF_RANGE
} AcSgSniperHit;

typedef struct
{
  AcSgSniperHit hit;
  bool revealed;
} AcSgSniperShot;

extern const AcRulingType ac_sg_sniper_spot_ruling, ac_sg_sniper_shot_ruling;
