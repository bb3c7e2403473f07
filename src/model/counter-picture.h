/* A picture of the user's own on a unit's counter. It is small enough to be kept in the entity, so it goes just where
 * its unit goes: into a side's view, a player's file, and the history. */
#pragma once

#include "model/unit.h"

/* In pixels: four times a counter on screen, which is enough for print. */
#define AC_COUNTER_PICTURE_WIDTH 192
#define AC_COUNTER_PICTURE_HEIGHT 128

typedef struct
{
  AcEntity entity;
  AcId unit;
  char *jpeg; /* In base 64. */
} AcCounterPicture;

extern const AcKind ac_counter_picture_kind;

/* NULL if the unit has none. */
const AcCounterPicture *ac_counter_picture (const AcWorld *world, AcId unit);
