#pragma once

#include "rules/asl/posture.h"
#include "umpire/ruling.h"

typedef enum
{
  AC_NO_BATTLE,
  AC_WON,
  AC_LOST
} AcLastBattle;

typedef enum
{
  AC_NO_ROLE,
  AC_OPERATIONAL_ATTACKER,
  AC_OPERATIONAL_DEFENDER
} AcRole;

typedef struct
{
  AcLastBattle last_battle;
  AcRole role;
  int own_bpv, enemy_bpv;
  int aggressiveness;
  AcPosture correct;
  int intelligence_margin;
} AcPostureFacts;

typedef struct
{
  int total;
  AcPosture posture;
} AcPostureResult;

extern const AcChoice ac_last_battle_choices[], ac_role_choices[];
extern const AcRulingType ac_posture_ruling;
