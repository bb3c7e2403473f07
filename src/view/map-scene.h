/* The part of a scene that every system shares: places, overlays, trails, reports and units. */
#pragma once

#include "view/scene.h"
#include "view/view.h"

typedef struct
{
  AcId selected;
  AcId drafting;                 /* The unit whose order a form is drawing for itself. */
  const GArray *hidden_overlays; /* AcId */
  bool beliefs;                  /* For the referee: lay the sides' reports over the truth. */
  bool by_turn;                  /* Date things by turn, not by the clock. */
} AcSceneOptions;

AcScene *ac_scene_from_view (const AcView *view, const AcSceneOptions *options);

/* The map and its place names alone. */
AcScene *ac_scene_of_ground (const AcView *view);

/* A unit's ordered march, if it has one. It is faint unless it is `fresh` or selected. */
void ac_scene_add_route (AcScene *scene, const AcView *view, const AcSceneOptions *options, AcId unit,
                         const GArray *route, bool fresh);

AcRgb ac_side_rgb (const AcView *view, AcId side);
AcEmblem ac_emblem (const AcView *view, AcId side, AcSymbol symbol, AcSize size);
