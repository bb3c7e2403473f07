#pragma once

#include "app/room/room.h"

/* An element's emblem, its name, and a few words on what it is doing. */
GtkWidget *ac_unit_line_new (AcRoom *room, const AcUnit *unit);
