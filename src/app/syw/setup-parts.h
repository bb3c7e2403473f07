/* What the set-up screens share. */
#pragma once

#include "app/forms/widgets.h"
#include "app/room/room.h"
#include "rules/syw/commands.h"
#include "rules/syw/sheets/parts.h"

/* Why a command would be refused now, or NULL if it would not. */
char *ac_syw_fault (AcRoom *room, const AcCommand *command, const void *args);

/* A line that shows a fault; or else `all_well`, which may be NULL. */
GtkWidget *ac_syw_fault_line_new (void);
void ac_syw_fault_line_show (GtkWidget *line, const char *fault, const char *all_well);

/* "Zieten · Skilled +1" */
char *ac_syw_commander_text (AcSywCommander commander);

/* "Casualties −2 · Tired −1", or nothing for a fresh brigade. */
char *ac_syw_wear_text (int casualties, int tired);

/* The map symbol for infantry or cavalry, in the side's colour. */
AcEmblem ac_syw_arm_emblem (AcRoom *room, const AcSywBrigade *brigade);

/* Controls that edit a value in place, and then call `changed` with `data`. The value must stay where it is. */
typedef struct
{
  void (*changed) (gpointer data);
  gpointer data;
} AcSywWatcher;

GtkWidget *ac_syw_text_control (char **text, const char *name, AcSywWatcher watcher);
GtkWidget *ac_syw_number_control (int *number, int low, int high, const char *name, AcSywWatcher watcher);
GtkWidget *ac_syw_rating_control (int *rating, const char *name, AcSywWatcher watcher);
GtkWidget *ac_syw_troops_control (AcSywTroops *type, const char *name, AcSywWatcher watcher);
GtkWidget *ac_syw_tick_control (bool *ticked, const char *label, AcSywWatcher watcher);
