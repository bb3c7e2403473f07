/* The floating controls for how a mark looks: the selected one, or the next to be drawn. */
#pragma once

#include "app/room/room.h"
#include "model/overlay.h"

/* It changes `next` in place, and then calls `changed`. */
GtkWidget *ac_mark_bar_new (AcRoom *room, AcMark *next, void (*changed) (gpointer), gpointer data);

void ac_mark_bar_show_next (GtkWidget *bar, const char *whose);
void ac_mark_bar_show_mark (GtkWidget *bar, const AcMark *mark);
void ac_mark_bar_hide (GtkWidget *bar);
