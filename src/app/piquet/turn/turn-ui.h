#pragma once

#include "app/piquet/piquet-ui.h"
#include "rules/piquet/turn/faces.h"

/* A card of that width, named for screen readers. It takes the drawing. */
GtkWidget *ac_pq_face_view_new (AcDrawing *face, const char *name, int width);

/* For the Today panel: the card that is face up, the impetus left, and what has just happened. */
GtkWidget *ac_pq_card_table_new (AcRoom *room);

void ac_pq_edit_decks (AcRoom *room, GtkWidget *parent);
