/* The rulings, with their facts and results. */
#pragma once

#include "rules/syw/battle.h"
#include "rules/syw/sighting.h"

/* Efforts and contact rolls both pass on this or more, on a D12. */
#define AC_SYW_PASS 5

typedef struct
{
  int square;
  int rating, tired;
  bool pontoons;
  GArray *efforts;
} AcSywEffortFacts;

typedef struct
{
  int completed;
  int square;
} AcSywEffortResult;

/* That all of `plan` is carried out. It is what the ruling's odds give, but quick enough to ask for every plan. */
double ac_syw_plan_chance (const AcWorld *tables, const AcSywEffortFacts *facts, const AcSywPlan *plan);

typedef struct
{
  int square;
  AcSywPosture posture;
  GArray *efforts;
  bool cavalry;
  GArray *barred; /* int: squares that an enemy in the start square keeps it from marching into. */
} AcSywOrderFacts;

typedef enum
{
  AC_SYW_LEGAL,
  AC_SYW_NOT_ADJACENT,
  AC_SYW_BARRED,
  AC_SYW_NO_CAVALRY,
  AC_SYW_SCOUTED_TWICE,
  AC_SYW_OUT_OF_REACH,
  AC_SYW_BEYOND_RIVER,
  AC_SYW_REPEATED,
  AC_SYW_TOO_FAST_FOR_POSTURE,
} AcSywFault;

/* Each label states the rule that is broken. */
extern const AcChoice ac_syw_fault_choices[];

/* These take the efforts from `plan`, and not from `facts`. */
AcSywFault ac_syw_effort_fault (const AcSywGrid *grid, const AcSywOrderFacts *facts, const AcSywPlan *plan, int index);
AcSywFault ac_syw_posture_fault (const AcWorld *tables, AcSywPosture posture, const AcSywPlan *plan);

/* The first fault. `effort` counts from 1, and is 0 for the posture. */
AcSywFault ac_syw_orders_fault (const AcWorld *tables, const AcSywOrderFacts *facts, const AcSywPlan *plan,
                                int *effort);

/* The square through which scouts reach a far one; 0 if they need none. */
int ac_syw_scouting_link (const AcSywGrid *grid, int start, AcSywEffort effort, int square);

typedef struct
{
  int hussars, dragoons, cossacks, others;
  int screen;
  bool river;
  int river_modifier;
  bool deduct_screen;
  int square;
} AcSywScoutingFacts;

typedef struct
{
  AcSywOutcome outcome;
  int modifier;
} AcSywScoutingResult;

/* To attack or withdraw in the square.  */
int ac_syw_scouting_modifier (AcSywOutcome outcome);

typedef struct
{
  int rating, other_rating;
} AcSywCrossingFacts;

typedef enum
{
  AC_SYW_FIRST_WINS,
  AC_SYW_SECOND_WINS,
  AC_SYW_NEITHER_WINS
} AcSywVictor;

typedef struct
{
  AcSywVictor winner;
} AcSywContestResult;

typedef struct
{
  unsigned intent; /* 0 to attack, 1 to withdraw. */
  int rating;
  AcSywPosture posture;
  bool river;
  int scouting;
} AcSywContactFacts;

typedef struct
{
  int total;
  bool success;
} AcSywContactResult;

typedef struct
{
  int turn;
  AcSywEntry entry;
} AcSywSupportResult;

typedef struct
{
  int integrity_lost, units;
  int adjustment; /* 0 or less. */
} AcSywCasualtyFacts;

typedef struct
{
  int adjustment;
  bool smashed;
} AcSywCasualtyResult;

bool ac_syw_is_smashed (const AcSywCasualtyResult *result);

typedef struct
{
  int row;    /* From 1, for one that is placed at random; */
  int square; /* or else where it is. */
  bool doubled;
} AcSywObjectiveFacts;

typedef struct
{
  int square, value;
} AcSywObjectiveResult;

typedef struct
{
  int square;
  bool retaken, doubled;
  int objectives;
} AcSywWorthFacts;

typedef struct
{
  int will;
} AcSywWorthResult;

/* The numbers of the house procedure for a battle that nobody will fight on the table. */
typedef struct
{
  AcEntity entity;
  int brigade_points, batteries_a_point, penalties_a_point, defence_points;
  int draw_margin;
  int winner_loss, loser_loss;
  int general_falls;
} AcSywRollOffTable;

typedef struct
{
  char *name;
  int rating, brigades, batteries;
  int penalties; /* Its brigades' quality adjustments, added up. */
  bool defending;
} AcSywRollOffForce;

typedef struct
{
  AcSywRollOffForce first, second;
} AcSywRollOffFacts;

typedef struct
{
  bool beaten;
} AcSywTollFacts;

typedef struct
{
  int integrity_lost;
  bool general_fell;
} AcSywTollResult;

extern const AcKind ac_syw_roll_off_table;
extern const AcField ac_syw_roll_off_fields[];
extern const AcRulingType ac_syw_efforts_ruling, ac_syw_orders_ruling, ac_syw_scouting_ruling, ac_syw_crossing_ruling,
    ac_syw_contact_ruling, ac_syw_support_ruling, ac_syw_casualties_ruling, ac_syw_objective_ruling,
    ac_syw_worth_ruling, ac_syw_roll_off_ruling, ac_syw_toll_ruling;
