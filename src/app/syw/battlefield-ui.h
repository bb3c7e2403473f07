/* The table maps on screen. */
#pragma once

#include "app/room/room.h"

/* A square's table map as the room's audience believes that it lies, over a one-line caption. */
GtkWidget *ac_syw_battlefield_view_new (AcRoom *room, int square);

/* The same as a manoeuvre would leave it. */
GtkWidget *ac_syw_flipped_battlefield_view_new (AcRoom *room, int square);

/* A window for browsing and printing the table maps, in which the referee can also change them. It opens at `square`,
 * or on them all if that is 0. */
void ac_syw_show_battlefields (AcRoom *room, GtkWidget *parent, int square);
