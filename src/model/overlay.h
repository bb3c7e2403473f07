/* Plastic sheets over the map, and the grease-pencil marks on them. A sheet with no side is the referee's alone. */
#pragma once

#include "model/mark-style.h"
#include "model/unit.h"

#define AC_MAX_FADE 90
#define AC_MAX_MARK_POINTS 100000

typedef struct
{
  AcEntity entity;
  char *name;
  AcId player; /* If it is one player's own, and not the whole side's. */
  bool locked;
  int fade; /* Per cent. */

  /* How high it lies: among all sheets, and among its owner's. A side knows only the second, since gaps in the first
   * would count the enemy's sheets. */
  int height, own_height;
} AcOverlay;

/* It has the same owner as its overlay. */
typedef struct
{
  AcEntity entity;
  AcId overlay;
  AcMarkType type;
  AcColour colour;
  GArray *points; /* AcPoint */
  char *text;     /* A text mark's words, or any other's label. */
  AcWeight weight;
  AcHatching hatching;
  AcSize size;
  bool dashed;
  bool curved; /* Freehand lines and arrows always are. */
} AcMark;

/* How a mark looks, for the table of any struct that has these members. */
#define AC_MARK_STYLE_FIELDS(Type, ...)                                                                                \
  AC_CHOICE (Type, weight, N_ ("Weight"), ac_weight_choices, __VA_ARGS__),                                             \
      AC_CHOICE (Type, hatching, N_ ("Hatching"), ac_hatching_choices, .only_if = "type=area", __VA_ARGS__),           \
      AC_CHOICE (Type, size, N_ ("Size mark"), ac_size_choices, .only_if = "type=boundary", __VA_ARGS__),              \
      AC_BOOL (Type, dashed, N_ ("Dashed"), __VA_ARGS__), AC_BOOL (Type, curved, N_ ("Curved"), __VA_ARGS__)

extern const AcKind ac_overlay_kind, ac_mark_kind;
extern const AcChoice ac_mark_choices[], ac_weight_choices[], ac_hatching_choices[];

/* The first unlocked one that belongs to just this side and player, either of which may be none; or NULL. */
const AcOverlay *ac_own_overlay (const AcWorld *world, AcId side, AcId player);

/* Every AcOverlay, bottom first. */
GPtrArray *ac_overlays_in_order (const AcWorld *world);

/* These three are for forks. A new sheet lies on top, and a new mark is on the map in use. */
AcOverlay *ac_overlay_create (AcWorld *fork, AcId side, const char *name);
AcMark *ac_mark_create (AcWorld *fork, const AcOverlay *overlay);

/* Lays the sheets in the order of `overlays`, which holds every one, bottom first. */
void ac_overlays_restack (AcWorld *fork, const GPtrArray *overlays);

AcMarkStyle ac_mark_style (const AcMark *mark);
guint ac_mark_fewest_points (AcMarkType type);
