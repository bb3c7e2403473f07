/* The part of a scene that every system shares: places, overlays, trails, reports and units. */
#pragma once

#include "view/scene.h"
#include "view/view.h"

typedef struct
{
  AcId selected;
  AcId drafting;                 /* The unit whose order a form is drawing for itself. */
  const GArray *hidden_overlays; /* AcId */
  bool beliefs;                  /* For the referee: lay the sides' mistaken reports over the truth; */
  AcId believer;                 /* or all of this side's. */
  bool by_turn;                  /* Date things by turn, not by the clock. */
} AcSceneOptions;

AcScene *ac_scene_from_view (const AcView *view, const AcSceneOptions *options);

/* Joins each report in the referee's scene to where its subject really is. It goes by the counters, so it comes last.
 */
void ac_scene_tie_beliefs (AcScene *scene, const AcView *view);

/* The map and its place names alone. */
AcScene *ac_scene_of_ground (const AcView *view, AcId map);

/* A unit's ordered march, if it has one. It is faint unless it is `fresh` or selected. */
void ac_scene_add_route (AcScene *scene, const AcView *view, const AcSceneOptions *options, AcId unit,
                         const GArray *route, bool fresh);

AcRgb ac_side_rgb (const AcView *view, AcId side);
AcEmblem ac_emblem (const AcView *view, AcId side, AcSymbol symbol, AcSize size);

/* The same, with the unit's own picture if it has one. */
AcEmblem ac_unit_emblem (const AcView *view, const AcUnit *unit);
