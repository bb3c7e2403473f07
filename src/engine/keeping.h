/* Backups, bookmarks and branches. What takes a path and no engine may run on any thread. */
#pragma once

#include "engine/engine.h"

/* A backup is due at each new turn, and within a long turn after this many steps. */
#define AC_STEPS_BETWEEN_BACKUPS 100

#define AC_PRESENT_STEP (-1)

typedef struct
{
  int number;
  char *title;  /* A message; a bookmark's is its name. */
  char *moment; /* A message: where the game stood. */
  gint64 made;  /* Unix time. */
  bool bookmark;
} AcKeepsake;

void ac_keepsake_free (AcKeepsake *keepsake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcKeepsake, ac_keepsake_free)

/* These say what to keep. The first gives each backup that has fallen due once, and otherwise NULL. */
AcKeepsake *ac_engine_take_due_backup (AcEngine *engine);
AcKeepsake *ac_engine_bookmark (const AcEngine *engine, const char *name, GError **error);

/* Copies the campaign as it now stands, and sets the keepsake's number. */
bool ac_campaign_keep (const char *path, AcKeepsake *keepsake, GError **error);

/* Of AcKeepsake, newest first. The campaign itself may be damaged or gone. */
GPtrArray *ac_campaign_keepsakes (const char *path);
bool ac_campaign_has_keepsakes (const char *path);

/* The number of the one with this number, or of the newest bookmark with this name; or 0. */
int ac_campaign_find_keepsake (const char *path, const char *name, GError **error);
bool ac_campaign_forget (const char *path, int number, GError **error);

/* Puts a backup in the campaign's place, if it passes the check. What was there becomes a backup itself; or, if it
 * cannot be read, is renamed, and `set_aside` gives its new path. An engine that was open on it is then of no use. */
bool ac_campaign_restore (const char *path, int number, const AcSystem *const *systems, char **set_aside,
                          GError **error);

/* Where a branch starts: a keepsake, or with 0 the campaign; and a step of its history. */
typedef struct
{
  int number;
  gint64 step;
} AcBranchPoint;

/* Makes a new campaign with the same past and the same dice. It takes no orders that were meant for the old one. */
bool ac_campaign_branch (const char *path, AcBranchPoint from, const char *to, const AcSystem *const *systems,
                         GError **error);
