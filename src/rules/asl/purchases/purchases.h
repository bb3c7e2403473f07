/* What a side has done with its budgets for one battle. */
#pragma once

#include "rules/asl/force.h"

typedef enum
{
  AC_AT_START,
  AC_AS_REINFORCEMENT,
  AC_IN_RESERVE
} AcArrival;

typedef struct
{
  AcArrival arrival;
  GArray *pieces; /* AcPiece, with any crews that come with them. */
} AcAttachedGroup;

typedef struct
{
  GArray *groups;   /* AcAttachedGroup */
  GArray *detached; /* AcPiece: lines like those of the part's own force, which are not on the table. */
} AcPurchases;

extern const AcChoice ac_arrival_choices[];
extern const AcRecord ac_attached_group_record, ac_purchases_record;
