/* A command group is a core element, whose strength is its stands present. What Piquet calls a unit is a regiment here,
 * and refers to its group. Everything that only reads works on a view as well as on the truth. */
#pragma once

#include "model/unit.h"
#include "umpire/system.h"

#define AC_PQ_USUAL_STANDS 4
#define AC_PQ_BATTERY_STANDS 2
#define AC_PQ_MAX_STANDS 24 /* In one regiment. */
#define AC_PQ_MAX_STEPS 99

typedef enum
{
  AC_PQ_INFANTRY,
  AC_PQ_CAVALRY,
  AC_PQ_ARTILLERY,
  AC_PQ_N_ARMS
} AcPqArm;

/* The first four are the ladder of quality. */
typedef enum
{
  AC_PQ_MILITIA,
  AC_PQ_REGULAR,
  AC_PQ_ELITE,
  AC_PQ_GUARD,
  AC_PQ_UNIQUE
} AcPqClass;

/* How its last battle ended, while that still tells on it. */
typedef enum
{
  AC_PQ_CARRIES_NOTHING,
  AC_PQ_CARRIES_ROUT,
  AC_PQ_CARRIES_UNRALLIABLE
} AcPqCarried;

/* Signed steps on the ladder D4, D6, D8, D10, D12. */
typedef struct
{
  int fire, melee, morale;
} AcPqSteps;

/* Each is a number of faces. */
typedef struct
{
  int fire, melee, morale;
} AcPqDice;

typedef struct
{
  int date;
  char *text; /* A message. */
} AcPqEvent;

/* Stands and what follows from them change only through the functions below. The rest may be edited directly. */
typedef struct
{
  AcEntity entity;
  char *name;
  AcId group;
  AcPqArm arm;
  AcPqClass class;
  bool sappers, pontoons;
  bool light; /* Light infantry, or horse artillery. */

  int establishment, stands;
  GArray *wounded; /* int: the date on which each stand is due back, soonest first. */
  int prisoners, dead;
  int strayed;    /* Lost to attrition. */
  bool disbanded; /* It is kept for its history, and for its prisoners. */

  AcPqDice base;
  AcPqSteps honours, routs, lasting; /* Permanent. The last is the referee's. */

  /* Temporary. All but `carried` are cleared by this chapter's `fought` hook. */
  AcPqCarried carried;
  int replaced;      /* Stands, since its last battle, */
  AcPqSteps raw;     /* and what they cost it. */
  AcPqSteps passing; /* The referee's. */

  GArray *history; /* AcPqEvent, oldest first. */
} AcPqRegiment;

extern const AcKind ac_pq_regiment_kind;
extern const AcRecord ac_pq_steps_record, ac_pq_dice_record;
extern const AcChoice ac_pq_arm_choices[], ac_pq_class_choices[], ac_pq_carried_choices[];

const AcPqRegiment *ac_pq_regiment (const AcWorld *world, AcId id);
AcPqRegiment *ac_pq_edit_regiment (AcWorld *fork, AcId id);

/* Of AcPqRegiment: a group's, less the disbanded. One may have only wounded, and so no stands present. */
GPtrArray *ac_pq_regiments (const AcWorld *world, AcId group);

/* As AC_EACH_ENTITY. */
#define AC_PQ_EACH_REGIMENT(item, world, group)                                                                        \
  for (g_auto (AcWalk) item##_walk = { ac_pq_regiments (world, group) }; !item##_walk.done; item##_walk.done = true)   \
    for (const AcPqRegiment *(item) = ac_walk_next (&item##_walk); item; (item) = ac_walk_next (&item##_walk))

/* What a group has present. A regiment with no stand present counts for nothing. */
typedef struct
{
  int stands, regiments;
  int stands_of[AC_PQ_N_ARMS], regiments_of[AC_PQ_N_ARMS];
  bool cavalry, sappers, pontoons;

  /* By the campaign's rates. Horse artillery keeps up with cavalry, and guns that are as fast as foot go with them. */
  AcPqArm slowest;
} AcPqMuster;

AcPqMuster ac_pq_muster (const AcWorld *world, AcId group);

/* A message: "16 stands: 3 infantry units, 1 cavalry unit". */
char *ac_pq_muster_message (const AcPqMuster *muster);

/* A message: "Guard infantry, light, sappers". */
char *ac_pq_regiment_type (const AcPqRegiment *regiment);

/* Dice */

AcPqSteps ac_pq_steps_add (AcPqSteps a, AcPqSteps b);
bool ac_pq_steps_any (AcPqSteps steps);
AcPqSteps ac_pq_permanent_steps (const AcPqRegiment *regiment);
AcPqSteps ac_pq_temporary_steps (const AcPqRegiment *regiment);

/* A message: "melee DOWN1, morale DOWN1". */
char *ac_pq_steps_message (AcPqSteps steps);

/* Adds every step, and `extra` for what only this battle brings, and then clamps once. To `reasons`, which may be NULL
 * and should free its items, it adds a message for each of the regiment's own causes. */
AcPqDice ac_pq_present_dice (const AcPqRegiment *regiment, AcPqSteps extra, GPtrArray *reasons);

/* Stands. Each of these keeps the group's strength and the side's ledger. A regiment with nothing present or wounded is
 * disbanded, and a group with nothing present leaves the map, both at once. So note a group's position first. */

typedef enum
{
  AC_PQ_KILLED,
  AC_PQ_CAPTURED,
  AC_PQ_STRAYED /* Attrition. */
} AcPqLoss;

/* Neither takes more than are present, or writes in the history. */
void ac_pq_lose_stands (AcUmpire *umpire, AcId regiment, int stands, AcPqLoss how);
void ac_pq_wound_stand (AcUmpire *umpire, AcId regiment, int back_on_date);

/* A new regular regiment at full strength, with D6 in everything. A NULL `name` takes the next number in its arm. */
AcPqRegiment *ac_pq_raise_regiment (AcUmpire *umpire, AcId group, const char *name, AcPqArm arm, int stands);

/* "Blue Foot 3" */
char *ac_pq_next_name (const AcWorld *world, AcId side, AcPqArm arm);

/* Adds a line to its history, dated today. It takes what ac_message does. */
#define ac_pq_chronicle(umpire, regiment, ...) ac_pq_take_history (umpire, regiment, ac_message (__VA_ARGS__))
void ac_pq_take_history (AcUmpire *umpire, AcId regiment, char *message);

/* A message: "3 stands". */
char *ac_pq_stands_message (int stands);

/* Adds to a message that is a list with commas, and starts as NULL. */
void ac_pq_list_add (char **list, const char *item);

/* Adds nothing for a count of 0. */
void ac_pq_list_add_count (char **list, const char *one, const char *many, int count);
