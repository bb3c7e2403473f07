/* A square's table as it lies before one audience, whose own baseline is at the bottom. The referee has north on top.
 */
#pragma once

#include "rules/syw/battlefield/battlefield.h"

typedef struct
{
  const AcView *view;
  int square;
  bool flipped;                 /* The arrow points to the southern side. */
  bool small;                   /* Its lettering must be read at a few inches across. */
  const AcSywBattlefield *kept; /* A past battle's table, in place of the square's; or NULL. */
} AcSywTableMap;

/* As the audience believes that it lies. */
AcSywTableMap ac_syw_table_map (const AcView *view, int square);

/* A new list of AcSywPiece. */
GArray *ac_syw_table_map_pieces (const AcSywTableMap *map);

/* With `pieces` in place of the square's own, unless that is NULL. */
AcDrawing *ac_syw_table_map_draw (const AcSywTableMap *map, const GArray *pieces);

/* Between the table's measures and the drawing's. */
AcVec ac_syw_table_map_place (const AcSywTableMap *map, AcVec on_table);
AcVec ac_syw_table_map_locate (const AcSywTableMap *map, AcVec in_drawing);

/* Plain text: "18 · Lindau"; "Open country with a river"; and whom the arrow points to. */
char *ac_syw_table_map_title (const AcSywTableMap *map);
const char *ac_syw_table_map_country (const AcSywTableMap *map);
char *ac_syw_table_map_caption (const AcSywTableMap *map);

/* The number on a piece, counting from 1; or 0 for a road or a river, which has none. */
int ac_syw_piece_number (const GArray *pieces, const AcSywPiece *piece);

/* The foot square that a point lies in, such as "C4". It is the same from either side of the table. */
char *ac_syw_table_reference (AcVec on_table);
