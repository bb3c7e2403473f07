/* The parts of an agenda that are not the next step. Each is hidden if it is empty. */
#pragma once

#include "app/room/room.h"

/* What the players have to decide: a row each, which opens its form. */
GtkWidget *ac_awaited_list_new (AcRoom *room, const AcAgenda *agenda);

/* A button for each other thing that could be done instead. */
GtkWidget *ac_alternatives_new (AcRoom *room, const AcAgenda *agenda);

/* The first decision that a player must still answer; or NULL. */
const AcDecision *ac_first_owed (const AcAgenda *agenda);

/* The player's answer that the blue button takes down before the referee's next step; or NULL. */
const AcDecision *ac_first_awaited (AcRoom *room, const AcAgenda *agenda);
void ac_open_awaited (AcRoom *room, GtkWidget *widget, const AcDecision *decision);
