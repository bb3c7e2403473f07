/* The referee's queue of couriers, and a player's own messages. */
#pragma once

#include "app/room/room.h"

/* Opens whichever of the two suits the room's view. */
void ac_show_couriers (AcRoom *room, GtkWidget *parent);

/* For the header bar: it shows the referee how many are waiting, and hides when none is. */
GtkWidget *ac_couriers_button_new (AcRoom *room);

/* A dialog for a command that takes AcMessageArgs and a text. `message` is the courier, if it is about one. */
void ac_write_message (AcRoom *room, GtkWidget *parent, const AcCommand *command, AcId message);
