/* An entity's identity. Ids count separately in each scope (the public, the referee, each side), since gaps in one
 * shared sequence would let a player count what the enemy has been doing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef gint64 AcId;

#define AC_NO_ID ((AcId) 0)

AcId ac_id_make (int scope, int serial);
int ac_id_serial (AcId id);

/* The written form is "@SCOPE.SERIAL", which no unit is likely to be called. */
char *ac_id_to_text (AcId id);
bool ac_id_parse (const char *text, AcId *id);

/* Whether a list of AcId, which may be NULL, has this one. */
bool ac_ids_hold (const GArray *ids, AcId id);
