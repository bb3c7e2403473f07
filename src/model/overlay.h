/* Plastic sheets over the map, and the grease-pencil marks on them. A sheet with no side is the referee's alone. */
#pragma once

#include "model/campaign.h"

typedef struct
{
  AcEntity entity;
  char *name;
  AcId player; /* If it is one player's own, and not the whole side's. */
} AcOverlay;

typedef enum
{
  AC_MARK_FREEHAND,
  AC_MARK_ARROW,
  AC_MARK_TEXT
} AcMarkType;

/* It has the same owner as its overlay. */
typedef struct
{
  AcEntity entity;
  AcId overlay;
  AcMarkType type;
  AcColour colour;
  GArray *points; /* AcPoint */
  char *text;
} AcMark;

extern const AcKind ac_overlay_kind, ac_mark_kind;
extern const AcChoice ac_mark_choices[];

/* The first that belongs to just this side and player, either of which may be none; or NULL. */
const AcOverlay *ac_own_overlay (const AcWorld *world, AcId side, AcId player);
