/* Stokes's political points: the race, stealing, and the recruits that they buy. */
#pragma once

#include "rules/piquet/forces/forces.h"

#define AC_PQ_MAX_POINTS 1000000

typedef struct
{
  AcEntity entity;
  int target;
  int infantry_price, cavalry_price, artillery_price; /* For a stand. */
  int theft;
  int delay_days;
  bool bought_are_delayed;
} AcPqPolitics;

/* The points of a side, or of one of its players. Everyone knows what it has won, but not what it has spent. */
typedef struct
{
  AcEntity entity;
  char *name;  /* Its holder's. */
  AcId holder; /* A player; or AC_NO_ID for the side. Its own side alone can read that. */
  int points;
  int won;
  bool rival; /* It may steal, and be stolen from. */
  bool winner;
  int recruits_until, steals_until; /* The last turn on which a card that was turned can be used. */
} AcPqPurse;

/* Recruits on their way. They enter the ledger when they arrive. */
typedef struct
{
  AcEntity entity;
  AcPqArm arm;
  int stands;
  int units; /* New regiments to be made of them, in `group`. The rest join the pool. */
  AcId group;
  int date;
} AcPqRecruits;

/* Buying takes `purse`. Granting takes `side` and `days`. */
typedef struct
{
  AcId purse, side, unit;
  AcPqArm arm;
  int stands, units, days;
} AcPqRecruitArgs;

typedef struct
{
  AcId purse, victim, side, player;
  int points;
  bool rival;
  char *reason;
} AcPqPointsArgs;

extern const AcKind ac_pq_politics_kind, ac_pq_purse_kind, ac_pq_recruits_kind;
extern const AcRulingType ac_pq_levy_ruling, ac_pq_intrigue_ruling;
extern const AcCommand ac_pq_set_politics, ac_pq_award, ac_pq_set_rival, ac_pq_steal, ac_pq_recruit, ac_pq_grant;

const AcPqPolitics *ac_pq_politics (const AcWorld *world);
const AcPqPurse *ac_pq_purse (const AcWorld *world, AcId id);
int ac_pq_stand_price (const AcWorld *world, AcPqArm arm);

/* A message: "25 political points". */
char *ac_pq_points_message (int points);
/* NULL if nobody has won. */
const AcPqPurse *ac_pq_winner (const AcWorld *world);

/* Whether the view's reader knows its points, and whether they are the one to spend them. */
bool ac_pq_knows_purse (const AcView *view, const AcPqPurse *purse);
bool ac_pq_holds_purse (const AcWorld *world, AcId side, AcId player, const AcPqPurse *purse);

/* Refuses while politics is off, or if the purse is not the actor's. */
bool ac_pq_check_spender (const AcUmpire *umpire, const AcPqPurse *purse, GError **error);

/* Whom to tell. */
AcId ac_pq_purse_reader (const AcPqPurse *purse);

bool ac_pq_may_recruit (const AcWorld *world, const AcPqPurse *purse);
bool ac_pq_may_steal (const AcWorld *world, const AcPqPurse *purse);

/* The rival who has won most, an enemy before a colleague; or AC_NO_ID. */
AcId ac_pq_likeliest_victim (const AcWorld *world, const AcPqPurse *thief);

/* How many stands of an arm the side's regiments lack, beyond those in the pool or on their way to it. */
int ac_pq_shortfall (const AcWorld *world, AcId side, AcPqArm arm);

/* A message: "10 infantry stands on 15 April 1757". */
char *ac_pq_recruits_message (const AcPqRecruits *recruits);

bool ac_pq_settle_politics (AcUmpire *umpire, GError **error);
void ac_pq_receive_recruits (AcUmpire *umpire);
