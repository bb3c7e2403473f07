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
  AcId battle; /* If it is set, this is not the square's table but a record of the one that was fought over. */
} AcSywBattlefield;

extern const AcKind ac_syw_battlefield_kind;
extern const AcCommand ac_syw_lay_battlefield, ac_syw_vary_battlefield, ac_syw_picture_battlefield,
    ac_syw_reset_battlefield;

/* NULL while the square has its original table. */
const AcSywBattlefield *ac_syw_edited_battlefield (const AcWorld *world, int square);
bool ac_syw_battlefield_is_picture (const AcWorld *world, int square);

/* A new list of AcSywPiece, which is empty for a picture. */
GArray *ac_syw_battlefield_pieces (const AcWorld *world, int square);

/* Records a square's table for a battle's sheet, which must not follow later changes. */
void ac_syw_keep_battlefield (AcWorld *fork, int square, AcId battle);

/* NULL until the battle is fought. */
const AcSywBattlefield *ac_syw_kept_battlefield (const AcWorld *world, AcId battle);
