#pragma once

#include "app/room/room.h"

/* The careers of all the characters in view, opened at one of them or at the first. */
void ac_show_careers (AcRoom *room, GtkWidget *parent, AcId character);

/* A dialog for a command about one character, with any cards that it will rule on. */
void ac_ask_about_character (AcRoom *room, GtkWidget *parent, const AcCommand *command, AcId id);

/* For AcSystemUi, covering the scenario panel too. */
bool ac_careers_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args);
void ac_careers_install_actions (AcRoom *room, GtkWidget *widget);
void ac_careers_campaign_items (GMenu *section);
