/* The parts of an agenda that are not the next step. Each is hidden if it is empty. */
#pragma once

#include "app/room/room.h"

/* What the players have to decide: a row each, which opens its form. */
GtkWidget *ac_awaited_list_new (AcRoom *room, const AcAgenda *agenda);

/* A button for each other thing that could be done instead. */
GtkWidget *ac_alternatives_new (const AcAgenda *agenda);
