/* Orders that are dropped, opened or pasted. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/post/post-ui.h"
#include "office/files.h"
#include "office/orders.h"
#include "rules/core/post.h"

#define RETRY_MILLISECONDS 200

typedef struct
{
  AcRoom *room;
  GtkWidget *parent;
  GtkWidget *fates; /* A row for each. */
  int taken, others;
} Intake;

static Intake
begin_intake (AcRoom *room, GtkWidget *parent)
{
  return (Intake){ room, parent, g_object_ref_sink (ac_boxed_list ()) };
}

/* Takes `request` and `error`. */
static void
take (Intake *self, const char *source, AcRequest *request, GError *error)
{
  bool done = request && ac_room_run_request (self->room, request, &error);
  bool taken = done && g_str_equal (request->command, ac_orders_take.name);
  g_autofree char *what =
      done ? ac_message_render_take (ac_engine_undo_label (ac_room_engine (self->room))) : g_strdup (error->message);
  GtkWidget *row = ac_action_row (what, source);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                             ac_styled (gtk_image_new_from_icon_name (taken  ? "object-select-symbolic"
                                                                      : done ? "dialog-warning-symbolic"
                                                                             : "dialog-error-symbolic"),
                                        taken  ? "success"
                                        : done ? "warning"
                                               : "error"));
  gtk_list_box_append (GTK_LIST_BOX (self->fates), row);
  self->taken += taken;
  self->others += !taken;
  ac_boxed_free (request);
  g_clear_error (&error);
}

static void
end_intake (Intake *self)
{
  g_autoptr (GtkWidget) fates = self->fates;
  g_autofree char *news = self->taken == 1
                              ? ac_message_render_take (ac_engine_undo_label (ac_room_engine (self->room)))
                              : ac_message_render_take (ac_message_count (
                                  AC_PLURAL ("Took in %d set of orders", "Took in %d sets of orders"), self->taken));

  if (self->others == 0)
    {
      ac_room_accept (self->room);
      ac_room_notice (self->room, news, self->taken == 1);
      return;
    }

  AcDialog *dialog = ac_dialog_new (
      self->parent, self->taken ? _ ("Some Orders Were Not Taken In") : _ ("The Orders Were Not Taken In"), NULL, NULL,
      NULL, NULL);
  ac_append (ac_dialog_body (dialog), fates);
  ac_dialog_present (dialog);
}

void
ac_take_orders_from_files (AcRoom *room, GtkWidget *parent, const GSList *files)
{
  Intake intake = begin_intake (room, parent);

  for (const GSList *file = files; file; file = file->next)
    {
      g_autofree char *uri = g_file_get_uri (file->data);
      const char *path = g_file_peek_path (file->data) ? g_file_peek_path (file->data) : uri;
      g_autofree char *name = g_filename_display_basename (path);
      GError *error = NULL;
      AcRequest *request = ac_office_read_orders_file (ac_room_engine (room), path, &error);

      take (&intake, name, request, error);
    }
  end_intake (&intake);
}

static void
take_text (AcRoom *room, GtkWidget *parent, const char *text)
{
  Intake intake = begin_intake (room, parent);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  GError *error = NULL;
  AcRequest *request = ac_office_read_orders (ac_room_engine (room), bytes, &error);

  take (&intake, _ ("Pasted text"), request, error);
  end_intake (&intake);
}

static AcRoom *
room_of (gpointer widget)
{
  return g_object_get_data (widget, "orders-room");
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) parent = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (parent) && ac_room_is_referee (room_of (parent)))
    take_text (room_of (parent), parent, text ? text : "");
}

void
ac_take_orders_from_clipboard (GtkWidget *parent)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (parent), NULL, on_pasted, g_object_ref (parent));
}

static void
on_chosen (GtkFileChooser *chooser, int response, GtkWidget *parent)
{
  g_autoptr (GListModel) chosen = gtk_file_chooser_get_files (chooser);
  g_autoslist (GFile) files = NULL;

  for (guint i = g_list_model_get_n_items (chosen); i > 0; i--)
    files = g_slist_prepend (files, g_list_model_get_item (chosen, i - 1));
  if (response == GTK_RESPONSE_ACCEPT && files)
    ac_take_orders_from_files (room_of (parent), parent, files);
}

void
ac_ask_for_orders_files (GtkWidget *parent)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Take In Orders"), GTK_WINDOW (gtk_widget_get_root (parent)), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_chosen), parent, 0);
  g_signal_connect_after (chooser, "response", G_CALLBACK (g_object_unref), NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *widget)
{
  if (!ac_room_is_referee (room_of (widget)))
    return FALSE;
  if (G_VALUE_HOLDS_STRING (value))
    take_text (room_of (widget), widget, g_value_get_string (value));
  else
    ac_take_orders_from_files (room_of (widget), widget, g_value_get_boxed (value));
  return TRUE;
}

/* Counters and brigades are dragged about inside the window, and are no business of this target. */
static gboolean
on_accept (GtkDropTarget *target, GdkDrop *drop, GtkWidget *widget)
{
  return !gdk_drop_get_drag (drop) && ac_room_is_referee (room_of (widget))
         && gdk_content_formats_match (gtk_drop_target_get_formats (target), gdk_drop_get_formats (drop));
}

void
ac_accept_dropped_orders (AcRoom *room, GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (widget), "orders-room", g_object_ref (room), g_object_unref);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect (target, "accept", G_CALLBACK (on_accept), widget);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), widget);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

/* A change would end a task, accept rulings unread, and take from a dialog what it is about. A dialog that takes
 * orders itself is no bar. */
static bool
is_busy (GtkWidget *page)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each; each = each->next)
    if (gtk_widget_get_visible (each->data) && gtk_window_get_modal (each->data) && !room_of (each->data))
      return true;
  return ac_room_task (room_of (page)) || ac_room_fresh_entry (room_of (page));
}

typedef struct
{
  GtkWidget *page;
  GFile *file;
} Arrival;

/* A page has no root once its campaign is closed or handed over. */
static gboolean
take_if_free (gpointer data)
{
  Arrival *self = data;

  if (gtk_widget_get_root (self->page))
    {
      if (is_busy (self->page))
        return G_SOURCE_CONTINUE;
      ac_take_orders_from_files (room_of (self->page), self->page, &(GSList){ self->file });
    }
  g_object_unref (self->page);
  g_object_unref (self->file);
  g_free (self);
  return G_SOURCE_REMOVE;
}

void
ac_take_orders_when_free (GtkWidget *page, const char *path)
{
  Arrival *self = g_memdup2 (&(Arrival){ g_object_ref (page), g_file_new_for_path (path) }, sizeof (Arrival));

  if (take_if_free (self) == G_SOURCE_REMOVE)
    return;
  ac_room_notice (room_of (page), _ ("The orders will be taken in when you have finished what is open."), false);
  g_timeout_add (RETRY_MILLISECONDS, take_if_free, self);
}
