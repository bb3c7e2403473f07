/* What has become of a character since he was made. */
#pragma once

#include "umpire/system.h"

typedef enum
{
  AC_SERVING,
  AC_ON_HIS_WAY, /* A replacement, or one back from hospital: he joins his element at night. */
  AC_EVACUATED,
  AC_PRISONER,
  AC_DEAD,
  AC_RETIRED,
} AcStanding;

typedef struct
{
  AcStanding standing;
  int operations;       /* That he has completed. */
  bool disabled;        /* His counter starts a scenario wounded. */
  int character_points; /* Earned in play. */
} AcCareer;

extern const AcChoice ac_standing_choices[];
extern const AcRecord ac_career_record;
