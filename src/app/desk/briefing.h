/* What the side panel of a player's desk opens with: what changed, what is asked, and by when. */
#pragma once

#include "app/room/room.h"

GtkWidget *ac_briefing_new (AcRoom *room, const AcAgenda *agenda);

/* What stays in sight beneath it: whether the orders have gone, and the ways to write and send. */
GtkWidget *ac_briefing_foot_new (AcRoom *room, const AcAgenda *agenda);
