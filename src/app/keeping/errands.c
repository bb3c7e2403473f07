#include "app/forms/widgets.h"
#include "app/keeping/keeping-ui.h"

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const AcErrand *errand = data;
  GError *error = NULL;

  if (errand->work (errand->data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The program does not quit with a file half copied. */
static void
start (gpointer source, AcErrand errand, GAsyncReadyCallback finish)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, finish, NULL);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&errand, sizeof errand), g_free);
  g_task_run_in_thread (task, work);
}

static void
end (const AcErrand *errand)
{
  errand->destroy (errand->data);
  g_application_release (g_application_get_default ());
}

static void
set_busy (GtkWidget *parent, bool busy)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));

  gtk_widget_set_sensitive (window, !busy);
  gtk_widget_set_cursor_from_name (window, busy ? "wait" : NULL);
}

static void
finish_errand (GObject *source, GAsyncResult *result, gpointer unused)
{
  const AcErrand *errand = g_task_get_task_data (G_TASK (result));
  GtkWidget *parent = GTK_WIDGET (source);
  g_autoptr (GError) error = NULL;
  bool done = g_task_propagate_boolean (G_TASK (result), &error);

  if (gtk_widget_get_realized (parent))
    {
      set_busy (parent, false);
      if (done)
        errand->done (parent, errand->data);
      else
        ac_show_error (parent, errand->failure, error);
    }
  end (errand);
}

void
ac_run_errand (GtkWidget *parent, AcErrand errand)
{
  set_busy (parent, true);
  start (parent, errand, finish_errand);
}

typedef struct
{
  char *path;
  AcKeepsake *keepsake;
} Backup;

static bool
back_up (gpointer data, GError **error)
{
  const Backup *backup = data;

  return ac_campaign_keep (backup->path, backup->keepsake, error);
}

static void
free_backup (gpointer data)
{
  Backup *backup = data;

  g_free (backup->path);
  ac_keepsake_free (backup->keepsake);
  g_free (backup);
}

static void
finish_backup (GObject *room, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    ac_room_notice (AC_ROOM (room), error->message, false);
  end (g_task_get_task_data (G_TASK (result)));
}

static void
back_up_if_due (AcRoom *room)
{
  AcKeepsake *due = ac_room_take_due_backup (room);

  if (!due)
    return;

  Backup backup = { g_strdup (ac_engine_path (ac_room_engine (room))), due };
  start (room, (AcErrand){ back_up, .data = g_memdup2 (&backup, sizeof backup), free_backup }, finish_backup);
}

void
ac_keep_backups (AcRoom *room)
{
  g_signal_connect (room, "changed", G_CALLBACK (back_up_if_due), NULL);
}
