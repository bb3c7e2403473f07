/* An open campaign. Every change is a request, which is run on a transaction and made durable in the file before
 * anything in memory moves; so a failure of any kind leaves both as they were. Use it from one thread. */
#pragma once

#include "base/tile-stream.h"
#include "engine/run.h"

typedef struct AcEngine AcEngine;

typedef struct
{
  const char *name;
  const char *seed;   /* The same seed gives the same dice. NULL for a random one. */
  FILE *tiles;        /* A map picture, or NULL. */
  const char *script; /* Commands that set the campaign up, leaving no history; or NULL. */
} AcFounding;

/* Never overwrites, and leaves no file behind if it fails. */
AcEngine *ac_engine_create (const char *path, const AcSystem *system, const AcFounding *founding, GError **error);
AcEngine *ac_engine_open (const char *path, const AcSystem *const *systems, GError **error);
void ac_engine_close (AcEngine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcEngine, ac_engine_close)

const char *ac_engine_path (const AcEngine *engine);
const AcSystem *ac_engine_system (const AcEngine *engine);

/* `audience` may be a player. A player's file gives that player's view, whoever is asked for. */
AcView *ac_engine_view (const AcEngine *engine, AcId audience);

/* The view of the side or player with this name or id, or the referee's for NULL. */
AcView *ac_engine_view_as (const AcEngine *engine, const char *side, GError **error);

/* One step of history. If another program has written to the file, the request runs on what that program left. */
bool ac_engine_run (AcEngine *engine, const AcRequest *request, GError **error);

/* A command a line, each a step; all of them take effect, or none. Gives how many there were, or -1. */
int ac_engine_run_script (AcEngine *engine, const char *script, GError **error);

/* Runs the last step again in its own place, with the referee's word on one of its rulings. */
bool ac_engine_amend (AcEngine *engine, const AcOverrule *overrule, GError **error);

bool ac_engine_undo (AcEngine *engine, GError **error);
bool ac_engine_redo (AcEngine *engine, GError **error);

/* The referee's journal line for the step, as a message; NULL if there is nothing to undo or redo. */
char *ac_engine_undo_label (const AcEngine *engine);
char *ac_engine_redo_label (const AcEngine *engine);

/* An audience's or a player's last `limit` entries, as AcEntry, oldest first; all of them if `limit` is negative. */
GArray *ac_engine_journal (const AcEngine *engine, AcId audience, int limit, GError **error);

/* Checks the file, the map's tiles, and that history leads back to a whole campaign. */
bool ac_engine_check (AcEngine *engine, GError **error);

/* The part of that check which a step can upset: the stored state, and history back to `step`, which starts at 0 and
 * is moved up to the present. So checking after every turn does not read the whole game again each time. */
bool ac_engine_check_since (AcEngine *engine, gint64 *step, GError **error);
