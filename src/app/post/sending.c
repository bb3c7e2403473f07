/* Writing the dispatches, off the main thread, and saying where they are. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/post/post-ui.h"
#include "app/print/print-job.h"
#include "office/dispatch.h"
#include "office/files.h"

typedef struct
{
  AcRoom *room;
  GtkWidget *parent;
  GPtrArray *dispatches;
  char *folder;
  AcPaper paper;
  void (*done) (GtkWidget *parent);
} Sending;

static void
free_sending (gpointer data)
{
  Sending *self = data;

  g_ptr_array_unref (self->dispatches);
  g_free (self->folder);
  g_object_unref (self->parent);
  g_object_unref (self->room);
  g_free (self);
}

static char *
folder_for (AcRoom *room)
{
  const char *path = ac_engine_path (ac_room_engine (room));
  g_autofree char *stem =
      g_strndup (path, strlen (path) - (g_str_has_suffix (path, AC_CAMPAIGN_SUFFIX) ? strlen (AC_CAMPAIGN_SUFFIX) : 0));
  g_autofree char *all = g_strconcat (stem, _ (" dispatches"), NULL);
  g_autofree char *turn = g_strdup_printf (_ ("Turn %d"), ac_campaign (ac_room_world (room))->turn);

  return g_build_filename (all, turn, NULL);
}

/* The dispatches are snapshots, and only the engine's path is used, so this is safe beside the window. */
static void
write_files (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Sending *self = data;
  GError *error = NULL;

  if (ac_office_write_dispatches (ac_room_engine (self->room), self->dispatches, self->folder, self->paper, false,
                                  &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
open_folder (GtkWidget *dialog)
{
  g_autofree char *uri = g_filename_to_uri (g_object_get_data (G_OBJECT (dialog), "folder"), NULL, NULL);

  gtk_show_uri (gtk_window_get_transient_for (GTK_WINDOW (dialog)), uri, GDK_CURRENT_TIME);
}

/* In a dialog of its own: one that grew from the spinner's size would run off the screen. */
static void
show_what_was_written (const Sending *self)
{
  AcDialog *dialog = ac_dialog_new (self->parent, _ ("The Dispatches Are Ready"), NULL, NULL, NULL, NULL);
  GtkWidget *body = ac_dialog_body (dialog);
  g_autofree char *shown = g_filename_display_name (self->folder);
  g_autofree char *leftovers = ac_office_leftovers_warning (ac_room_engine (self->room), self->folder);

  ac_append (
      body,
      ac_label (_ ("Send each player only the files that bear their name. The web page alone is enough to play by."),
                NULL));

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  for (guint i = 0; i < self->dispatches->len; i++)
    {
      const AcDispatch *dispatch = self->dispatches->pdata[i];
      g_autofree char *stem = ac_dispatch_stem (dispatch);

      gtk_list_box_append (GTK_LIST_BOX (list), ac_action_row (stem, dispatch->correction ? _ ("A correction")
                                                                     : dispatch->briefing ? _ ("A full briefing")
                                                                                          : NULL));
    }
  if (leftovers)
    ac_append (body, ac_notice_new ("dialog-warning-symbolic", leftovers, "caution"));
  ac_append (body, ac_label (shown, "caption dim-label"));
  g_object_set_data_full (G_OBJECT (dialog), "folder", g_strdup (self->folder), g_free);
  ac_append (body, ac_button (_ ("Open the Folder"), "suggested-action", G_CALLBACK (open_folder), dialog));
  ac_dialog_present (dialog);
}

static void
on_written (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Sending *self = data;
  g_autoptr (GError) error = NULL;
  bool shown = gtk_widget_get_visible (GTK_WIDGET (dialog));

  gtk_window_destroy (GTK_WINDOW (dialog));
  if (!g_task_propagate_boolean (G_TASK (result), &error) || !ac_room_note_sent (self->room, self->dispatches, &error))
    {
      if (gtk_widget_get_root (self->parent))
        ac_show_error (self->parent, _ ("The Dispatches Were Not Written"), error);
    }
  else if (shown && gtk_widget_get_root (self->parent))
    {
      show_what_was_written (self);
      if (self->done)
        self->done (self->parent);
    }
  free_sending (self);
}

void
ac_send_dispatches (AcRoom *room, GtkWidget *parent, AcId player, void (*done) (GtkWidget *parent))
{
  g_autoptr (GError) error = NULL;
  GPtrArray *dispatches = ac_office_dispatches (ac_room_engine (room), player, &error);

  if (!dispatches)
    {
      ac_show_error (parent, _ ("The Dispatches Were Not Written"), error);
      return;
    }

  Sending *self = g_memdup2 (&(Sending){ g_object_ref (room), g_object_ref (parent), dispatches, folder_for (room),
                                         ac_default_paper (), done },
                             sizeof (Sending));
  AcDialog *dialog = ac_dialog_new (parent, _ ("Writing the Dispatches"), NULL, NULL, NULL, NULL);
  g_autoptr (GTask) task = g_task_new (dialog, NULL, on_written, self);

  ac_append (ac_dialog_body (dialog), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 48, NULL));
  ac_dialog_present (dialog);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, write_files);
}
