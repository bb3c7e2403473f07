/* Copies of a campaign, in a folder beside it. Each holds everything but the pictures, which the folder keeps once for
 * them all. These open their own connections, so they may run on any thread, and need no campaign that opens. */
#pragma once

#include "base/error.h"

/* Past either of these the oldest backups go, but never the newest few, and never a bookmark. */
#define AC_MOST_BACKUPS 30
#define AC_MOST_BACKUP_BYTES (256 * 1000 * 1000)
#define AC_LEAST_BACKUPS 3

typedef struct
{
  int number; /* Later ones have higher numbers. */
  char *path;
  char *title;  /* A message. */
  char *moment; /* A message: where the game stood. */
  gint64 made;  /* Unix time. */
  gint64 bytes;
  bool bookmark;
} AcBackup;

char *ac_backups_folder (const char *campaign);

/* Takes the title, moment and bookmark from `about`. Gives the new one's number, or 0. */
int ac_backups_add (const char *campaign, const AcBackup *about, GError **error);

/* Of AcBackup, newest first. One that cannot be read is left out. */
GArray *ac_backups_list (const char *campaign);

/* Makes a whole campaign, in the format that the backup was made in. It never overwrites. */
bool ac_backup_unpack (const AcBackup *backup, const char *to, GError **error);
bool ac_backup_remove (const AcBackup *backup, GError **error);
