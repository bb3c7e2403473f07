/* A house procedure for a fight that nobody plays out: a roll for each unit, losses, and a retreat. Each system makes
 * its own ruling from these parts, with its own modifiers. */
#pragma once

#include "model/unit.h"
#include "umpire/umpire.h"

typedef enum
{
  AC_ATTACKER_WINS,
  AC_DEFENDER_WINS
} AcClashWinner;

/* The result of such a ruling. Losses are in points of strength. */
typedef struct
{
  AcClashWinner winner;
  int attacker_loss, defender_loss;
} AcClash;

extern const AcField ac_clash_fields[];

typedef struct
{
  int strength;
  int score;
} AcContender;

/* Begins one unit's test, with its bonus for being the stronger. Add any other modifiers, then ask for the score. */
void ac_clash_begin (AcRuling *ruling, const char *heading, int own_strength, int enemy_strength);
int ac_clash_score (AcRuling *ruling);

/* A `light` clash costs half as much. */
AcClash ac_clash_decide (AcRuling *ruling, AcContender attacker, AcContender defender, bool light);

/* For the ruling's type. */
char *ac_clash_verdict (const void *facts, const void *result);
char *ac_clash_bracket (const void *facts, const void *result);

/* A unit as it comes out of a clash, its loss already taken. */
typedef struct
{
  AcId unit;
  int loss;
} AcCasualties;

/* The loser is destroyed, or falls back until it is `clearance` metres from the winner. Each side is told of its own
 * unit. Gives true if the loser was destroyed. */
bool ac_clash_conclude (AcUmpire *umpire, AcCasualties winner, AcCasualties loser, double clearance);
