/* What the ruler reads: how far, and how long it would take. */
#pragma once

#include "app/room/room.h"

GtkWidget *ac_ruler_bar_new (void);

/* Takes the paces from the room's rules. A table that is measured in inches has none. */
void ac_ruler_bar_prepare (GtkWidget *bar, AcRoom *room, const AcScene *scene);

/* `path` is of AcPoint, and may be empty. */
void ac_ruler_bar_measure (GtkWidget *bar, const AcScene *scene, const GArray *path);
