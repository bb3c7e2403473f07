/* The pencil, the mark editor and the ruler of one map view, with the bars that float over it. */
#pragma once

#include "app/map/map-view.h"
#include "app/room/room.h"
#include "model/overlay.h"

typedef struct AcMarkTools AcMarkTools;

/* The view's parent is a GtkOverlay, which is given the bars and the actions named "mark". */
AcMarkTools *ac_mark_tools_new (AcRoom *room, AcMapView *view);

/* Call it before the view is disposed of. */
void ac_mark_tools_free (AcMarkTools *self);

/* Puts the instrument for a tool, or for the room's task, in the view's hand. `whose` says where marks will go. */
void ac_mark_tools_show (AcMarkTools *self, AcTool tool, AcColour colour, const char *whose);

/* The mark there that may be changed, or AC_NO_ID. */
AcId ac_mark_tools_find (AcMarkTools *self, AcVec metres);
