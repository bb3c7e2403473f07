/* What setting up shares with the rest of the system. */
#pragma once

#include "rules/syw/commands.h"

#define AC_SYW_SECRET_OBJECTIVES 2
#define AC_SYW_WHICH_SIDE(Type) AC_REF (Type, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true)

extern const AcKind ac_syw_sample_table;
extern const AcOrbatScheme ac_syw_orbat;

bool ac_syw_check_setting_up (const AcWorld *world, GError **error);

/* The first two sides become the powers, north and then south. */
void ac_syw_adopt_side (AcWorld *fork, AcId side);

/* Sizes a map that has no picture to the grid. */
void ac_syw_fit_map (AcWorld *fork);

/* Whether a side has a commander-in-chief and a brigade. */
bool ac_syw_has_roster (const AcWorld *world, AcId side);

/* The army rules that hold at all times; and those that a deployment must meet as well. */
bool ac_syw_check_armies (const AcWorld *world, AcId side, GError **error);
bool ac_syw_check_deployment (const AcWorld *world, AcId side, GError **error);

/* Refuses an army that is larger than the commander-in-chief's. */
bool ac_syw_check_precedence (const AcWorld *world, const AcSywChief *chief, const AcSywArmy *army, GError **error);

/* Shares out the brigades that have no army, and finds a baseline square for each army that lacks one. */
void ac_syw_propose_deployment (const AcWorld *world, AcSywOrganiseArgs *args);

/* Checks one or both of a side's secret objectives. */
bool ac_syw_check_objectives (const AcWorld *world, AcId side, const GArray *squares, GError **error);
bool ac_syw_has_objectives (const AcWorld *world, AcId side);
