/* Operations orders. An element keeps its last order, and carries on with it on later days unless given another. */
#pragma once

#include "rules/asl/posture.h"
#include "umpire/umpire.h"

typedef struct
{
  AcEntity entity;
  AcId unit;
  int turn; /* The day that it was last issued for; 0 for a draft. */
  AcPosture posture;
  AcPosture on_arrival;
  GArray *route; /* AcPoint: what is left of it, ending at the objective. */
  int depart;    /* A time of day, or AC_NO_CLOCK for at once. */
  bool by_night;
  bool stealthy;
  int held_until; /* By a delay on the road. */
  int marched;    /* Metres, today. */
  bool halted;    /* By a contact, for the rest of the day. */
} AcOrder;

/* The arguments of asl.order. */
typedef struct
{
  AcId unit;
  AcPosture posture;
  bool roll;
  AcPosture correct;
  GArray *via;
  AcPoint objective;
  AcPosture on_arrival;
  int depart;
  bool by_night;
  bool stealthy;
  bool draft;
} AcOrderArgs;

extern const AcKind ac_order_kind;
extern const AcCommand ac_asl_order, ac_asl_issue_orders, ac_asl_march;

const AcOrder *ac_order (const AcWorld *world, AcId unit);
bool ac_has_orders_for_today (const AcWorld *world, AcId unit);

/* The units on the map that still need today's orders, as AcId. */
GArray *ac_units_awaiting_orders (const AcWorld *world);

typedef struct
{
  double kmh;
  double km_a_day;
} AcPace;

/* Stealth halves it, and means nothing at full speed. */
AcPace ac_pace (const AcWorld *world, AcId unit, AcPosture posture, bool stealthy);

/* The first minute from now at which the order lets its element march. */
int ac_march_start (const AcWorld *world, const AcOrder *order);
