/* The blank pages between one person's turn at the computer and the next's. */
#pragma once

#include "app/room/room.h"

/* Locks the window, and asks for the computer to be passed to the player. */
void ac_curtain_draw (AcRoom *room, GtkWindow *window, AcId player);

/* Hides the desk, and asks for the referee's passphrase. */
void ac_curtain_ask_for_referee (GtkWindow *window);
