/* A house rule for a scenario that is not played on the table. */
#pragma once

#include "rules/asl/rulings/surprise.h"
#include "rules/core/clash.h"

typedef struct
{
  int attacker_bpv, defender_bpv;
  int attacker_support, defender_support; /* Attachments and fortifications, in BPV. */
  AcPosture attacker_posture, defender_posture;
  AcBattleRole surprised;
  AcDegree degree;
  char *attacker_name, *defender_name;
} AcRollOffFacts;

/* Its result is an AcClash. */
extern const AcRulingType ac_roll_off_ruling;
