/* An army is a unit on the map, with this beside it: its train, its orders, and what becomes of them this turn. */
#pragma once

#include "rules/syw/effort.h"
#include "rules/syw/force.h"

#define AC_SYW_MAX_BRIGADES 7

/* What to do on meeting the enemy. */
typedef enum
{
  AC_SYW_ASK,
  AC_SYW_STAND,
  AC_SYW_ATTACK,
  AC_SYW_WITHDRAW
} AcSywIntent;

typedef struct
{
  bool given;
  bool by_staff;   /* The staff then makes its choices during the turn, too. */
  GArray *efforts; /* Text. */
  AcSywPosture posture;
  AcSywIntent on_meeting;
  bool confirm_works; /* The turn waits for the player before a map is flipped or anything is bought. */
} AcSywOrders;

/* A choice that the turn has put to a player. */
typedef enum
{
  AC_SYW_NOT_ASKED,
  AC_SYW_AWAITED, /* Resolving the turn in one click stops for it. */
  AC_SYW_OFFERED, /* It has a standing answer, which can still be changed. */
  AC_SYW_ANSWERED
} AcSywQuestion;

typedef struct
{
  AcId brigade;
  int points;
} AcSywRecruits;

/* What to make of successful efforts to manoeuvre, resupply and reinforce. */
typedef struct
{
  bool flip;
  bool resupply;
  GArray *recruits; /* AcSywRecruits */
  bool last_point;  /* The player has agreed to spend it. */
} AcSywWorks;

typedef struct
{
  int start;     /* Its square when the efforts were tested; 0 before. */
  int completed; /* How many of its efforts succeeded. */
  GArray *path;  /* int: the squares that it has marched into. */
  bool halted;

  AcSywQuestion works_question;
  AcSywWorks works;
  AcSywQuestion regroup_question;

  AcSywQuestion contact_question;
  AcSywIntent intent;
  AcId target; /* A foe. */
  int withdraw_to;
  int scouting; /* What its side's scouting of the square adds to its roll. */

  bool attacking; /* It has passed its roll, and is not yet in a battle. */
  AcSywQuestion role_question;
  bool leads;
  GArray *lends; /* AcId: the brigades that it would send in support. */
  bool fighting;
} AcSywProgress;

typedef struct
{
  AcEntity entity;
  AcId unit;
  int square; /* The one that its unit stands in; 0 off the map. */
  int guns;   /* Batteries, apart from a contingent's own. */
  bool pontoons;
  AcSywOrders orders;
  AcSywOrders last_orders; /* The last that it was given on an earlier turn, less any march that it fell back from. */
  AcSywProgress progress;
} AcSywArmy;

extern const AcKind ac_syw_army_kind;
extern const AcRecord ac_syw_orders_record, ac_syw_progress_record, ac_syw_works_record, ac_syw_recruits_record;
extern const AcChoice ac_syw_intent_choices[];
extern const AcField ac_syw_brigade_item;

/* NULL for a formation, or for what is not a unit. */
const AcSywArmy *ac_syw_army (const AcWorld *world, AcId unit);
AcSywArmy *ac_syw_edit_army (AcWorld *fork, AcId unit);
const char *ac_syw_army_name (const AcWorld *world, const AcSywArmy *army);

/* Of AcSywArmy: those on the map that have a brigade. No other takes any part in the war. */
GPtrArray *ac_syw_field_armies (const AcWorld *world);
bool ac_syw_is_in_field (const AcWorld *world, const AcSywArmy *army);

/* The loop sees the armies as they were when it began. */
#define AC_SYW_EACH_ARMY(item, world)                                                                                  \
  for (g_auto (AcWalk) item##_walk = { ac_syw_field_armies (world) }; !item##_walk.done; item##_walk.done = true)      \
    for (const AcSywArmy *(item) = ac_walk_next (&item##_walk); item; (item) = ac_walk_next (&item##_walk))

/* Gives a unit's army if it is in the field, and otherwise refuses. */
const AcSywArmy *ac_syw_need_army (const AcWorld *world, AcId unit, GError **error);

int ac_syw_armies_in (const AcWorld *world, AcId side, int square);
/* Whether it shares its square with the enemy. */
bool ac_syw_is_in_contact (const AcWorld *world, const AcSywArmy *army);

/* With a contingent's. */
int ac_syw_all_guns (const AcWorld *world, const AcSywArmy *army);

/* The efforts that it has passed this turn. */
AcSywPlan ac_syw_achieved (const AcSywArmy *army);
bool ac_syw_has_achieved (const AcSywArmy *army, AcSywEffortKind kind);

/* A new unit and its army, off the map. */
AcSywArmy *ac_syw_raise_army (AcWorld *fork, AcId side, const char *name);

/* Puts it in the middle of a square. */
void ac_syw_move_army (AcUmpire *umpire, AcId unit, int square);
