/* Commanders who are nobody's character. */
#pragma once

#include "rules/asl/army.h"
#include "rules/asl/element.h"

typedef struct
{
  AcId side, unit; /* One or the other. */
} AcRollCommanderArgs;

extern const AcRulingType ac_commander_ruling;
extern const AcCommand ac_asl_roll_commander;

/* The leader counter that would stand for each, as a boxed AcPiece that bears his name. */
AcPiece *ac_army_commander_piece (const AcWorld *tables, const AcArmy *army);
AcPiece *ac_troops_commander_piece (const AcWorld *tables, const char *nation, const AcTroops *troops);
