/* A unit's two actions: what its state forbids, and how one is begun. */
#pragma once

#include "rules/stargrunt/troops.h"

typedef enum
{
  AC_SG_DO_MOVE,
  AC_SG_DO_COMBAT_MOVE,
  AC_SG_DO_FAST_STEALTH,
  AC_SG_DO_SLOW_STEALTH,
  AC_SG_DO_HIDDEN_MOVE,
  AC_SG_DO_FIRE,
  AC_SG_DO_ASSAULT, /* It takes both actions. */
  AC_SG_DO_PICK_TARGET,
  AC_SG_DO_SNIPE,
  AC_SG_DO_OBSERVE,
  AC_SG_DO_GO_IN_POSITION,
  AC_SG_DO_LEAVE_POSITION,
  AC_SG_DO_CLEAR_SUPPRESSION,
  AC_SG_DO_OVERWATCH,
  AC_SG_DO_CLEAR_JAM,
  AC_SG_DO_REPAIR,
  AC_SG_DO_REORGANISE,
  AC_SG_DO_COMMUNICATE,
  AC_SG_DO_TRANSFER,
  AC_SG_N_DEEDS
} AcSgDeed;

extern const AcChoice ac_sg_deed_choices[];

/* Every action's command has this among its arguments. */
#define AC_SG_OVERRULE_FIELD(Type)                                                                                     \
  AC_BOOL (Type, overrule, N_ ("Overrule"), .help = N_ ("Allow it even though the unit’s state forbids it"))

/* And those that take a unit across the table have this. */
#define AC_SG_UNOPPOSED_FIELD(Type)                                                                                    \
  AC_BOOL (Type, unopposed, N_ ("Nobody fires"),                                                                       \
           .help = N_ ("The enemy chooses not to interrupt, so it waits only for a trigger test"))

/* Why the unit may not do that now, in the reader's language; or NULL if it may. `element` is the one that it would
 * use, or 0 for any that will serve. */
const char *ac_sg_why_not (const AcWorld *world, AcId unit, AcSgDeed deed, int element);

typedef struct
{
  AcId unit;
  AcSgDeed deed;
  int element;
  bool overrule;
  AcPoint to; /* Only for a move or an assault: where it is going. */
  const AcCommand *command;
  const void *args;
  bool unopposed;
} AcSgAction;

typedef enum
{
  AC_SG_REFUSED,
  AC_SG_DECLARED, /* The enemy may interrupt. The command is given again, with the same arguments, when they have. */
  AC_SG_GO_AHEAD
} AcSgStart;

/* Call it from an action's command, once its arguments are known to be good and before any ruling. It refuses what is
 * forbidden, activates the unit and spends the action. Unless it says to go ahead, `return start == AC_SG_DECLARED`. */
AcSgStart ac_sg_begin_action (AcUmpire *umpire, const AcSgAction *action, GError **error);

/* Whether the command is being given again, after the interrupts. */
bool ac_sg_is_resuming (const AcWorld *world);

/* A forced move, which costs no action. If the enemy could fire on it, it gets as far as `clear` and waits there. */
void ac_sg_retreat (AcUmpire *umpire, AcId unit, AcPoint clear, AcPoint to);
