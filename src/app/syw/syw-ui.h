/* The grid campaign's screens for playing a turn. Those for setting up are in setup-ui.h. */
#pragma once

#include "app/room/system-ui.h"
#include "rules/syw/commands.h"

#define AC_SYW_LIT 0x3584e4 /* The colour of a square that may be clicked. */

extern const AcSystemUi ac_syw_ui;

GType ac_syw_forces_panel_get_type (void);

/* Tasks for the side panel. */
void ac_syw_begin_orders (AcRoom *room, AcId unit);
void ac_syw_begin_works (AcRoom *room, AcId unit);
void ac_syw_begin_meeting (AcRoom *room, AcId unit);
void ac_syw_begin_role (AcRoom *room, AcId unit);

void ac_syw_ask_result (AcRoom *room, GtkWidget *parent, AcId battle);
void ac_syw_ask_support (AcRoom *room, GtkWidget *parent, AcId battle);

/* What goes with the umpire's next step, or NULL. */
GtkWidget *ac_syw_step_form_new (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                                 gpointer data);

/* A title over a line on the army's general and state. */
GtkWidget *ac_syw_army_heading_new (AcRoom *room, const AcSywArmy *army, const char *title);

/* A check box for each of an army's brigades, which keeps `chosen`, a list of AcId, up to date. */
GtkWidget *ac_syw_brigade_checks_new (AcRoom *room, AcId unit, GArray *chosen);

/* The chance, from 0 to 1, that an integer or boolean in a ruling's result is at least `least`. */
double ac_syw_chance (const GArray *odds, const char *field, int least);
