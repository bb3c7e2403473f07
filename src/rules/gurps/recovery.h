/* Living through a wound, and getting over it. */
#pragma once

#include "rules/gurps/wound.h"

typedef struct
{
  int ht;
} AcDeathRollFacts;

typedef struct
{
  bool lives;
} AcDeathRoll;

typedef struct
{
  int loss; /* To the wound that is being dressed. */
} AcFirstAidFacts;

typedef struct
{
  int ht, injury, days;
  int care;
} AcRestFacts;

/* Of first aid, and of rest. */
typedef struct
{
  int restored;
} AcHealing;

extern const AcRulingType ac_death_roll_ruling, ac_first_aid_ruling, ac_rest_ruling;
extern const AcModule ac_injury_module;

#define AC_MAX_DAYS_OF_REST 100
