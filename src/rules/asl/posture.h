/* The nine postures, and all that hangs on them. */
#pragma once

#include "model/table.h"

typedef enum
{
  AC_PURSUIT,
  AC_HASTY_ATTACK,
  AC_PREPARED_ATTACK,
  AC_RECON_IN_FORCE,
  AC_HASTY_DEFENCE,
  AC_PREPARED_DEFENCE,
  AC_CAUTIOUS_RETREAT,
  AC_RETREAT,
  AC_FLIGHT,
  AC_NO_POSTURE,
} AcPosture;

typedef enum
{
  AC_SETUP_ENTER,   /* From off the boards. */
  AC_SETUP_EDGE,    /* Close to its own edge. */
  AC_SETUP_FORWARD, /* Well clear of both edges. */
  AC_SETUP_FEATURE,
  AC_SETUP_FRONT_LINE, /* Where the last battle left it. No posture has this. */
} AcSetup;

typedef struct
{
  AcPosture posture;
  bool attacks;
  bool withdraws;
  bool full_speed;
  int san;
  int works_percent;
  int attachment;
  int stance;      /* Tactics: attacking or defending. */
  int preparation; /* Tactics: hasty or prepared. */
  AcSetup setup;
  int boards;
  bool lengthwise;
  int hexes_a_turn; /* For an objective of crossing the boards; 0 if it has none. */
  bool all_objectives;
} AcPostureRow;

typedef struct
{
  AcBand band;
  AcPosture posture;
} AcPostureBand;

extern const AcChoice ac_posture_choices[], ac_optional_posture_choices[];
extern const AcKind ac_posture_table, ac_posture_roll_table;

const AcPostureRow *ac_posture (const AcWorld *tables, AcPosture posture);
const char *ac_posture_label (AcPosture posture);
