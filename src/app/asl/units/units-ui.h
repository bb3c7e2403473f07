/* The screens on which units are built, lent and counted, and their tables edited. */
#pragma once

#include "app/room/room.h"

void ac_ask_element (AcRoom *room, GtkWidget *parent, AcId unit);
void ac_ask_brigade (AcRoom *room, GtkWidget *parent, AcId side);
void ac_ask_attachment (AcRoom *room, GtkWidget *parent, AcId unit);
void ac_show_strength (AcRoom *room, GtkWidget *parent, AcId unit);

/* `nation` is the one to open at, or NULL. */
void ac_show_unit_tables (AcRoom *room, GtkWidget *parent, const char *nation);

/* With no `counter`, a new one of `type`. With `copy`, a new one like it. */
void ac_ask_counter (AcRoom *room, GtkWidget *parent, const char *nation, const char *counter, bool copy,
                     unsigned type);
void ac_ask_nation (AcRoom *room, GtkWidget *parent, const char *nation, bool copy);
void ac_ask_leader_grades (AcRoom *room, GtkWidget *parent);

/* The "units" actions, and the menu items that use them. */
void ac_units_install_actions (AcRoom *room, GtkWidget *widget);
void ac_units_unit_items (AcRoom *room, GMenu *menu, AcId unit);
void ac_units_campaign_items (GMenu *section);
