/* A unit that is not where its own side thinks. The side's view shows it where it is believed to be. */
#pragma once

#include "model/unit.h"

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcPoint believed;
  AcPoint actual; /* Once the unit is anywhere else, the mistake no longer holds. */
  int since;      /* When it left the way. */
} AcMistake;

extern const AcKind ac_mistake_kind;

/* A unit's mistake, whether or not it still holds; or NULL. */
const AcMistake *ac_mistake_of (const AcWorld *world, AcId unit);
bool ac_mistake_holds (const AcWorld *world, const AcMistake *mistake);

/* Moves a copy of the unit, and the end of its trail, to where it is believed to be. */
void ac_mistake_apply (const AcMistake *mistake, AcUnit *unit);
