/* The quick contest: each side rolls once against its skill. */
#pragma once

#include "rules/gurps/gurps.h"

typedef enum
{
  AC_CONTEST_TIED,
  AC_FIRST_WINS,
  AC_SECOND_WINS
} AcContestWinner;

typedef struct
{
  AcContestWinner winner;
  int by; /* How far apart the margins are. */
} AcContest;

typedef struct
{
  const char *name; /* A message, which heads his roll. */
  int skill;
} AcContestant;

extern const AcRulingType ac_gurps_contest_ruling;

/* Adds a test for each, starting from a figure with this N_() label. */
AcContest ac_gurps_contest (AcRuling *ruling, const char *label, AcContestant first, AcContestant second);

/* For rolls that the caller has made, with modifiers of its own. */
AcContest ac_gurps_compare (AcSuccessRoll first, AcSuccessRoll second);
