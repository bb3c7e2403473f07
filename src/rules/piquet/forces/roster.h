/* The commands that make and change groups and their regiments. */
#pragma once

#include "rules/piquet/forces/forces.h"

/* For adding, which takes `group`, and editing, which takes `regiment`. */
typedef struct
{
  AcId regiment, group;
  char *name;
  AcPqArm arm;
  AcPqClass class;
  int stands, establishment;
  bool sappers, pontoons, light;
  unsigned fire, melee, morale; /* Rungs of the ladder, from 0 for a D4. */
  bool roll;
} AcPqRegimentArgs;

/* For adding a group, and for filling one that there is. */
typedef struct
{
  AcId group, side, parent;
  char *name;
  AcPoint at;
  int infantry, cavalry, artillery; /* Regiments. */
  bool sappers;
} AcPqGroupArgs;

extern const AcCommand ac_pq_regiment_add, ac_pq_regiment_edit, ac_pq_regiment_remove, ac_pq_group_add,
    ac_pq_group_fill;

extern const AcCommand ac_pq_regiment_steps, ac_pq_regiment_lose, ac_pq_regiment_note;

/* Refuses a group whose battle waits for its result, since the sheets list its units as they were. */
bool ac_pq_check_not_engaged (const AcWorld *world, AcId group, GError **error);

/* Refuses a formation. */
bool ac_pq_check_group (const AcWorld *world, AcId group, GError **error);

/* Gives a group that was added with a strength and no regiments that many stands, in the arm of its symbol. */
void ac_pq_adopt_group (AcUmpire *umpire, AcId group);
