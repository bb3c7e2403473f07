/* The rules for a side's characters as a group. */
#pragma once

#include "rules/asl/characters/character.h"

#define AC_NO_CAPTAIN N_ ("One character of the group must be a captain or above.")

extern const AcKind ac_group_kind;
extern const AcCommand ac_asl_group;

/* The most points of disadvantages that one of them may take, besides his duty; or 0 for any number. */
int ac_disadvantage_limit (const AcWorld *world, AcId side);

/* Whether it has characters in play but none is a captain or above, and the referee has not allowed that. */
bool ac_group_lacks_captain (const AcWorld *world, AcId side);

/* A captain, until it has one. */
AcGrade ac_group_next_grade (const AcWorld *world, AcId side);

/* The element that its first character serves with, or else its first element, or AC_NO_ID. */
AcId ac_group_home (const AcWorld *world, AcId side);

bool ac_may_be_patron (const AcCharacter *patron, AcId side);
