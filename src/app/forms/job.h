/* Long work on a thread. If it is not over at once, a dialog shows its progress and can cancel it. */
#pragma once

#include "render/excerpt.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *heading, *failure; /* Static. */

  /* On the thread. `watch` has no stream. */
  bool (*work) (gpointer data, AcSink watch, GError **error);

  /* Back on the main thread, unless the work failed or was cancelled, or `parent` has gone. */
  bool (*done) (GtkWidget *parent, gpointer data, GError **error);
  gpointer data;
  GDestroyNotify destroy;
} AcJob;

/* `path` is the file that it reads or writes. */
void ac_run_job (GtkWidget *parent, const char *path, AcJob job);
