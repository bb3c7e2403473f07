/* Reading a command's arguments for whoever gives it, and holding a player to their own command. */
#pragma once

#include "umpire/system.h"

/* A command's arguments, boxed: those given, and suggestions for the rest. They are not yet checked. */
void *ac_command_args (const AcCommand *command, const AcWorld *known, JsonObject *given, GError **error);

/* The same from JSON text, checked, for the umpire's actor. A side's or a player's names are looked up in their own
 * view, so that an error tells them nothing. */
void *ac_umpire_read_args (const AcUmpire *umpire, const AcCommand *command, const char *json, GError **error);

/* Makes a side or a player the actor; or the referee, for AC_NO_ID. */
void ac_umpire_act_as (AcUmpire *umpire, AcId audience);

/* A side by its name or id, or else a player. */
bool ac_resolve_audience (const AcWorld *world, const char *text, AcId *audience, GError **error);

/* Whether it is for a whole side to give, and not for the commander of a part. */
bool ac_command_is_side_wide (const AcCommand *command);
