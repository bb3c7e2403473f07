/* The orders board's rows. They use the window's "board" actions, each of which takes an id. */
#pragma once

#include "app/room/room.h"

/* `owing` is raised if the player has something to answer. */
GtkWidget *ac_board_player_row (AcRoom *room, const AcPlayer *player, int *owing);
GtkWidget *ac_board_held_row (AcRoom *room, const AcHeldOrders *held);
GtkWidget *ac_board_button (const char *label, const char *action, AcId target);

/* The deadline, with a calendar to set it by. */
GtkWidget *ac_board_deadline_new (AcRoom *room);
