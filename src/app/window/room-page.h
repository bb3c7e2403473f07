/* An open campaign: the header bar, the lists, the map and the day's steps. */
#pragma once

#include "app/panels/panel.h"

#define AC_TYPE_ROOM_PAGE (ac_room_page_get_type ())
G_DECLARE_FINAL_TYPE (AcRoomPage, ac_room_page, AC, ROOM_PAGE, AcPanel)

GtkWidget *ac_room_page_new (AcRoom *room);

/* For a window that is not yet on screen: its first frame has the map, and the lists at the sides follow in the next.
 */
GtkWidget *ac_room_page_new_map_first (AcRoom *room);
