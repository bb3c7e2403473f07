/* Moving a group between battles. */
#pragma once

#include "rules/upfront/ground/board.h"
#include "rules/upfront/ground/groups.h"

/* A word on one hex of a route, in place of what the marked terrain gives. */
typedef struct
{
  AcPoint at;
  int cover;
  bool seen; /* A known enemy has a line of sight to it. */
} AcUfHexMark;

typedef struct
{
  AcId unit;
  GArray *via; /* AcPoint */
  AcPoint objective;
  char *hexes;
  GArray *marks; /* AcUfHexMark */
  bool esb, keep;
} AcUfMoveArgs;

/* One hex of a route. */
typedef struct
{
  AcCell hex;
  int cover;
  bool near; /* It is within 16 hexes of a known enemy. */
  bool seen, road, marked;
  int cost;
  int move; /* Which of the moves enters it, from 1; or 0 if none can. */
} AcUfPace;

/* What a group may spend in one move. */
typedef struct
{
  int points;
  int road_bonus; /* If the whole move is along a road. */
  bool vehicles;
} AcUfAllowance;

/* How far into its moves a group is. It starts at zero. */
typedef struct
{
  int move;
  int spent;    /* In that move. */
  bool on_road; /* For all of it. */
} AcUfStride;

extern const AcRecord ac_uf_hex_mark_record;
extern const AcRulingType ac_uf_move_cost_ruling;
extern const AcCommand ac_uf_move;

AcUfAllowance ac_uf_allowance (const AcWorld *world, const AcUfGroup *group, bool esb);

/* What it costs a group to enter a hex, going by the marked terrain. `enemies` are the known ones, as AcCell. */
AcUfPace ac_uf_pace (AcUfBoard *board, const AcUfGroup *group, const GArray *enemies, AcCell hex);

/* Takes one more pace, in a fresh move if need be. Gives false if no move could pay for it. */
bool ac_uf_stride (AcUfStride *stride, const AcUfPace *pace, AcUfAllowance allowance);

/* Shares the paces among as few moves as may be, and gives how many. */
int ac_uf_split_moves (GArray *paces, AcUfAllowance allowance);

/* The AcUfPace of a move's whole route, each with its move; or NULL if there is no such route. */
GArray *ac_uf_route (AcUfBoard *board, const AcUfMoveArgs *args, GError **error);

/* Refuses a route that the group cannot take now. */
bool ac_uf_route_check (AcUfBoard *board, const AcUfMoveArgs *args, const GArray *paces, GError **error);
