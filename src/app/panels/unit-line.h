#pragma once

#include "app/room/room.h"

/* An element's emblem, its name, and a few words on what it is doing. */
GtkWidget *ac_unit_line_new (AcRoom *room, const AcUnit *unit);

/* Text that changes whenever the line would. */
char *ac_unit_line_key (AcRoom *room, const AcUnit *unit);

/* The last row of a list that is too long to make all at once. */
GtkWidget *ac_more_row (GCallback clicked, gpointer data);
