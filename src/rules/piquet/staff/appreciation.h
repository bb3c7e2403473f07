/* House rule: where a staff would send a group, going by its side's view alone. */
#pragma once

#include "rules/piquet/forces/forces.h"
#include "rules/piquet/roads/network.h"

typedef struct
{
  const AcWorld *world;
  const AcPqNetwork *network;
  const AcUnit *group;
  int rank;   /* Among its side's groups, so that they do not all take one road. */
  double day; /* A day's march, in metres. */
  bool flooded;
  GArray *threats; /* AcPqSpot: where much stronger enemies are thought to be. */
} AcPqAppreciation;

void ac_pq_staff_find_threats (AcPqAppreciation *self);

/* An AcPqBar, with an AcPqAppreciation for its data: it keeps off those threats, and off flooded fords. */
bool ac_pq_staff_bars (const AcPqStretch *stretch, gpointer data);

/* A point on the roads, or AC_NOWHERE to stand fast. */
AcPoint ac_pq_staff_goal (AcPqAppreciation *self);
