/* GURPS, third edition. */
#pragma once

#include "umpire/system.h"

#define AC_MAX_SKILL 40

typedef struct
{
  bool success;
  bool critical;
  int margin;
} AcSuccessRoll;

/* What a total of three dice comes to. */
AcSuccessRoll ac_gurps_judge (int skill, int dice);

/* Rolls against the total of the test that the caller has built. */
AcSuccessRoll ac_gurps_roll (AcRuling *ruling);

extern const AcModule ac_gurps_module;
