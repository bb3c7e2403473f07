#pragma once

#include "app/room/room.h"

bool ac_aftermath_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args);
void ac_aftermath_unit_items (AcRoom *room, GMenu *menu, AcId id);
void ac_aftermath_campaign_items (GMenu *section);

/* `scenario` names a sheet, and may be NULL for the next. */
void ac_ask_result (AcRoom *room, GtkWidget *parent, const char *scenario);
