#pragma once

#include "app/room/room.h"

/* The battle may be AC_NO_ID, for the oldest that is open. */
void ac_pq_ask_result (AcRoom *room, GtkWidget *parent, AcId id);

/* Nominations, and for the referee their approval. */
void ac_pq_show_honours (AcRoom *room, GtkWidget *parent);

/* Which values a special honour raises. */
void ac_pq_ask_honour_values (AcRoom *room, GtkWidget *parent, AcId regiment);
