/* What a battle does to a unit: its lost stands, its routs and its honours. */
#pragma once

#include "rules/piquet/forces/forces.h"

/* The rulings know only the first three. */
typedef enum
{
  AC_PQ_STEADY,
  AC_PQ_ROUTED,
  AC_PQ_UNRALLIABLE,
  AC_PQ_RALLIED
} AcPqRout;

extern const AcChoice ac_pq_rout_choices[];

typedef struct
{
  AcPqRout rout;
  bool destroyed, cavalry, stacked;
  int stands; /* Only where they are rolled together. */
} AcPqCasualtyFacts;

typedef struct
{
  int captured, killed, wounded;
  GArray *weeks; /* int, for each wounded stand. */
} AcPqCasualties;

/* Cuts an overruled result down to the stands that were lost. It borrows `weeks`. */
AcPqCasualties ac_pq_casualties_within (const AcPqCasualties *casualties, int stands);

typedef struct
{
  AcPqCarried carried;
  GArray *battles; /* AcPqRout */
} AcPqRoutFacts;

typedef struct
{
  int permanent_morale, permanent_melee, temporary_morale, temporary_melee;
} AcPqRoutPenalties;

AcPqCarried ac_pq_carried_on (const AcPqRoutPenalties *penalties);

typedef enum
{
  AC_PQ_AWARD_NONE,
  AC_PQ_AWARD_FIRE,
  AC_PQ_AWARD_MELEE,
  AC_PQ_AWARD_MORALE,
  AC_PQ_AWARD_QUALITY,
  AC_PQ_AWARD_TRAINING,
  AC_PQ_AWARD_ANY_ONE,
  AC_PQ_AWARD_ANY_TWO,
} AcPqAward;

extern const AcChoice ac_pq_award_choices[];

typedef struct
{
  bool top_class, untrainable;
} AcPqHonourFacts;

typedef struct
{
  AcPqAward award;
} AcPqHonourResult;

extern const AcKind ac_pq_casualty_table, ac_pq_honours_table, ac_pq_special_table;

/* The first is for one stand, and the second for all of a unit's on one card. */
extern const AcRulingType ac_pq_casualty_ruling, ac_pq_casualties_ruling;
extern const AcRulingType ac_pq_rout_ruling, ac_pq_honours_ruling;
