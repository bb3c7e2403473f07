/* The terrain on a 12 × 6 ft table. Measures are in inches, from the left end of the edge that the arrow points to. */
#pragma once

#include "base/field.h"

#define AC_SYW_FOOT 12
#define AC_SYW_TABLE_WIDTH 144
#define AC_SYW_TABLE_DEPTH 72
#define AC_SYW_SMALLEST_PIECE 4
#define AC_SYW_FORD_WIDTH 4
#define AC_SYW_FORD_DEPTH 8
#define AC_SYW_MAX_PIECES 60
#define AC_SYW_MAX_BENDS 24
#define AC_SYW_MAX_LEVELS 3
#define AC_SYW_SHAPES 10000

/* In the order in which they are laid on the table. */
typedef enum
{
  AC_SYW_HILL,
  AC_SYW_FIELD,
  AC_SYW_MARSH,
  AC_SYW_RIVER,
  AC_SYW_FORD,
  AC_SYW_ROAD,
  AC_SYW_VILLAGE,
  AC_SYW_WOOD,
  AC_SYW_N_TERRAINS
} AcSywTerrain;

typedef struct
{
  int x, y;
} AcSywBend;

/* A road or a river has only its `course`. Anything else has all but that. */
typedef struct
{
  AcSywTerrain terrain;
  int x, y; /* Its middle. */
  int width, depth;
  int angle;      /* Degrees clockwise. */
  int levels;     /* Of a hill. */
  int shape;      /* Picks its outline, and where its trees or houses stand. */
  GArray *course; /* AcSywBend */
} AcSywPiece;

/* Where a road crosses a river, unless it does so by a ford. */
typedef struct
{
  AcVec at;
  double heading; /* The road's, in radians. */
} AcSywBridge;

extern const AcRecord ac_syw_piece_record;
extern const AcChoice ac_syw_terrain_choices[];

/* A list of AcSywPiece that frees its own. */
GArray *ac_syw_pieces_new (void);
GArray *ac_syw_pieces_copy (const GArray *pieces);
bool ac_syw_pieces_check (const GArray *pieces, GError **error);

/* The pointer is good until the list next grows. */
AcSywPiece *ac_syw_pieces_add (GArray *pieces, AcSywTerrain terrain);
void ac_syw_piece_add_bend (AcSywPiece *piece, AcVec at);

bool ac_syw_runs (AcSywTerrain terrain);

/* How wide a road or a river is. */
double ac_syw_breadth (AcSywTerrain terrain);

/* Between the table and a piece's own measures, which run from its middle along its width and its depth. */
AcVec ac_syw_piece_to_table (const AcSywPiece *piece, AcVec own);
AcVec ac_syw_piece_from_table (const AcSywPiece *piece, AcVec at);

/* A point on the way from a rounded piece's middle to its edge, where `reach` is 1. */
AcVec ac_syw_piece_rim (const AcSywPiece *piece, double bearing, double reach);

/* Of AcVec, close together: round its edge, or along its course. */
GArray *ac_syw_piece_trace (const AcSywPiece *piece);
double ac_syw_trace_length (const GArray *trace);
double ac_syw_trace_distance (const GArray *trace, AcVec at);

/* Whether a point is on the piece, or within `margin` of it. */
bool ac_syw_piece_covers (const AcSywPiece *piece, AcVec at, double margin);

/* Of AcSywBridge. */
GArray *ac_syw_bridges (const GArray *pieces);
