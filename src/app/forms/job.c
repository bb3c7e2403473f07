#include "app/forms/job.h"

#include "app/forms/widgets.h"

#include "base/language.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define REFRESH_MILLISECONDS 50
#define QUIET_REFRESHES 8

typedef struct
{
  AcJob job;
  GtkWidget *parent;
  char *name;
  GCancellable *cancellable;
  int per_mille; /* Written by the thread. */
  int refreshes;
  GtkWidget *dialog, *bar;
  guint refresher;
} Running;

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((Running *) data)->per_mille, (int) (fraction * 1000));
}

static void
open_dialog (Running *self)
{
  self->dialog = g_object_ref (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (self->parent)), self->job.heading, self->name));
  self->bar = g_object_ref (ac_named (gtk_progress_bar_new (), _ ("Progress")));
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (self->dialog), self->bar);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (self->dialog), "close", _ ("_Cancel"));
  g_signal_connect_object (self->dialog, "response", G_CALLBACK (g_cancellable_cancel), self->cancellable,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self->dialog));
}

static gboolean
refresh (gpointer data)
{
  Running *self = data;
  int per_mille = g_atomic_int_get (&self->per_mille);

  if (++self->refreshes == QUIET_REFRESHES && gtk_widget_get_realized (self->parent))
    open_dialog (self);
  if (self->bar && per_mille > 0)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bar), per_mille / 1000.0);
  else if (self->bar && self->refreshes % 2 == 0)
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (self->bar));
  return G_SOURCE_CONTINUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Running *self = data;
  GError *error = NULL;

#ifdef __GLIBC__
  /* The heap that is kept for frames is no use for a job's large pictures, which would come on top of it. */
  malloc_trim (0);
#endif
  if (self->job.work (self->job.data, (AcSink){ NULL, cancellable, note_progress, self }, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  Running *self = data;
  g_autoptr (GError) error = NULL;
  bool worked = g_task_propagate_boolean (G_TASK (result), &error);

  g_source_remove (self->refresher);
  if (self->dialog)
    gtk_window_destroy (GTK_WINDOW (self->dialog));
  if (gtk_widget_get_realized (self->parent) && !(worked && self->job.done (self->parent, self->job.data, &error))
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ac_show_error (self->parent, self->job.failure, error);

  self->job.destroy (self->job.data);
  g_clear_object (&self->bar);
  g_clear_object (&self->dialog);
  g_object_unref (self->cancellable);
  g_object_unref (self->parent);
  g_free (self->name);
  g_free (self);
  g_application_release (g_application_get_default ());
}

void
ac_run_job (GtkWidget *parent, const char *path, AcJob job)
{
  Running *self = g_new (Running, 1);

  *self = (Running){ job, g_object_ref (parent), g_filename_display_basename (path), g_cancellable_new () };
  self->refresher = g_timeout_add (REFRESH_MILLISECONDS, refresh, self);

  /* The program does not quit with a file half written. */
  g_application_hold (g_application_get_default ());

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, finish, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work);
}
