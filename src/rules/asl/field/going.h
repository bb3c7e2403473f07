/* What only the referee knows of how an element's march is going. */
#pragma once

#include "rules/asl/orders.h"

/* A contact range that the referee has overruled. */
typedef struct
{
  AcId enemy;
  int turn;
  int metres;
} AcRuledRange;

typedef struct
{
  AcEntity entity;
  AcId unit;
  int range_percent;
  int checked_turn; /* The last day on which it ran the risks of the road. */
  GArray *astray;   /* AcPoint: the route that it is really taking in place of the one ordered, point for point. */
  GArray *ranges;   /* AcRuledRange */
} AcGoing;

extern const AcKind ac_going_kind;
extern const AcCommand ac_asl_range_modifier;

/* NULL until there is something to keep, and in a side's view. */
const AcGoing *ac_going (const AcWorld *world, AcId unit);
AcGoing *ac_going_edit (AcWorld *fork, AcId unit);

bool ac_element_has_vehicles (const AcWorld *world, AcId unit);
bool ac_is_astray (const AcWorld *world, const AcOrder *order);

/* The route that the element will really march. */
const GArray *ac_true_route (const AcWorld *world, const AcOrder *order);

/* For when it has marched from `from`, and its order's route is about to lose so many points. */
void ac_going_pass (AcWorld *fork, const AcOrder *order, AcPoint from, guint waypoints);

/* It is lost no longer, and its side learns where it is. */
void ac_going_set_right (AcUmpire *umpire, AcId unit);

/* The same for all who have stopped in the wrong place. */
void ac_going_pass_night (AcUmpire *umpire);
