/* What a campaign file knows of the post: who has been sent what. None of it is ever undone. */
#pragma once

#include "engine/engine.h"

/* All that goes into one player's dispatch. Every file is made from this alone, so none can hold a secret. */
typedef struct
{
  const AcSystem *system;
  AcView *view;
  const AcPlayer *player; /* In the view. */
  char *campaign;         /* Its id. */
  char *token;
  GArray *journal; /* AcEntry: all that the command has been told. */
  guint first_new; /* The first of those that is news. */
  bool briefing;   /* It is this player's first, so everything is news. */
  bool correction; /* It replaces one that an undo has made untrue. */
} AcDispatch;

/* What would go to a player now. It is the same until something that they may know changes. On a desk, it is what was
 * sent. */
AcDispatch *ac_engine_dispatch (const AcEngine *engine, AcId player, GError **error);
void ac_dispatch_free (AcDispatch *dispatch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcDispatch, ac_dispatch_free)

/* Records that these, which are AcDispatch, have gone out. */
bool ac_engine_note_sent (AcEngine *engine, const GPtrArray *dispatches, GError **error);

/* Whether the player has been sent just what they would be sent now. */
bool ac_engine_is_sent (const AcEngine *engine, const AcDispatch *dispatch);

/* Whether undoing or amending the last step would take back something that was in force when a dispatch went out. */
bool ac_engine_undo_passes_dispatch (const AcEngine *engine);

const char *ac_engine_campaign_id (const AcEngine *engine);

/* The player whose token this is, or AC_NO_ID. `replaced` says whether it is that of an earlier holder of the seat. */
AcId ac_engine_find_token (const AcEngine *engine, const char *token, bool *replaced);

/* How many lines of a player's journal had gone out before a turn began. */
guint ac_engine_lines_read (const AcEngine *engine, const AcPlayer *player, int turn);
