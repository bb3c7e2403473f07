/* A command as somebody gave it. */
#pragma once

#include "umpire/system.h"

typedef struct
{
  char *command;
  char *args;        /* JSON */
  char *actor;       /* The name or id of the side that gives it; empty for the referee. */
  GArray *dice;      /* int: if there are any, they are all the dice that the command uses. */
  GArray *overrules; /* AcOverrule */
} AcRequest;

extern const AcRecord ac_request_record;

/* Requests are boxed. `args` may be NULL. */
AcRequest *ac_request_new (const char *command, JsonObject *args);

/* From one shell-quoted line, "COMMAND FIELD=VALUE ... [--dice 3,5] [--as SIDE]". A blank line or a comment gives NULL
 * with no error. */
AcRequest *ac_request_from_line (const char *line, GError **error);

/* From "FIELD=VALUE ...". */
JsonObject *ac_fields_from_words (const char *const *words, GError **error);

/* Replaces what was said before about the same ruling. */
void ac_request_overrule (AcRequest *request, const AcOverrule *overrule);
