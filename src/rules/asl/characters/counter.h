/* The ASL leader counter that stands for a commander, whether a player's or not. */
#pragma once

#include "rules/asl/force.h"
#include "umpire/ruling.h"

typedef struct
{
  int leadership, tactics;
  int years, combat_years; /* The first includes the second, which then count again. */
  bool veteran;
  char *nation; /* Without one, the usual ladder serves. */
} AcLeaderFacts;

typedef struct
{
  int rating;
  char *counter;
} AcLeaderRating;

extern const AcKind ac_leader_band_table;
extern const AcRulingType ac_leader_counter_ruling;

int ac_leader_rating (const AcLeaderFacts *facts);

/* The lowest rating with a better modifier, or 0 if there is none. */
int ac_leader_next_rating (const AcWorld *tables, int rating);

/* The ruling's counter, with no card. `piece` holds a piece already, which is replaced. */
void ac_leader_piece (const AcWorld *tables, const AcLeaderFacts *facts, AcPiece *piece);
