/* Getting a map ready, and putting things on it. */
#pragma once

#include "app/room/room.h"

/* Asks for a picture, imports it with progress and Cancel, and goes on to its scale. */
void ac_ask_for_map (AcRoom *room, GtkWidget *parent);

void ac_begin_scaling (AcRoom *room);
void ac_begin_placing (AcRoom *room, AcId unit);

/* The gesture behind both dragging and placing. */
void ac_move_unit (AcRoom *room, AcId unit, AcVec to);
