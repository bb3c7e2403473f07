/* For room.c and room-*.c alone. */
#pragma once

#include "app/room/room.h"

struct _AcRoom
{
  GObject parent;
  AcEngine *engine;
  AcTileCache *tiles;
  AcView *view;
  GArray *fresh; /* The last entry alone, or NULL. */
  AcId selected;
  GArray *group;
  AcId pencil_overlay;
  GArray *hidden_overlays;
  bool beliefs;
  AcId believer;
  int own_steps, own_undos; /* Since the audience last changed. */
  AcTask task;
  AcId desk;
  AcDispatch *dispatch;
  AcPast *past;
};

/* Makes the view anew for the same eyes, and says "changed". */
void ac_room_look_again (AcRoom *self);

/* Ends the task, and lets go of whatever the new view does not show. */
void ac_room_refocus (AcRoom *self);
