/* A bullet wound on a man with no armor. Hit points equal HT, and `injury` is how many of them he has lost. */
#pragma once

#include "rules/gurps/gurps.h"

#define AC_MAX_INJURY 9999

typedef enum
{
  AC_BRAIN,
  AC_HEAD,
  AC_FAR_ARM,
  AC_HAND,
  AC_NEAR_ARM,
  AC_TORSO,
  AC_FAR_LEG,
  AC_NEAR_LEG,
  AC_FOOT,
  AC_VITALS,
} AcHitLocation;

typedef struct
{
  int ht;
  int injury; /* Before this wound. */
  int dice;
} AcWoundFacts;

typedef struct
{
  AcHitLocation location;
  int loss;
  bool crippled, unconscious;
  int death_rolls; /* Each is a ruling of its own, which keeps the odds quick to work out. */
  bool dead;       /* With no roll. */
} AcWound;

extern const AcKind ac_hit_location_table;
extern const AcRulingType ac_wound_ruling;

/* A message: "Near leg: 5 hit points lost, crippled". */
char *ac_wound_text (const AcWound *wound);
