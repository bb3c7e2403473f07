/* Dialogs that give commands, with forms made from their fields and filled in from the campaign. */
#pragma once

#include "app/forms/dialog.h"
#include "app/room/room.h"

/* The fields in `given` are settled, and left off the form. It may be NULL. */
void ac_ask_command (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *given);

/* For a command that is no edit, and so is given even if the form is left as it opened. */
void ac_ask_deed (AcRoom *room, GtkWidget *parent, const AcCommand *command, const char *verb);

/* A dialog whose verb gives a command with `args`, which it takes. The caller fills it and presents it. */
AcDialog *ac_command_dialog_new (AcRoom *room, GtkWidget *parent, const char *title, const char *verb,
                                 const AcCommand *command, void *args);

/* `beside` is the side, formation or element that it is added under or next to; or AC_NO_ID. */
void ac_ask_new_unit (AcRoom *room, GtkWidget *parent, AcId beside, bool formation);

/* The name, the date, the map's place on the globe, and the system's own settings. */
void ac_ask_settings (AcRoom *room, GtkWidget *parent);

/* { name: id } */
JsonObject *ac_args_with_id (const char *name, AcId id);
