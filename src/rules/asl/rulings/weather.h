#pragma once

#include "umpire/ruling.h"

typedef enum
{
  AC_CLEAR,
  AC_GUSTY,
  AC_OVERCAST,
  AC_MIST,
  AC_FOG,
  AC_MUD,
  AC_MUD_AND_OVERCAST,
  AC_SNOW
} AcWeather;

typedef struct
{
  int month;
  bool southern;
} AcWeatherFacts;

typedef struct
{
  AcWeather weather;
} AcWeatherResult;

extern const AcChoice ac_weather_choices[];
extern const AcKind ac_weather_table;
extern const AcRulingType ac_weather_ruling;
