/* A legal character in one step. What he spends his points on is a house rule. */
#pragma once

#include "rules/asl/characters/character.h"

extern const AcCommand ac_asl_quick_character;

/* The first nation that a side is fighting, as far as `world` tells; or a likely one. */
const char *ac_likely_enemy (const AcWorld *world, AcId side);

/* Replaces his templates, studies, specialty and schools with the usual ones for his rank, branch and service. */
void ac_build_meet_obligations (const AcWorld *tables, AcBuild *build);

/* Puts what points he has left into useful skills. */
void ac_build_spend_the_rest (const AcWorld *tables, AcBuild *build, int earned);

/* Gives him the usual service for his rank. */
void ac_build_serve_usual_time (const AcWorld *tables, AcBuild *build);

/* The start of every new character: it makes the templates cheap. */
#define AC_USUAL_DX_AND_IQ 12

/* Keeps his rank, branch, service and enemy, and spends all his points afresh. */
void ac_build_make_ready (const AcWorld *tables, AcBuild *build, int earned);

/* Adds one with the usual service for his rank, who is serving. `unit` may be AC_NO_ID. It writes no journal line. */
AcCharacter *ac_character_create (AcWorld *fork, AcId side, AcId unit, const char *name, AcGrade grade,
                                  AcBranch branch);

/* Refuses a name that another of the side's characters has, and a unit that is not one of its elements. */
bool ac_character_check_post (const AcWorld *world, AcId character, AcId side, AcId unit, const char *name,
                              GError **error);
