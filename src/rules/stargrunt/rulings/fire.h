/* Fire at infantry. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

typedef struct
{
  AcSgQuality quality;
  int firepower_die, support_die, second_support_die;
  int firepower_roll; /* If sustained fire has rolled that die already. */
  bool heavy;         /* A heavy weapon's band is 12 inches. */
  AC_SG_TARGETED;
} AcSgFireFacts;

typedef struct
{
  AcSgSuccess success; /* A minor one suppresses; a major one may hit too. */
  int score, range_die;
} AcSgFire;

typedef struct
{
  int score, range_die;
} AcSgHitsFacts;

typedef struct
{
  int hits;
} AcSgHits;

typedef struct
{
  int impact_die, impact_times, armour_die;
  int cover;   /* In shifts. */
  int figures; /* Among whom it falls at random. */
  bool summed;
} AcSgWoundFacts;

typedef struct
{
  AcSgFate fate;
  int figure; /* The leader is the first. */
} AcSgWound;

extern const AcRulingType ac_sg_fire_ruling, ac_sg_hits_ruling, ac_sg_wound_ruling;
