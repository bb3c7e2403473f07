/* Handling a piece. Whatever is done, it stays on the table and within its limits. */
#pragma once

#include "rules/syw/battlefield/piece.h"

/* A road's or a river's grips are its bends. Anything else has these two. */
enum
{
  AC_SYW_NO_GRIP = -1,
  AC_SYW_SIZING_GRIP,
  AC_SYW_TURNING_GRIP
};

/* Adds a piece of a usual size: a ford on a river, and anything else where there is most room. */
void ac_syw_pieces_set_down (GArray *pieces, AcSywTerrain terrain, int levels);

/* The index of the topmost piece at a point, or -1. */
int ac_syw_piece_at (const GArray *pieces, AcVec at);

/* Of AcVec. */
GArray *ac_syw_piece_grips (const AcSywPiece *piece);
int ac_syw_grip_at (const AcSywPiece *piece, AcVec at);
void ac_syw_piece_pull (AcSywPiece *piece, int grip, AcVec to);

/* A course that leaves the table still does so afterwards. */
void ac_syw_piece_shift (AcSywPiece *piece, AcVec by);
void ac_syw_piece_resize (AcSywPiece *piece, AcVec size);
void ac_syw_piece_turn (AcSywPiece *piece, double degrees);
