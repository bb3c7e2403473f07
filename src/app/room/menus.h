/* What can be done to a thing, wherever it is clicked. The items use the actions of actions.h. */
#pragma once

#include "app/room/room.h"

/* For a side, unit, report or overlay in the view. */
GMenu *ac_entity_menu (AcRoom *room, AcId id);

/* For bare ground. */
GMenu *ac_ground_menu (AcRoom *room, AcPoint at);

/* For building them. The first takes `args`; the menu owns what the second gives. */
void ac_menu_add_command (GMenu *menu, const char *label, const char *action, const AcCommand *command,
                          JsonObject *args);
GMenu *ac_menu_add_section (GMenu *menu);

/* An item for each side, to plant a false report on it with a command that takes a `side` and `where`. */
void ac_menu_add_planting (GMenu *menu, AcRoom *room, const AcCommand *command, JsonObject *where);
