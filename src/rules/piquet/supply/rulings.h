#pragma once

#include "rules/piquet/supply/state.h"

/* The result of each ruling that gives one figure. */
typedef struct
{
  int points;
} AcPqAmount;

/* Kellogg */

typedef struct
{
  int regular, militia;
} AcPqDeadlineFacts;

typedef struct
{
  int deadline;
} AcPqDeadline;

/* A message: the cards that are left on each battle turn after the deadline. */
char *ac_pq_deadline_message (const AcPqDeadlineFacts *facts, int deadline);

typedef struct
{
  int reloads, turns;
} AcPqReloadFacts;

typedef struct
{
  int left;
} AcPqReloadsLeft;

/* Stokes */

typedef struct
{
  int stands, forage, stores;
  AcPqGiveUp give_up;
} AcPqAttritionFacts;

typedef struct
{
  int eaten, lost;
  AcPqGiveUp give_up;
} AcPqAttrition;

typedef struct
{
  int stands, forage, room;
} AcPqRefillFacts;

/* Palmer */

typedef struct
{
  int infantry, cavalry, artillery, stands;
  AcPqUpkeepRule upkeep;
  int days;
} AcPqUpkeepFacts;

AcPqUpkeepFacts ac_pq_upkeep_facts (const AcWorld *world, AcId unit, int days);
int ac_pq_upkeep_of (const AcPqUpkeepFacts *facts);

typedef struct
{
  int points, upkeep;
} AcPqConditionFacts;

typedef struct
{
  AcPqWant want;
} AcPqCondition;

AcPqWant ac_pq_want_of (AcPqConditionFacts facts);

typedef enum
{
  AC_PQ_OPEN,
  AC_PQ_CUT_TODAY,
  AC_PQ_CUT_EARLIER
} AcPqPassage;

typedef enum
{
  AC_PQ_LOAD_DELIVERED,
  AC_PQ_LOAD_LOST,
  AC_PQ_LOAD_CAPTURED
} AcPqLoadFate;

typedef struct
{
  int points, marches;
  AcPqPassage line;
} AcPqConvoyFacts;

typedef struct
{
  AcPqLoadFate fate;
  int points;
} AcPqConvoy;

/* What is left of a load after so many full days' march. */
int ac_pq_load_after (int points, int marches);

typedef struct
{
  int units, days, stock;
} AcPqForagingFacts;

extern const AcRulingType ac_pq_deadline_ruling, ac_pq_reloads_ruling, ac_pq_attrition_ruling, ac_pq_refill_ruling,
    ac_pq_upkeep_ruling, ac_pq_condition_ruling, ac_pq_convoy_ruling, ac_pq_foraging_ruling;
