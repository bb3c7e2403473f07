/* The contact range of two marching columns, which changes with the light, the ground and what they are doing. */
#pragma once

#include "rules/asl/field/range-ruling.h"
#include "rules/core/march.h"

typedef struct
{
  AcId first, second;
  double time;        /* G_MAXDOUBLE if they do not meet. */
  AcRangeFacts facts; /* At that time. */
  bool modified;      /* They met at other than the usual range, and the referee has yet to see why. */
} AcMeeting;

AcMeeting ac_find_meeting (const AcWorld *world, const AcColumn *a, const AcColumn *b, int from, int until);

/* Gives a card to each AcMeeting at a modified range, unless it is in `ruled`, which it is then added to. True if the
 * referee has overruled one, so that the meetings must be looked for again. */
bool ac_rule_on_ranges (AcUmpire *umpire, const GArray *meetings, GArray *ruled);

/* Whether it has orders to move by stealth and knows of that enemy; or with AC_NO_ID, of any. */
bool ac_is_stalking (const AcWorld *world, AcId unit, AcId enemy);

/* As things stand, against an enemy who is halted on ordinary ground. */
AcRangeFacts ac_range_facts_of (const AcWorld *world, AcId unit);
