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

/* Rolls against the total of the test that the caller has built. */
AcSuccessRoll ac_gurps_roll (AcRuling *ruling);

extern const AcModule ac_gurps_module;
