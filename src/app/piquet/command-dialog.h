#pragma once

#include "app/forms/form.h"
#include "app/room/room.h"

/* As ac_ask_command, for a form that needs its own title or options, or a prompt above it. `prompt` may be NULL. */
void ac_pq_ask_with_form (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *given,
                          const char *title, const char *verb, const char *prompt, AcFormOptions options);
