/* What can be done to several counters at once, and to a counter's looks. */
#pragma once

#include "app/room/room.h"

/* Adds these units, or with `remove` takes them out. A formation stands for its elements. */
void ac_room_change_group (AcRoom *room, const GArray *units, bool remove);

/* Moves these units by so many metres in one step, and leaves them selected. */
void ac_move_group (AcRoom *room, const GArray *units, AcVec by);

bool ac_room_group_holds (AcRoom *room, AcId unit);

/* { units: the group } */
JsonObject *ac_group_args (AcRoom *room);
GMenu *ac_group_menu (AcRoom *room);

/* Adds the items that put a picture on a unit's counter, and take it off. */
void ac_menu_add_counter_picture (GMenu *menu, AcRoom *room, AcId unit);
void ac_ask_for_counter_picture (AcRoom *room, GtkWidget *parent, AcId unit);

bool ac_formation_has_unplaced (AcRoom *room, AcId formation);

/* Puts down those of its elements that are off the map, and selects them. */
void ac_place_formation (AcRoom *room, AcId formation, AcVec at);
