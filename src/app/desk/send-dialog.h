/* Shows the orders drafted in a player's file, and copies or saves them for the referee. */
#pragma once

#include "app/room/room.h"

void ac_ask_send_orders (AcRoom *room, GtkWidget *parent);
