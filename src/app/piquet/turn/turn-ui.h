#pragma once

#include "app/piquet/piquet-ui.h"
#include "rules/piquet/turn/faces.h"

/* For the Today panel: the card that is face up, the impetus left, and what has just happened. */
GtkWidget *ac_pq_card_table_new (AcRoom *room);

void ac_pq_edit_decks (AcRoom *room, GtkWidget *parent);
