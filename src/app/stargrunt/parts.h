/* The screens of a Stargrunt battle. Their buttons use the action "sg.do" (command, JSON), which gives a command at
 * once if it needs nothing more, and otherwise takes the rest from the map. */
#pragma once

#include "app/room/room.h"
#include "rules/stargrunt/table/play.h"

/* { unit, element, overrule }, with the last two only if they are set. */
JsonObject *ac_sg_args (AcId unit, int element, bool overrule);

/* Takes `args`. */
GtkWidget *ac_sg_link (GtkWidget *actionable, const char *action, const AcCommand *command, JsonObject *args);

/* It is disabled, with the reason, if the unit may not do that. */
GtkWidget *ac_sg_deed_button (const AcWorld *world, AcId unit, AcSgDeed deed, int element, bool overrule);

/* Whether it is worth a button at all: nobody wants to be told that a squad with no jam cannot clear one. */
bool ac_sg_deed_is_offered (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed);

/* The rulings on a unit that are not actions, and the referee's edits. */
void ac_sg_add_ruling_items (AcRoom *room, GMenu *menu, AcId unit);

/* Open ground, cover or a fighting position, as one row. It edits the two in place. */
GtkWidget *ac_sg_ground_toggles (AcSgCover *cover, AcSgWorks *works, void (*changed) (gpointer), gpointer data);

/* The selected unit's actions, or else the units that may activate. It follows the selection, and so does `chosen`, if
 * it is not NULL, while a unit that can activate is selected. */
GtkWidget *ac_sg_pad_new (AcRoom *room, AcId *chosen);

/* Those who may interrupt the waiting action. NULL if none is waiting. */
GtkWidget *ac_sg_interrupt_list_new (AcRoom *room);

/* Fills `box` with why the command would be refused, and gives false; or with its odds, if an interrupt or a
 * dive for cover comes before its own card. */
bool ac_sg_show_forecast (GtkWidget *box, AcRoom *room, const AcCommand *command, const void *args);

/* The enemies who could interrupt a move to there, by name. NULL if none could, or if one has no choice but to test. */
char *ac_sg_who_may_choose_to_fire (const AcWorld *world, AcId unit, AcSgDeed deed, AcPoint to);

/* Begins the task of filling in a command's target, destination or range. */
void ac_sg_begin_aiming (AcRoom *room, const AcCommand *command, JsonObject *given);
