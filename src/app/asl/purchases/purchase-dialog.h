#pragma once

#include "app/room/room.h"

/* Opens a unit's purchases; or gives false if it has none to make. */
bool ac_ask_purchases (AcRoom *room, AcId unit);

/* The main menu's item for the price tables, and the screen that it opens. */
void ac_prices_campaign_items (GMenu *section);
bool ac_prices_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command);
