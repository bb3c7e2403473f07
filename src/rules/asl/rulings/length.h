#pragma once

#include "rules/asl/posture.h"
#include "umpire/ruling.h"

#define AC_MAX_GAME_TURNS 40

typedef struct
{
  AcPosture crossing; /* The posture of a force whose objective is to cross the boards, if any. */
  int hexes;
} AcLengthFacts;

typedef struct
{
  int turns;
} AcLength;

extern const AcRulingType ac_length_ruling;

/* The hexes a turn of the force that must cross, or 0 if the length is rolled. */
int ac_length_pace (const AcWorld *tables, const AcLengthFacts *facts);
