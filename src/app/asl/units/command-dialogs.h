/* Giving commands from dialogs, and keeping those dialogs up to date. */
#pragma once

#include "app/forms/dialog.h"
#include "app/room/room.h"

/* A command's arguments, filled in from the campaign, for the text fields given as name and value; NULL ends them. */
void *ac_args_from (AcRoom *room, const AcCommand *command, ...) G_GNUC_NULL_TERMINATED;

/* Gives a command from a dialog that stays open, and shows its cards or why it was refused. */
void ac_run_from_dialog (AcRoom *room, GtkWidget *parent, const AcCommand *command, const void *args);

/* Calls `refresh` with `data` whenever the campaign changes, for as long as the dialog is there. */
void ac_dialog_follow (AcDialog *dialog, AcRoom *room, void (*refresh) (gpointer data), gpointer data);
