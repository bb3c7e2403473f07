/* Orders on their way from a player to the referee. */
#pragma once

#include "engine/engine.h"

/* Each gives the request that takes the orders in, or that holds them for the referee; or NULL, with the reason. Who
 * sent them is told by their contents alone. A file may be a letter or a player's file. */
AcRequest *ac_office_read_orders (const AcEngine *engine, GBytes *text, GError **error);
AcRequest *ac_office_read_orders_file (const AcEngine *engine, const char *path, GError **error);

/* The request that applies held orders after all, as far as they are for the player's own forces. */
AcRequest *ac_office_release_orders (const AcEngine *engine, AcId id, GError **error);

/* The orders drafted at a desk, as a letter, which it notes as sent. With a `path` it is saved there first, and carries
 * the sketch, which would make it too long to paste. */
char *ac_office_send_orders (AcEngine *desk, const char *path, GError **error);

typedef enum
{
  AC_DRAFT_EMPTY,
  AC_DRAFT_UNSENT,
  AC_DRAFT_SENT, /* Copied or saved, that is: Acetate sends nothing itself. */
  AC_DRAFT_CHANGED
} AcDraftState;

/* How what is drafted at a desk stands to what last went from it. */
AcDraftState ac_office_draft_state (AcEngine *desk);
