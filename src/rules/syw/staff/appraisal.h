/* What the staff makes of the map. Every `world` here is that of the side's own view. */
#pragma once

#include "rules/syw/sighting.h"

/* In brigades, allowing for their state and their general; and the same for what has been sighted in a square. */
double ac_syw_fighting_worth (const AcWorld *world, const AcSywArmy *army);
double ac_syw_threat (const AcWorld *world, AcId side, int square);

/* Whether a force of this worth should refuse battle. */
bool ac_syw_is_outmatched (double worth, double threat);

/* From 0 to 1: how likely the enemy is to stand in a square; and in it or next to it. */
double ac_syw_suspicion (const AcWorld *world, AcId side, int square);
double ac_syw_danger (const AcWorld *world, AcId side, int square);

/* Roughly in National Will: the good of ending the turn in a square, to an army of this worth. */
double ac_syw_prize (const AcWorld *world, AcId side, double worth, int square);

/* Whether the enemy's half of a square's table has clearly the better ground, as the side believes that it lies. */
bool ac_syw_flip_would_pay (const AcWorld *world, AcId side, int square);
