/* A side's footing on the map: the edge that it enters by, and the fortification points that it has in hand. */
#pragma once

#include "rules/upfront/ground/board.h"

typedef enum
{
  AC_UF_WEST,
  AC_UF_EAST,
  AC_UF_NORTH,
  AC_UF_SOUTH
} AcUfEdge;

typedef struct
{
  AcEntity entity;
  AcUfEdge edge;
  int san;
  int fpp;
  int limited_fpp; /* For “?” and foxholes alone. */
} AcUfSector;

typedef struct
{
  AcId side;
  char *nation;
  AcUfEdge edge;
  int san;
} AcUfSideArgs;

extern const AcChoice ac_uf_edge_choices[];
extern const AcKind ac_uf_sector_kind;
extern const AcCommand ac_uf_side;

const AcUfSector *ac_uf_sector (const AcWorld *world, AcId side);
void ac_uf_sector_create (AcWorld *fork, AcId side);

/* The hex on an edge of the map that is straight out from a point, or the nearest to it that can be entered. */
AcCell ac_uf_edge_hex (AcUfBoard *board, AcUfEdge edge, AcPoint abreast);

/* The middle of the map. */
AcPoint ac_uf_board_middle (const AcUfBoard *board);
