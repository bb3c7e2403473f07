/* Backups, bookmarks, branches and templates in the window. Files are copied off the main thread. */
#pragma once

#include "app/room/room.h"
#include "engine/keeping.h"

/* Makes each backup as it falls due, for as long as the room lives. */
void ac_keep_backups (AcRoom *room);

/* With no `room`, the campaign could not be opened. */
void ac_show_backups (GtkWidget *parent, const char *path, AcRoom *room);

/* Says why a campaign was not opened, and offers its backups if it has any. */
void ac_show_unopened (GtkWidget *parent, const char *path, const GError *error);

/* Asks for a new file, and opens the branch in this window. */
void ac_ask_branch (GtkWidget *parent, const char *path, AcBranchPoint from);

void ac_ask_save_template (AcRoom *room, GtkWidget *parent);

/* Where templates are saved and looked for. It may not exist yet. */
char *ac_template_folder (void);

/* Runs `work` on a thread while the window of `parent` is shut to input. Then it calls `done`, or shows the error under
 * the heading `failure`; and `destroy` last. */
typedef struct
{
  bool (*work) (gpointer data, GError **error);
  void (*done) (GtkWidget *parent, gpointer data);
  const char *failure;
  gpointer data;
  GDestroyNotify destroy;
} AcErrand;

void ac_run_errand (GtkWidget *parent, AcErrand errand);
