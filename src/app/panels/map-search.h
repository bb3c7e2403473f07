#pragma once

#include "app/map/map-view.h"
#include "app/room/room.h"

/* Opens a box over the map that finds counters, formations and names, and jumps to one. */
void ac_map_search_open (AcRoom *room, AcMapView *view);
