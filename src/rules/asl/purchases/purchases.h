/* What a side has done with its budgets for one battle. */
#pragma once

#include "rules/asl/force.h"
#include "rules/asl/purchases/works.h"
#include "umpire/system.h"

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
  GArray *works; /* AcWork: all that are on the table, old and new. */
} AcPurchases;

/* When one group of reinforcements enters. */
typedef struct
{
AcId part;
int group;
int turn;
} AcEntryTurn;

extern const AcChoice ac_arrival_choices[];
extern const AcRecord ac_attached_group_record, ac_purchases_record, ac_entry_turn_record;
extern const AcModule ac_purchase_module;
