/* A side's brigade: its commander, its circumstances, and what it knows of the enemy. */
#pragma once

#include "rules/asl/rulings/intelligence.h"
#include "rules/asl/rulings/posture-roll.h"
#include "rules/asl/units/catalogue.h"
#include "umpire/umpire.h"

#define AC_MAX_COMMANDER_YEARS 50

typedef struct
{
  AcEntity entity;
  char *nation;
  AcRole role;
  char *commander;
  int tactics, strategy, leadership, aggressiveness;
  int years; /* Of service. */
  bool home;
  int offensive_percent, supply_percent, works_percent, san_modifier;

  int briefed_turn; /* The last day on which it had its intelligence; 0 for never. */
  int fought_turn;
  AcIntelligence intelligence;
  int believed_percent; /* Of the enemy's true strength. */
} AcArmy;

extern const AcKind ac_army_kind;
extern const AcCommand ac_asl_army, ac_asl_gather_intelligence, ac_asl_update_intelligence, ac_asl_begin_day;

/* NULL in the view of another side. */
const AcArmy *ac_army (const AcWorld *world, AcId side);
const char *ac_nation_of (const AcWorld *world, AcId side);
void ac_army_create (AcWorld *fork, AcId side);

/* The first army that has had no intelligence today, or NULL. */
const AcArmy *ac_army_awaiting_intelligence (const AcWorld *world);

/* The first side with players' characters that has had no intelligence in this operation, or AC_NO_ID. */
AcId ac_side_that_may_scout (const AcWorld *world);

typedef struct
{
  int strength;
  char *text; /* A message, such as "about 240 BPV, with no vehicles". The caller frees it. */
} AcEnemyReport;

/* Rules on what a side is told of a force list. */
AcEnemyReport ac_report_enemy (AcUmpire *umpire, AcId side, AcAbout about, const GArray *force);
