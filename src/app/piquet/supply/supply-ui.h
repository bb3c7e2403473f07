#pragma once

#include "app/room/room.h"
#include "rules/piquet/supply/account.h"

/* Every group and depot in the view. */
void ac_pq_show_supply (AcRoom *room, GtkWidget *parent);

/* One group's standing orders; and for the referee, its stock. */
void ac_pq_ask_group_supply (AcRoom *room, GtkWidget *parent, AcId unit);

/* The figures of the system in use. */
void ac_pq_ask_supply_rules (AcRoom *room, GtkWidget *parent);

/* A row for a boxed list, with a gauge if there is a stock. */
GtkWidget *ac_pq_supply_row (const char *name, const AcPqSupplyAccount *account);
