/* Where every stand of a side is, and the pool of those that belong to no regiment. */
#pragma once

#include "rules/piquet/forces/forces.h"

/* The referee's record of the stands that have entered the campaign, and of those that have left it for good. */
typedef struct
{
  AcEntity entity;
  int raised;
  int killed, strayed;
  int struck_off; /* By the referee's edits. */
} AcPqLedger;

typedef struct
{
  AcEntity entity;
  int infantry, cavalry, artillery;
  int deploys_until; /* The last turn on which a Deployment card lets the side regroup. */
} AcPqPool;

typedef struct
{
  int present, wounded, prisoners, pooled;
} AcPqHeadcount;

extern const AcKind ac_pq_ledger_kind, ac_pq_pool_kind;

/* False for a side's view, on which orders are only drafted. */
bool ac_pq_is_truth (const AcWorld *world);

/* NULL in a side's view. */
const AcPqLedger *ac_pq_ledger (const AcWorld *world, AcId side);
const AcPqPool *ac_pq_pool (const AcWorld *world, AcId side);
AcPqHeadcount ac_pq_headcount (const AcWorld *world, AcId side);
int ac_pq_pooled (const AcWorld *world, AcId side, AcPqArm arm);

/* A message: "3 infantry stands, 1 cavalry stand". NULL if the pool is empty. */
char *ac_pq_pool_message (const AcWorld *world, AcId side);

/* A message: "3 infantry stands". */
char *ac_pq_arm_stands_message (AcPqArm arm, int stands);

/* Where stands go that have no group to go to: the side's strongest on the map. AC_NO_ID if it has none. */
AcId ac_pq_main_body (const AcWorld *world, AcId side);

/* Enters stands in the ledger. The caller moves the stands themselves. */
void ac_pq_post (AcWorld *fork, AcId side, AcPqLedger entry);
void ac_pq_change_pool (AcWorld *fork, AcId side, AcPqArm arm, int change);

/* After a regiment's stands have changed: disbands it if need be, and brings its group into line. */
void ac_pq_call_roll (AcUmpire *umpire, AcId regiment);
void ac_pq_count_group (AcUmpire *umpire, AcId group);

bool ac_pq_settle_accounts (AcUmpire *umpire, GError **error);
bool ac_pq_check_accounts (const AcWorld *world, GError **error);
