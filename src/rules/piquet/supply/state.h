/* What the four systems keep. Each has its own members, which lie idle under the others, so that a campaign can change
 * system and change back. */
#pragma once

#include "rules/piquet/forces/forces.h"
#include "rules/piquet/piquet.h"
#include "rules/piquet/roads/network.h"

#define AC_PQ_MOST_SUPPLY 9999999
#define AC_PQ_MOST_RELOADS 9999

/* A stock that has not been issued yet. It reads as the usual one for the group as it now stands. */
#define AC_PQ_UNISSUED (-1)

typedef enum
{
  AC_PQ_UPKEEP_BY_UNIT,
  AC_PQ_UPKEEP_DEAR_HORSE,
  AC_PQ_UPKEEP_BY_STAND
} AcPqUpkeepRule;

typedef struct
{
  AcEntity entity;
  int cutting_stands;
  int regular_reloads, militia_reloads;
  int stock_reloads;
  int stores_a_stand;
  AcPqUpkeepRule upkeep;
  int battle_days, days_in_hand, card_points, depot_days, depot_points;
  bool foraging;
} AcPqSupplyRules;

/* Which stands an owner gives up to attrition. */
typedef enum
{
  AC_PQ_GIVE_UP_EVENLY,
  AC_PQ_GIVE_UP_LOWEST,
  AC_PQ_GIVE_UP_INFANTRY,
  AC_PQ_GIVE_UP_CAVALRY,
  AC_PQ_GIVE_UP_ARTILLERY
} AcPqGiveUp;

typedef enum
{
  AC_PQ_LINE_AS_TRACED,
  AC_PQ_LINE_HELD_OPEN,
  AC_PQ_LINE_HELD_CUT
} AcPqLineWord;

typedef enum
{
  AC_PQ_FED,
  AC_PQ_SHORT,
  AC_PQ_STARVING
} AcPqWant;

/* One group's supply. */
typedef struct
{
  AcEntity entity;
  AcId unit;
  int reloads, stores, points; /* Read them through the functions below. */

  bool cut; /* As the group last found it. */
  int cut_turn;
  AcPqLineWord line;

  /* Standing orders. */
  AcPqGiveUp give_up;
  AcId first_to_go;
  bool forages;
  int cards;

  int marched_turn;
  bool land_bare; /* Its foragers came back short. */

  /* Settled as it joins a battle. */
  int deadline; /* 0 for none. */
  bool mustered;
  AcPqWant want;
  int battle_points;
} AcPqLarder;

/* One that the referee has `marked` on the roads is there for all to see. One that a side sets up is its secret. */
typedef struct
{
  AcEntity entity;
  char *name;
  AcPoint at;
  bool marked;
  int points, cards;
  bool cut;
  int cut_turn;
} AcPqDepot;

/* It has a group or a depot; or neither, if that has gone. */
typedef struct
{
  AcId unit, depot;
} AcPqLoad;

/* Where a side's Supply cards go this turn, in the order in which they are turned. */
typedef struct
{
  AcEntity entity;
  int turn;
  GArray *loads; /* AcPqLoad */
  int turned;
} AcPqConvoys;

/* An area that has been foraged. */
typedef struct
{
  AcEntity entity;
  AcPoint at;
  int taken; /* Negative if the referee has added to it. */
} AcPqLand;

extern const AcKind ac_pq_supply_rules_kind, ac_pq_larder_kind, ac_pq_depot_kind, ac_pq_convoys_kind, ac_pq_land_kind;
extern const AcChoice ac_pq_upkeep_choices[], ac_pq_give_up_choices[], ac_pq_line_word_choices[], ac_pq_want_choices[];

const AcPqSupplyRules *ac_pq_supply_rules (const AcWorld *world);
bool ac_pq_supply_is (const AcWorld *world, AcPqSupplyRule rule);

/* Never NULL: a group that has none yet reads as the initial values. */
const AcPqLarder *ac_pq_larder (const AcWorld *world, AcId unit);
AcPqLarder *ac_pq_edit_larder (AcWorld *fork, AcId unit);

/* Whether it is a group on the map with stands to feed. */
bool ac_pq_needs_supply (const AcWorld *world, const AcUnit *unit);

int ac_pq_reloads (const AcWorld *world, AcId unit);
int ac_pq_stores (const AcWorld *world, AcId unit);
int ac_pq_most_stores (const AcWorld *world, AcId unit);
int ac_pq_supply_points (const AcWorld *world, AcId unit);
int ac_pq_daily_upkeep (const AcWorld *world, AcId unit);

/* The points that it starts with, and to which depots fill it. */
int ac_pq_points_in_hand (const AcWorld *world, AcId unit);

/* The stock stays between nothing and the most that can be held. */
void ac_pq_add_points (AcWorld *fork, AcId unit, int points);

/* A message: "3 supply points". */
char *ac_pq_load_message (int points);

/* Tells the referee and whoever `to` names. It takes what ac_message does. */
#define ac_pq_supply_news(umpire, to, ...) ac_umpire_take_shared_detail (umpire, to, ac_message (__VA_ARGS__))
