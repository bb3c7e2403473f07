#pragma once

#include "app/room/room.h"
#include "rules/asl/table/game.h"

/* A window to keep open beside the table, for the waiting battle with this sheet name or for the first. It closes when
 * the battle is settled, or the room is no longer the referee's. */
void ac_show_scenario_panel (AcRoom *room, GtkWidget *parent, const char *scenario);

/* One attempt, about to be rolled: its terms, its skill and modifier, and its card. */
GtkWidget *ac_heroic_form_new (AcRoom *room, const AcBattle *battle, AcId character, AcHeroicAction action);

/* A list row with his counter, his attempts and a toggle for his pin. The row and the toggle both carry his id. */
GtkWidget *ac_hero_row_new (const AcWorld *world, const AcGame *game, const AcPiece *counter, GCallback pin_toggled);
