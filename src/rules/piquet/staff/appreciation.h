/* House rule: where a staff would send a group, going by its side's view alone. */
#pragma once

#include "rules/piquet/forces/forces.h"
#include "rules/piquet/roads/network.h"

typedef enum
{
  AC_PQ_FRESH,
  AC_PQ_RESTING, /* After a battle that it did not lose. */
  AC_PQ_SHAKEN   /* Lately beaten, or worn to under a third. It avoids every enemy. */
} AcPqSpirit;

typedef struct
{
  const AcWorld *world;
  const AcPqNetwork *network;
  const AcUnit *group;
  int rank;   /* Among its side's groups, so that they do not all take one road. */
  double day; /* A day's march, in metres. */
  bool flooded;
  GArray *threats; /* AcPqSpot: where the enemies that it fears are thought to be. */
  AcPqSpirit spirit;
} AcPqAppreciation;

/* Fills in `threats` and `spirit`. */
void ac_pq_staff_appreciate (AcPqAppreciation *self);
bool ac_pq_staff_is_prey (const AcPqAppreciation *self, const AcReport *report);

/* An AcPqBar, with an AcPqAppreciation for its data: it keeps off those threats, and off flooded fords. */
bool ac_pq_staff_bars (const AcPqStretch *stretch, gpointer data);

/* A point on the roads, or AC_NOWHERE to stand fast. */
AcPoint ac_pq_staff_goal (AcPqAppreciation *self);
