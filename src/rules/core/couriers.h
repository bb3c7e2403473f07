/* Messages between commanders, and the couriers who carry them. */
#pragma once

#include "umpire/system.h"

typedef enum
{
  AC_COURIER_RIDING, /* Or, if it is for the referee, waiting to be read. */
  AC_COURIER_HELD,
  AC_COURIER_DELIVERED,
  AC_COURIER_LOST,
  AC_COURIER_CAPTURED
} AcCourierState;

/* The truth about a message, which is the referee's alone. Players hold only an AcMissive. */
typedef struct
{
  AcEntity entity;
  AcId from, to;   /* Players, or AC_NO_ID for the referee. */
  char *signature; /* A message. */
  char *text;
  int turn, time; /* When it was written. */
  int distance;   /* In metres, or in squares where there is no clock. */
  AcCourierState state;
  bool forged, altered;
  AcId captor; /* Who has read it that should not have. */
} AcCourier;

typedef struct
{
  AcId message, from, to, by;
  char *text;
  bool rides_on;
} AcMessageArgs;

extern const AcModule ac_courier_module;
extern const AcKind ac_courier_kind;
extern const AcChoice ac_courier_states[];
extern const AcCommand ac_message_send, ac_message_forge, ac_message_alter, ac_message_hold, ac_message_release,
    ac_message_lose, ac_message_deliver, ac_message_capture;

/* A system has the first if it has a clock, and otherwise the second. */
extern const AcCommand ac_courier_speed, ac_courier_range;
extern const AcKind ac_courier_pace_kind;

bool ac_courier_is_waiting (const AcCourier *courier);

/* A message, if the system keeps all couriers waiting for something; otherwise NULL. */
const char *ac_couriers_held (const AcSystem *system, const AcWorld *world);

/* A message: a player's name, or "the referee". */
const char *ac_correspondent (const AcWorld *world, AcId player);

/* A message: "turn 3", or "14 July 1944, 09:40". */
char *ac_missive_date (const AcSystem *system, int turn, int time);

/* Hands the message to its reader. */
void ac_courier_arrive (AcUmpire *umpire, AcId courier);

/* Gives a player a copy, and the line in their journal. */
void ac_courier_show (AcUmpire *umpire, const AcCourier *courier, AcId reader);

/* As for AcCourier.distance. It is 0 if either has nothing on the map. */
int ac_distance_between_commands (const AcSystem *system, const AcWorld *world, AcId player, AcId other);

/* The turn on which it arrives where there is no clock, and otherwise the time. */
int ac_courier_due (const AcSystem *system, const AcWorld *world, const AcCourier *courier);
