#pragma once

#include "app/room/room.h"
#include "model/overlay.h"

/* The mark, if it is on show and whoever is looking may change it; otherwise NULL. */
const AcMark *ac_room_changeable_mark (AcRoom *room, AcId id);

/* Arguments for mark.edit that give a mark other points. */
JsonObject *ac_reshaping_args (AcId mark, const GArray *points);

void ac_fill_overlay_menu (GMenu *menu, AcRoom *room, const AcOverlay *overlay);
void ac_fill_mark_menu (GMenu *menu, AcRoom *room, const AcMark *mark);
