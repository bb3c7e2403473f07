/* One computer, several players: the window shows one player's desk until the referee's passphrase is given. */
#pragma once

#include "app/room/room.h"

/* `parent` is any widget in the campaign's window. With AC_NO_ID, it asks which player. */
void ac_ask_hand_over (AcRoom *room, GtkWidget *parent, AcId player);

/* Draws the curtain over the desk that holds `widget`. */
void ac_finish_at_desk (GtkWidget *widget);
