/* An element's books: what it should have, what it is owed, and a strength return for every change. A return's figures
 * come from the rule that made the change, not from the force list, so the two can be checked against each other. */
#pragma once

#include "rules/asl/element.h"

typedef struct
{
  int half_squads; /* Crews included. */
  int leaders;     /* Players' characters excluded. */
  int equipment;
} AcHeadcount;

typedef enum
{
  AC_RETURN_COUNT,
  AC_RETURN_BATTLE,
  AC_RETURN_NIGHT,
  AC_RETURN_REFIT
} AcReturnReason;

typedef struct
{
  AcEntity entity;
  AcId unit;
  int turn, time;
  AcReturnReason reason;
  char *title; /* Of the battle. */
  int bpv;     /* Afterwards. */
  AcHeadcount change;
} AcReturn;

/* The part of a replacement that has built up so far. */
typedef struct
{
  char *name; /* Of a counter; empty for squads. */
  int percent;
} AcCarried;

typedef struct
{
  AcEntity entity;
  AcId unit;
  GArray *establishment; /* AcPiece */
  GArray *retained;      /* AcPiece: captured in earlier operations, and counted against the establishment. */

  /* The rest starts afresh with each operation. */
  GArray *lost_leaders; /* AcPiece */
  GArray *carried;      /* AcCarried */
  int start_cvp, lost_cvp;
  int fought_turn, combat_days; /* The second counts days running, up to the first. */
  int contact_until;            /* The last day that it begins in contact. */
  int days_unsupplied;
  bool cut_off;
  int nights_owed; /* They passed while its battle waited. */
  bool withdrawal_due, withdrawn;
} AcUpkeep;

extern const AcChoice ac_return_reason_choices[];
extern const AcRecord ac_carried_record;
extern const AcKind ac_return_kind, ac_upkeep_kind;

/* NULL for a formation. */
const AcUpkeep *ac_upkeep (const AcWorld *world, AcId unit);
AcUpkeep *ac_upkeep_edit (AcWorld *fork, AcId unit);

/* Adds `count` such counters, or with a negative count takes them off. */
void ac_headcount_add (AcHeadcount *headcount, const AcPiece *piece, int count);

/* Takes the force list as the referee has left it. Until the element has fought, that is its establishment too. */
void ac_accounts_count (AcWorld *fork, AcId unit);

/* Files a return, and brings the unit's strength up to date. `title` may be NULL. */
void ac_accounts_enter (AcWorld *fork, AcId unit, AcReturnReason reason, const char *title, AcHeadcount change);

/* Whether an element's returns add up to its force list. */
bool ac_accounts_balance (const AcWorld *world, const AcElement *element, GError **error);
