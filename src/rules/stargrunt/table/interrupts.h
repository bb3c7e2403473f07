/* An action that waits while the enemy interrupts it. Who can see whom is for the players to say, so every enemy that
 * the rules would let fire is offered. */
#pragma once

#include "rules/stargrunt/table/table.h"

typedef enum
{
  AC_SG_ANSWERED,    /* It has fired, or has lost its chance. */
  AC_SG_FIRES_AFTER, /* It failed its overwatch test. */
  AC_SG_CANNOT_SEE,
  AC_SG_TOO_SLOW /* It failed its test for snap fire. */
} AcSgAnswerState;

typedef struct
{
  AcId unit;
  int element;
  AcSgAnswerState state;
  int range_m; /* If it was typed. */
} AcSgAnswer;

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcSgDeed deed;
  int element;
  bool overrule;
  AcPoint to;    /* If it is on the move. */
  char *command; /* What to give again, and its arguments as JSON; a plain move has neither. */
  char *args;
  AcSgCover cover; /* Where a plain move ends. */
  AcSgWorks works;
  int first_gap_m, second_gap_m; /* How far short a charge is after each of its two moves. */
  GArray *answers;               /* AcSgAnswer */
  bool fired_on, stopped;
  bool retreating; /* It was driven back, so it can neither choose to stop nor be pinned. */
  bool resuming;
} AcSgDeclared;

typedef enum
{
  AC_SG_TRIGGER_TEST, /* It must be taken before anything else. */
  AC_SG_OVERWATCH_FIRE,
  AC_SG_SNAP_FIRE,
  AC_SG_LATE_SHOT /* It will follow the action, unless the target is then out of sight. */
} AcSgChanceType;

typedef struct
{
  AcSgChanceType type;
  AcId unit;
  int element; /* 0 for the whole unit. */
  AcPoint at;  /* Where it would catch the target. */
  int range_m;
  bool in_range;
} AcSgChance;

typedef struct
{
  AcId unit;
  int element;
  AcPoint at;
  double range;
  AcSgCover cover;
} AcSgInterruptArgs;

extern const AcChoice ac_sg_chance_choices[];
extern const AcKind ac_sg_declared_kind;
extern const AcCommand ac_sg_trigger, ac_sg_overwatch_fire, ac_sg_snap_fire, ac_sg_cannot_see, ac_sg_carry_on,
    ac_sg_halt;

/* NULL if no action is waiting. */
const AcSgDeclared *ac_sg_declared (const AcWorld *world);

/* The unit that the waiting action is aimed at, or AC_NO_ID. */
AcId ac_sg_declared_target (const AcWorld *world, const AcSgDeclared *declared);

/* Of AcSgChance, in the order of their types and then the nearest first. */
GArray *ac_sg_chances (const AcWorld *world, const AcSgDeclared *declared);

/* The same for an action that has yet to be declared, less any snap shot that is out of range. */
GArray *ac_sg_threats (const AcWorld *world, AcId unit, AcPoint to);

/* NULL for a late shot, which needs no command. */
const AcCommand *ac_sg_chance_command (AcSgChanceType type);

/* The nearest point to `at` on what is left of the unit's way. */
AcPoint ac_sg_point_on_way (const AcWorld *world, const AcSgDeclared *declared, AcPoint at);

/* Why the declared action can no longer be carried out, or NULL. */
const char *ac_sg_why_lost (const AcWorld *world, const AcSgDeclared *declared);

/* A message: "Red 1", or "Red 1 (SAW)". */
char *ac_sg_watcher_name (const AcWorld *world, AcId unit, int element);

/* The halves of ac_sg_begin_action. The second gives NULL if nobody can interrupt. */
bool ac_sg_spend_action (AcUmpire *umpire, const AcSgAction *action, GError **error);
AcSgDeclared *ac_sg_declare (AcUmpire *umpire, const AcSgAction *action);

/* Refuses while an action is waiting. */
bool ac_sg_check_nothing_declared (const AcWorld *world, GError **error);

/* The parts of ac_sg_why_not that do not hang on the unit's activation. */
bool ac_sg_is_move (AcSgDeed deed);
bool ac_sg_deed_applies (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed);
const char *ac_sg_why_unfit (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed, int element);
const char *ac_sg_why_silent (const AcSgTroops *troops, const AcSgElement *element);
