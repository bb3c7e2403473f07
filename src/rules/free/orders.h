/* Orders with no rules behind them: a way to go, and words for the referee to read. An element keeps its last order. */
#pragma once

#include "umpire/system.h"

typedef struct
{
  AcEntity entity;
  AcId unit;
  int turn;      /* That it was last given for. */
  GArray *route; /* AcPoint: what is left of it, ending at the objective. */
  char *instructions;
  int moved_turn; /* When the element was last moved under it. */
} AcFreeOrder;

/* The arguments of free.order. */
typedef struct
{
  AcId unit;
  GArray *via;
  AcPoint objective;
  char *instructions;
} AcFreeOrderArgs;

extern const AcKind ac_free_order_kind;
extern const AcCommand ac_free_give_order, ac_free_carry_out;

const AcFreeOrder *ac_free_order (const AcWorld *world, AcId unit);
bool ac_free_awaits_orders (const AcWorld *world, const AcUnit *unit);

/* Whether its element has a way to go, and has not yet been moved this turn. */
bool ac_free_order_is_pending (const AcWorld *world, const AcFreeOrder *order);

/* AC_NOWHERE if it has no way left to go. */
AcPoint ac_free_order_objective (const AcFreeOrder *order);

/* A message: "To Highfold. Keep off the road." */
char *ac_free_order_message (const AcWorld *world, const AcFreeOrder *order);

/* A system's `settle`: an element that was moved by hand has made its move, and some of its way. */
bool ac_free_follow_moves (AcUmpire *umpire, GError **error);
