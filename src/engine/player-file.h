/* A player's file: one view written into a new database. It opens like a campaign, but takes only that player's
 * commands, which stay in its history as a draft of their orders. */
#pragma once

#include "engine/post.h"

/* `path` must not exist. Pictures are copied from `engine`, at a lower resolution if they are large. */
bool ac_player_file_write (const AcEngine *engine, const AcDispatch *dispatch, const char *path, GError **error);

/* The player whose desk this is; AC_NO_ID for a referee's campaign. */
AcId ac_engine_desk_player (const AcEngine *engine);

/* Of AcDraft: the last word on each thing that the player has decided at this desk. */
GArray *ac_desk_drafts (AcEngine *desk, GError **error);

/* Whether the player has drawn or erased anything at this desk. */
bool ac_desk_has_sketched (AcEngine *desk);

/* How many different sets of orders have gone from this desk, and whether the last said `digest`. */
int ac_desk_times_sent (const AcEngine *desk);
bool ac_desk_last_sent (const AcEngine *desk, const char *digest);

/* The revision of orders that say `digest`. It goes up only once other orders have been noted as sent. */
int ac_desk_revision (const AcEngine *desk, const char *digest);
bool ac_desk_note_sent (AcEngine *desk, const char *digest, GError **error);
