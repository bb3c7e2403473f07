/* A command that is about to be given: its form, and beneath it the cards that it will rule on, with their odds. */
#pragma once

#include "app/room/room.h"

typedef struct AcDecisionForm AcDecisionForm;

/* Its arguments start as `given`, with suggestions for the rest. It lives as long as its widget. NULL if `given` does
 * not fit the view. */
AcDecisionForm *ac_decision_form_new (AcRoom *room, const AcCommand *command, JsonObject *given);

/* A vertical box that holds the cards. Prepend the controls to it. */
GtkWidget *ac_decision_form_widget (AcDecisionForm *self);
void *ac_decision_form_args (AcDecisionForm *self);

/* These two take the form as `data`, to serve as callbacks. Call the first when the arguments change. */
void ac_decision_form_rehearse (gpointer data);

/* Gives the command. An AcConfirmFunc. */
bool ac_decision_form_confirm (gpointer data, GError **error);
