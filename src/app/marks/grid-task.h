#pragma once

#include "app/room/room.h"

/* Lays squares or hexes over the map, or fits them again. */
void ac_begin_fitting_grid (AcRoom *room);
