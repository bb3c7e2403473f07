/* One table map, large. For the referee its pieces can be picked, dragged, resized and turned.
 *
 * Signals:
 *   picked ()                   another piece is in hand, or none
 *   edited (GArray *pieces)     the table is to be like this. It is for the handler to give the command
 */
#pragma once

#include "app/room/room.h"
#include "rules/syw/battlefield/piece.h"

#include <adwaita.h>

#define AC_TYPE_BATTLEFIELD_EDITOR (ac_battlefield_editor_get_type ())
G_DECLARE_FINAL_TYPE (AcBattlefieldEditor, ac_battlefield_editor, AC, BATTLEFIELD_EDITOR, AdwBin)

AcBattlefieldEditor *ac_battlefield_editor_new (AcRoom *room);

/* Reads the square's table afresh from the room. */
void ac_battlefield_editor_show (AcBattlefieldEditor *self, int square);

/* NULL if there is none in hand. */
const AcSywPiece *ac_battlefield_editor_picked (AcBattlefieldEditor *self);
void ac_battlefield_editor_drop (AcBattlefieldEditor *self);

void ac_battlefield_editor_add (AcBattlefieldEditor *self, AcSywTerrain terrain, int levels);
void ac_battlefield_editor_remove (AcBattlefieldEditor *self);
