#pragma once

#include "umpire/ruling.h"

typedef struct
{
  int date;
  double latitude, longitude;
  double hours_ahead; /* Of Greenwich. */
} AcSunFacts;

/* Both times fall within the given day by the given clocks, so the sunset may come first. */
typedef struct
{
  int sunrise, sunset; /* AC_NO_CLOCK if there is none. */
  bool midnight_sun;   /* With neither: whether the sun is up all day, or down. */
} AcDaylight;

extern const AcRulingType ac_sun_times;

bool ac_is_daylight (const AcDaylight *daylight, int time);
