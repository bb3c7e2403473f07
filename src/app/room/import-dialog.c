#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/room/map-tasks.h"
#include "office/import.h"

#define REFRESH_MILLISECONDS 50

typedef struct
{
  AcRoom *room;
  GtkWidget *parent;
  char *campaign_path, *picture_path;
  AcPictureFunc use;
  int per_mille; /* Written by the importing thread. */
  GtkWidget *dialog, *bar;
  guint refresher;
} Import;

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((Import *) data)->per_mille, (int) (fraction * 1000));
}

static gboolean
show_progress (gpointer data)
{
  Import *self = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bar), g_atomic_int_get (&self->per_mille) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
import_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Import *self = data;
  GError *error = NULL;
  AcRequest *request =
      ac_office_import_map (self->campaign_path, self->picture_path, cancellable, note_progress, self, &error);

  if (request)
    g_task_return_pointer (task, request, ac_boxed_free);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  Import *self = data;
  g_autoptr (GError) error = NULL;
  ac_autoboxed AcRequest *request = g_task_propagate_pointer (G_TASK (result), &error);

  g_source_remove (self->refresher);
  gtk_window_destroy (GTK_WINDOW (self->dialog));
  if (!(request && self->use (self->room, self->parent, request, &error))
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ac_show_error (self->parent, _ ("The Map Was Not Imported"), error);

  g_object_unref (self->bar);
  g_object_unref (self->dialog);
  g_object_unref (self->parent);
  g_object_unref (self->room);
  g_free (self->campaign_path);
  g_free (self->picture_path);
  g_free (self);
}

static void
import (GtkWidget *parent, const char *path)
{
  AcRoom *room = g_object_get_data (G_OBJECT (parent), "importing-room");
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Import *self = g_new (Import, 1);

  *self = (Import){ g_object_ref (room), g_object_ref (parent), g_strdup (ac_engine_path (ac_room_engine (room))),
                    g_strdup (path), (AcPictureFunc) g_object_get_data (G_OBJECT (parent), "importing-use") };
  self->dialog =
      g_object_ref (adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), _ ("Importing the Map"), name));
  self->bar = g_object_ref (ac_named (gtk_progress_bar_new (), _ ("Progress")));
  self->refresher = g_timeout_add (REFRESH_MILLISECONDS, show_progress, self);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (self->dialog), self->bar);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (self->dialog), "close", _ ("_Cancel"));
  g_signal_connect_object (self->dialog, "response", G_CALLBACK (g_cancellable_cancel), cancellable, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self->dialog));

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, finish, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, import_in_thread);
}

void
ac_ask_for_picture (AcRoom *room, GtkWidget *parent, AcPictureFunc use)
{
  static const char *const suffixes[] = { "jpg", "jpeg", "png", "tif", "tiff", "webp", "pdf", "svg" };
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Pictures and PDFs"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  g_object_set_data (G_OBJECT (parent), "importing-room", room);
  g_object_set_data (G_OBJECT (parent), "importing-use", (gpointer) use);
  ac_choose_file (parent, _ ("Choose a Map"), GTK_FILE_CHOOSER_ACTION_OPEN, filter, import);
}

static bool
use_as_map (AcRoom *room, GtkWidget *parent, const AcRequest *request, GError **error)
{
  if (!ac_room_run_request (room, request, error))
    return false;
  ac_begin_scaling (room);
  return true;
}

void
ac_ask_for_map (AcRoom *room, GtkWidget *parent)
{
  ac_ask_for_picture (room, parent, use_as_map);
}
