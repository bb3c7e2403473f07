/* The operation's settings and its days. */
#pragma once

#include "rules/asl/rulings/weather.h"
#include "rules/core/sun.h"
#include "umpire/umpire.h"

typedef struct
{
  AcEntity entity;
  int contact_metres;
  int day_start;
  double foot_kmh, motor_kmh;           /* In Pursuit or Flight. */
  double careful_kmh, careful_km_a_day; /* In any other posture. */
  bool range_modifiers, getting_lost, daily_mishaps;
  bool heroic_actions;
  int supply_days;

  int number;     /* Counted from 1 through the campaign. */
  int first_turn; /* The campaign's day on which it began. */
  char *name;     /* May be empty. */

  int weather_turn; /* The day that the rest was rolled for. */
  AcWeather weather;
  AcDaylight daylight;
} AcOperation;

extern const AcKind ac_operation_kind;
extern const AcCommand ac_asl_settings, ac_asl_roll_weather;

const AcOperation *ac_operation (const AcWorld *world);
bool ac_weather_is_known (const AcWorld *world);

/* Today, counted from 1 at the start of this operation. */
int ac_operation_day (const AcWorld *world);

/* When the next day's orders take over. */
int ac_day_end (const AcWorld *world);
