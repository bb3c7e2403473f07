/* A contact's patrols, surprise and support, taken as one step. */
#pragma once

#include "rules/asl/field/scouting.h"

/* The arguments of asl.contest. */
typedef struct
{
  bool open_terrain, concealing_terrain, poor_visibility, night, in_contact;
} AcContestArgs;

typedef struct
{
  AcPatrolArgs patrols;
  AcContestArgs conditions;
  bool patrols_only;
} AcPrepareArgs;

extern const AcCommand ac_asl_prepare;
