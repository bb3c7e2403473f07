#include "app/forms/choosers.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

typedef struct
{
  AcForcesListener listener;
  GCancellable *reading;
} Reader;

static Reader *
reader_of (gpointer object)
{
  return g_object_get_data (object, "reader");
}

/* One or the other. */
typedef struct
{
  char *path;
  GBytes *pasted;
} Input;

static void
free_input (gpointer data)
{
  Input *input = data;

  g_free (input->path);
  g_bytes_unref (input->pasted);
  g_free (input);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Input *input = data;
  GError *error = NULL;
  AcOrbatSource *read =
      input->path ? ac_office_read_forces (input->path, &error) : ac_orbat_source_read (input->pasted, &error);

  if (read)
    g_task_return_pointer (task, read, (GDestroyNotify) ac_orbat_source_free);
  else
    g_task_return_error (task, error);
}

/* Once it is cancelled, the reader may have gone. */
static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  const Reader *self = data;
  const Input *input = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  AcOrbatSource *source = g_task_propagate_pointer (G_TASK (result), &error);

  if (source)
    self->listener.read (self->listener.data, source, input->path ? g_filename_display_basename (input->path) : NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->listener.failed (self->listener.data, error);
}

static void
stop_reading (Reader *self)
{
  g_cancellable_cancel (self->reading);
  g_object_unref (self->reading);
  self->reading = g_cancellable_new ();
}

static void
start_reading (Reader *self, Input input)
{
  stop_reading (self);

  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_read, self);
  self->listener.begun (self->listener.data);
  g_task_set_task_data (task, g_memdup2 (&input, sizeof input), free_input);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_file_chosen (GtkWidget *dialog, const char *path)
{
  start_reading (reader_of (dialog), (Input){ g_strdup (path) });
}

void
ac_forces_reader_choose (GtkWidget *dialog)
{
  ac_choose_file (dialog, _ ("Choose an Order of Battle"), _ ("Tables, lists and scenarios"),
                  ".csv .tsv .tab .txt .xlsx .xlsm .json .oob .md", on_file_chosen);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GCancellable) reading = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  Reader *self = reader_of (reading);

  if (g_cancellable_is_cancelled (reading))
    return;
  if (ac_has_text (text))
    {
      start_reading (self, (Input){ NULL, g_bytes_new (text, strlen (text)) });
      return;
    }

  g_autoptr (GError) error = NULL;
  (void) ac_refuse (&error, _ ("The clipboard holds no text. Copy the cells in your spreadsheet first."));
  self->listener.failed (self->listener.data, error);
}

void
ac_forces_reader_paste (GtkWidget *dialog)
{
  Reader *self = reader_of (dialog);

  g_object_set_data (G_OBJECT (self->reading), "reader", self);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (dialog), self->reading, on_pasted,
                                 g_object_ref (self->reading));
}

static gboolean
on_paste_key (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  ac_forces_reader_paste (dialog);
  return TRUE;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, Reader *self)
{
  char *path = g_file_get_path (g_value_get_object (value));

  if (path)
    start_reading (self, (Input){ path });
  return path != NULL;
}

static void
free_reader (gpointer data)
{
  Reader *self = data;

  g_cancellable_cancel (self->reading);
  g_object_unref (self->reading);
  g_free (self);
}

void
ac_forces_reader_attach (GtkWidget *dialog, AcForcesListener listener)
{
  Reader *self = g_memdup2 (&(Reader){ listener, g_cancellable_new () }, sizeof (Reader));
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (dialog), "reader", self, free_reader);
  ac_add_key (dialog, GDK_KEY_v, GDK_CONTROL_MASK, gtk_callback_action_new (on_paste_key, NULL, NULL));
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (dialog, GTK_EVENT_CONTROLLER (target));
  g_signal_connect_swapped (dialog, "unrealize", G_CALLBACK (stop_reading), self);
}
