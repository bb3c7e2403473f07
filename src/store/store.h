/* The campaign file: the present state, every step that led to it, and the journal. Each write happens between
 * ac_store_begin and ac_store_end, and is then either wholly and durably in the file or not there at all. */
#pragma once

#include "model/world.h"

#define AC_FORMAT_VERSION 1

typedef struct AcStore AcStore;

/* Finds a kind by name, or gives NULL. */
typedef struct
{
  const AcKind *(*find) (gconstpointer data, const char *name);
  gconstpointer data;
} AcKindFinder;

/* Refuses, untouched, anything that is not a campaign or is from a newer version. An older one needs migrations.h. */
AcStore *ac_store_open (const char *path, GError **error);
void ac_store_close (AcStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcStore, ac_store_close)

/* The file's own facts, as they stood at the last ac_store_begin or were last written. */
typedef struct
{
  char *campaign; /* Its id. */
  char *system;
  char *secret;    /* Of the dice. */
  char *post_key;  /* Players' tokens come from it. */
  gint64 head;     /* The last step that is in force; 0 for none. */
  gint64 revision; /* Changes with every write, by any process, in a way that depends on what was written. */
  int format;
} AcStoreState;

/* Never overwrites. */
AcStore *ac_store_create (const char *path, const AcStoreState *facts, GError **error);

/* So that a file manager can tell a player's file from a campaign. Nothing else goes by it. */
bool ac_store_label_as_players (AcStore *store, GError **error);

const AcStoreState *ac_store_state (const AcStore *store);

/* These nest; only the outermost pair counts. */
bool ac_store_begin (AcStore *store, bool writing, GError **error);
bool ac_store_end (AcStore *store, bool ok, GError **error);

AcWorld *ac_store_load (AcStore *store, AcKindFinder kinds, GError **error);

/* Writes a fork's changes to the present state, and moves the head. It records no history. */
bool ac_store_apply (AcStore *store, const AcWorld *fork, gint64 head, GError **error);

/* Applies a fork as a new step after the head, and forgets the steps that could have been redone. */
bool ac_store_add_step (AcStore *store, const AcWorld *fork, const char *request, const char *label, GError **error);

/* Puts into `fork` the entities as they were before a step, or after it. */
bool ac_store_read_step (AcStore *store, gint64 step, bool after, AcKindFinder kinds, AcWorld *fork, GError **error);

/* Takes `fork` from how things stood after one step to how they stood after another, earlier or later. */
bool ac_store_read_span (AcStore *store, gint64 from, gint64 to, AcKindFinder kinds, AcWorld *fork, GError **error);

/* Each gives NULL if there is no such step. */
char *ac_store_step_request (AcStore *store, gint64 step);
char *ac_store_step_label (AcStore *store, gint64 step);

bool ac_store_has_picture (AcStore *store, const char *name, int width, int height);

/* The journal, as text that the store does not read. Lines belong to the head step, and are undone with it. */
bool ac_store_add_line (AcStore *store, AcId audience, const char *body, GError **error);

typedef struct
{
  gint64 step;
  char *body;
} AcStoredLine;

/* Of AcStoredLine: an audience's last `limit` lines up to the step `until`, oldest first; all of them if `limit` is
 * negative. */
GArray *ac_store_lines (AcStore *store, AcId audience, gint64 until, int limit, GError **error);

/* These are never undone. The table maps each key to the text that it was given. */
bool ac_store_remember_dice (AcStore *store, const char *key, const char *dice, GError **error);
GHashTable *ac_store_remembered_dice (AcStore *store, const char *key_prefix, GError **error);
bool ac_store_audit (AcStore *store, const char *what, const char *detail, GError **error);

bool ac_store_check (AcStore *store, GError **error);
