/* Each square's table map. It is made up afresh from the square until the umpire changes it, and only then stored. */
#pragma once

#include "rules/syw/battlefield/piece.h"
#include "rules/syw/grid.h"

/* The commands take this for their arguments, too. */
typedef struct
{
  AcEntity entity;
  int square;
  int variant;    /* How many others have been generated. */
  GArray *pieces; /* AcSywPiece */
  char *picture;  /* If it has one, this stands in for the pieces. */
  int width_px, height_px;
} AcSywBattlefield;

extern const AcKind ac_syw_battlefield_kind;
extern const AcCommand ac_syw_lay_battlefield, ac_syw_vary_battlefield, ac_syw_picture_battlefield,
    ac_syw_reset_battlefield;

/* NULL while the square has its original table. */
const AcSywBattlefield *ac_syw_edited_battlefield (const AcWorld *world, int square);
bool ac_syw_battlefield_is_picture (const AcWorld *world, int square);

/* A new list of AcSywPiece, which is empty for a picture. */
GArray *ac_syw_battlefield_pieces (const AcWorld *world, int square);
