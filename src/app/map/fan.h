/* A stack spread out on a card beside it, so that each counter can be picked up. */
#pragma once

#include "render/map/layout.h"
#include "render/map/paintbox.h"

typedef struct
{
  GArray *members; /* AcCounter, borrowed from the scene. */
  guint shown;     /* How many of them there is room for. */
  int columns;
  AcVec anchor; /* The stack's centre. This and the card are in the plane. */
  AcRect card;
} AcFan;

/* The card keeps within `window`. */
AcFan *ac_fan_new (const AcStack *stack, AcRect window);
void ac_fan_free (AcFan *fan);

/* Takes its members from a new scene instead, each in its old place on the card. False, and the fan must be freed, if
 * any has moved or gone. */
bool ac_fan_follow (AcFan *fan, const AcScene *scene);
bool ac_fan_holds (const AcFan *fan, AcId counter);

/* The member at a point, or NULL; `centre` is set to where its frame is. */
const AcCounter *ac_fan_member_at (const AcFan *fan, AcVec point, AcVec *centre);
void ac_fan_paint (const AcFan *fan, cairo_t *cr, const AcPaintbox *paintbox);
