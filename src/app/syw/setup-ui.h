/* The screens on which a war is set up, and on which armies are reorganised. */
#pragma once

#include "app/room/room.h"

/* The referee's grid editor. It starts on `square`, unless that is 0. */
void ac_syw_ask_grid (AcRoom *room, GtkWidget *parent, int square);

/* A side's commanders and brigades, which only the referee can change. `brigade` may be AC_NO_ID. */
void ac_syw_ask_roster (AcRoom *room, GtkWidget *parent, AcId side, AcId brigade);

/* With a `square`, it reorganises the armies there. With 0, it organises the whole force. */
void ac_syw_ask_armies (AcRoom *room, GtkWidget *parent, AcId side, int square);

/* Begins a task in which a side's secret objectives are picked on the map. */
void ac_syw_ask_objectives (AcRoom *room, AcId side);
