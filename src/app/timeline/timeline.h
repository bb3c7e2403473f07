/* Looking back: a bar that scrubs and plays the campaign, and what is shown beside the map meanwhile. */
#pragma once

#include "app/panels/panel.h"

/* An AcPanel. It shows itself when the room looks back, and hiding it returns the room to the present. */
GType ac_timeline_bar_get_type (void);

/* What the audience was told at the step that the room is looking back on. */
GtkWidget *ac_moment_view_new (AcRoom *room);

/* Asks which turns, and previews their history for whoever is looking. */
void ac_ask_history (AcRoom *room, GtkWidget *parent);
