/* The instrument that selects a mark, and moves and reshapes the selected one. */
#pragma once

#include "app/map/instrument.h"
#include "app/room/room.h"

typedef struct
{
  AcInstrument instrument;
  AcRoom *room;
  AcId mark;     /* That `chosen` and `draft` are of. */
  int chosen;    /* One of its points, or -1 for all. */
  GArray *draft; /* AcPoint: where they are while it is dragged or nudged; otherwise NULL. */
  AcVec grip;    /* From the pointer to the chosen point, or to the first. */
  bool altered;
  guint rest; /* Nudges become one step when the keys have been still for a moment. */
} AcMarkEditor;

void ac_mark_editor_init (AcMarkEditor *self, AcRoom *room);

/* The mark there that may be changed, or AC_NO_ID. */
AcId ac_mark_editor_find (AcMarkEditor *self, AcVec metres);

/* These act on the selected mark, if there is one. */
void ac_mark_editor_turn_round (AcMarkEditor *self);
void ac_mark_editor_duplicate (AcMarkEditor *self);
