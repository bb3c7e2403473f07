/* Measuring a force list against its establishment, for the night and for a refit. */
#pragma once

#include "rules/asl/aftermath/accounts.h"

/* The crews, weapons, guns and vehicles that it should have of its own, as a new force list: its establishment, less
 * one for each captured weapon that it has kept from an earlier operation. */
GArray *ac_equipment_due (const AcUpkeep *upkeep, const GArray *force);

/* The line of an establishment that most of its squads are, or NULL. */
const AcPiece *ac_base_squad (const GArray *establishment);

/* The squads and half-squads that are its own, in squad equivalents. */
double ac_own_squads (const GArray *force);

/* Adds so many squad equivalents, making up an odd half-squad if there is one. */
void ac_add_squads (const AcWorld *tables, const char *nation, GArray *force, const AcPiece *squad, double squads);

/* How many of its own have this name. */
int ac_own_count (const GArray *force, const char *name);

/* A line's half-squad, or the line as another counter: its origin, and a leader's name, stay. Both are boxed. */
AcPiece *ac_half_of (const AcWorld *tables, const char *nation, const AcPiece *squad);
AcPiece *ac_piece_regraded (const AcPiece *line, const AcPiece *grade);

/* How many times a counter could still harden. */
int ac_steps_from_top (const AcWorld *tables, const char *nation, const AcPiece *piece);
