/* The instrument that draws new marks on the room's chosen overlay. */
#pragma once

#include "app/marks/tracer.h"
#include "app/room/room.h"
#include "model/overlay.h"

typedef struct
{
  AcTracer tracer;
  AcRoom *room;
  AcMark *next; /* How the next mark will look. Its label is used up by drawing it. */
} AcPencil;

void ac_pencil_init (AcPencil *self, AcRoom *room);

/* Call it again when the type of `next` has changed. */
void ac_pencil_sharpen (AcPencil *self, AcMark *next);

/* The nearest middle or corner of a cell, if the scene's grid snaps marks. */
AcVec ac_snap_mark_point (AcMapView *view, AcVec metres);
