#pragma once

#include "app/room/system-ui.h"

void ac_field_ground_items (AcRoom *room, GMenu *menu, AcPoint at);
void ac_field_unit_items (AcRoom *room, GMenu *menu, AcId unit);

/* For the commands that send out scouts. NULL for any other, or where the generated form will do. */
GtkWidget *ac_scouting_form_new (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                                 gpointer data);
