/* A reconnaissance, before an operation or as a patrol before a battle. */
#pragma once

#include "umpire/ruling.h"

typedef enum
{
  AC_FIELDCRAFT_NORMAL,
  AC_LAX,
  AC_STEALTHY
} AcFieldcraft;

typedef enum
{
  AC_RECON_NOT_TRIED,
  AC_RECON_FAILED,
  AC_RECON_SUCCESS,
  AC_RECON_CRITICAL,
  AC_RECON_LOST,

  /* Not outcomes: a command is asked to roll for one. */
  AC_RECON_ROLL,
  AC_RECON_INTERROGATE,
} AcRecon;

typedef struct
{
  int stealth, iq;
  AcFieldcraft enemy;
  int modifier;
} AcReconFacts;

typedef struct
{
  AcRecon outcome;
} AcReconResult;

extern const AcChoice ac_fieldcraft_choices[], ac_recon_choices[], ac_recon_or_roll_choices[];
extern const AcRulingType ac_recon_ruling;
