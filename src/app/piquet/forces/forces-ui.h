#pragma once

#include "app/room/room.h"
#include "rules/piquet/forces/forces.h"

/* A dialog that is filled afresh whenever the campaign changes, and closes if `fill` gives false. Its widgets can use
 * the actions board.ask and board.decide, as in actions.h, board.run and board.print. `parent` has the room's. */
typedef bool (*AcPqFillFunc) (AcRoom *room, GtkWidget *body, AcId subject);
void ac_pq_show_board (AcRoom *room, GtkWidget *parent, const char *title, int width, AcPqFillFunc fill, AcId subject);

/* Takes `args`. */
GtkWidget *ac_pq_command_button (const char *label, const char *action, const AcCommand *command, JsonObject *args);

/* Its name, stands, dice and their reasons, with a box at the right for the caller's controls. */
GtkWidget *ac_pq_regiment_row (const AcPqRegiment *regiment, GtkWidget **controls);

void ac_pq_show_roster (AcRoom *room, GtkWidget *parent, AcId group);
void ac_pq_show_pool (AcRoom *room, GtkWidget *parent, AcId side);

/* Splits, transfers or merges, by what is ticked and where it is sent. */
void ac_pq_ask_regrouping (AcRoom *room, GtkWidget *parent, AcId id, bool merging);
