#pragma once

#include "app/room/room.h"

/* Every table map, laid out as the squares are. Each is a button that gives `action` its square's number. */
GtkWidget *ac_battlefield_overview_new (AcRoom *room, const char *action);
