/* The terms of a scenario: the boards that it is fought on, and what each side must do to win. */
#pragma once

#include "rules/asl/posture.h"

#define AC_MAX_BOARDS 8

typedef enum
{
  AC_TERRAIN_FARMLAND,
  AC_TERRAIN_OPEN,
  AC_TERRAIN_WOODS,
  AC_TERRAIN_HILLS,
  AC_TERRAIN_VILLAGE,
  AC_TERRAIN_TOWN,
  AC_TERRAIN_RIVER,
  AC_TERRAIN_MARSH
} AcTerrain;

typedef struct
{
  AcTerrain terrain;
  char *number; /* The board that the referee has picked from the box, if any. */
} AcBoard;

/* The boards lie side by side, with their long edges joined. */
typedef struct
{
  GArray *boards;  /* AcBoard, from west to east or from north to south. */
  bool lengthwise; /* The attack runs along the boards, not across them. */
  char *feature;   /* The prominent terrain feature. */
} AcGrounds;

typedef enum
{
  AC_GOAL_CROSS,
  AC_GOAL_TAKE,
  AC_GOAL_TAKE_LOSING_AT_MOST,
  AC_GOAL_TAKE_LOSING_UNDER,
  AC_GOAL_EXIT,
  AC_GOAL_INFLICT_MORE,
  AC_GOAL_HOLD,
  AC_GOAL_DENY_EXIT,
  AC_GOAL_INFLICT_AND_OUTRUN,
  AC_GOAL_WITHDRAW,
} AcGoal;

typedef struct
{
  AcGoal goal;
  int percent;
  bool ticked;
} AcClause;

typedef struct
{
  GArray *clauses; /* AcClause */
  bool all;        /* Every ticked clause is needed, and not just one. */
} AcTerms;

extern const AcChoice ac_terrain_choices[], ac_goal_choices[];
extern const AcRecord ac_board_record, ac_grounds_record, ac_terms_record;
extern const AcKind ac_objective_table;

/* From one side's edge to the other's. */
int ac_grounds_depth (const AcGrounds *grounds);

/* Whether a force in this posture lacks the depth that its set-up rule asks for. */
bool ac_grounds_too_shallow (const AcWorld *tables, const AcGrounds *grounds, AcPosture posture);

void ac_terms_for_posture (const AcWorld *tables, AcPosture posture, AcTerms *terms);
bool ac_terms_have (const AcTerms *terms, AcGoal goal);

/* The names in a clause, in the reader's language. */
typedef struct
{
  int cvp;
  const char *feature;
  const char *own_edge;
  const char *far_edge;
} AcClauseFacts;

/* A phrase that could follow "must", with the figures worked out. */
char *ac_clause_text (const AcClause *clause, const AcClauseFacts *facts);
