/* What each side sees from its hexes, and the fire that it calls down on them. */
#pragma once

#include "model/unit.h"
#include "rules/upfront/ground/board.h"

/* A known enemy this near, or nearer, slows a group that it can see. Groups sight each other as far. */
#define AC_UF_NEAR_HEXES 16

/* A pre-registered FFE, which stays on the map until the clock moves on. */
typedef struct
{
  AcEntity entity;
  AcId by;
  bool smoke;
  AcPoint at;
  char *text;
} AcUfMission;

extern const AcKind ac_uf_mission_kind;

/* Of AcCell: where a side has groups, and where it has reports of the enemy. */
GArray *ac_uf_own_hexes (const AcUfBoard *board, AcId side);
GArray *ac_uf_known_enemies (const AcUfBoard *board, AcId side);

/* Whether any of `watchers` has a line of sight to the hex from within `range`. */
bool ac_uf_is_watched (AcUfBoard *board, const GArray *watchers, AcCell hex, int range);

/* Each side reports the enemy groups in its sight, and drops its reports of hexes that it sees to be empty. */
void ac_uf_look_around (AcUmpire *umpire);

/* A message: "Smoke on hex K12". */
char *ac_uf_mission_message (const AcUfBoard *board, const AcUfMission *mission);
