#pragma once

#include "app/room/room.h"

/* Opens a unit's purchases; or gives false if it has none to make. */
bool ac_ask_purchases (AcRoom *room, AcId unit);
