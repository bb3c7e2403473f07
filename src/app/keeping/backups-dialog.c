#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/keeping/keeping-ui.h"
#include "app/window/window.h"
#include "rules/registry.h"

#define DIALOG_WIDTH 620
#define LISTS_HEIGHT 280 /* The dialog does not grow, so there must be room to see a new bookmark. */

typedef struct
{
  AcDialog *dialog;
  char *path;
  AcRoom *room;
  GtkWidget *name, *lists;

  /* Of the errand in hand. */
  AcKeepsake *bookmark;
  int number;
  char *set_aside;
} Backups;

static void fill (Backups *self);

static GtkWidget *
main_window (const Backups *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self->dialog)));
}

static void
end_errand (gpointer data)
{
  Backups *self = data;

  g_clear_pointer (&self->bookmark, ac_keepsake_free);
  g_clear_pointer (&self->set_aside, g_free);
}

static bool
keep_bookmark (gpointer data, GError **error)
{
  const Backups *self = data;

  return ac_campaign_keep (self->path, self->bookmark, error);
}

static void
show_bookmark (GtkWidget *dialog, gpointer data)
{
  Backups *self = data;

  gtk_editable_set_text (GTK_EDITABLE (self->name), "");
  fill (self);
}

static void
on_bookmark (Backups *self)
{
  const char *failure = _ ("No Bookmark Was Made");
  g_autoptr (GError) error = NULL;

  self->bookmark =
      ac_engine_bookmark (ac_room_engine (self->room), gtk_editable_get_text (GTK_EDITABLE (self->name)), &error);
  if (self->bookmark)
    ac_run_errand (GTK_WIDGET (self->dialog), (AcErrand){ keep_bookmark, show_bookmark, failure, self, end_errand });
  else
    ac_show_error (GTK_WIDGET (self->dialog), failure, error);
}

static bool
restore (gpointer data, GError **error)
{
  Backups *self = data;

  return ac_campaign_restore (self->path, self->number, ac_systems, &self->set_aside, error);
}

static void
open_restored (GtkWidget *dialog, gpointer data)
{
  const Backups *self = data;
  AcWindow *window = AC_WINDOW (main_window (self));
  g_autofree char *damaged = self->set_aside ? g_filename_display_basename (self->set_aside) : NULL;
  g_autofree char *news = damaged ? g_strdup_printf (_ ("Restored. The damaged file is kept as “%s”."), damaged)
                                  : g_strdup (_ ("Restored. What was there is now the newest backup."));

  ac_dialog_dismiss (self->dialog);
  ac_window_open_saying (window, self->path, news);
}

static int
number_of (GtkWidget *button)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "number"));
}

static void
on_restore (Backups *self, GtkWidget *button)
{
  self->number = number_of (button);
  ac_run_errand (GTK_WIDGET (self->dialog),
                 (AcErrand){ restore, open_restored, _ ("Nothing Was Restored"), self, end_errand });
}

static void
on_branch (Backups *self, GtkWidget *button)
{
  ac_ask_branch (GTK_WIDGET (self->dialog), self->path, (AcBranchPoint){ number_of (button), AC_PRESENT_STEP });
}

static void
forget (Backups *self)
{
  g_autoptr (GError) error = NULL;

  if (!ac_campaign_forget (self->path, self->number, &error))
    ac_show_error (GTK_WIDGET (self->dialog), _ ("The Bookmark Was Not Deleted"), error);
  fill (self);
}

static void
on_forget (Backups *self, GtkWidget *button)
{
  AdwMessageDialog *question =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self->dialog), _ ("Delete This Bookmark?"),
                                                  _ ("This cannot be undone. The campaign stays as it is.")));

  self->number = number_of (button);
  adw_message_dialog_add_responses (question, "cancel", _ ("Cancel"), "delete", _ ("Delete"), NULL);
  adw_message_dialog_set_response_appearance (question, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (question, "cancel");
  g_signal_connect_swapped (question, "response::delete", G_CALLBACK (forget), self);
  gtk_window_present (GTK_WINDOW (question));
}

static void
add_button (GtkWidget *row, GtkWidget *button, const AcKeepsake *keepsake)
{
  g_object_set_data (G_OBJECT (button), "number", GINT_TO_POINTER (keepsake->number));
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static GtkWidget *
make_row (Backups *self, const AcKeepsake *keepsake)
{
  g_autofree char *title = ac_message_render (keepsake->title);
  g_autofree char *moment = ac_message_render (keepsake->moment);
  g_autoptr (GDateTime) made = g_date_time_new_from_unix_local (keepsake->made);
  /* Translators: when a backup was made, as for strftime. */
  g_autofree char *when = made ? g_date_time_format (made, _ ("%-d %B %Y, %H:%M")) : g_strdup ("");
  g_autofree char *detail = g_strdup_printf ("%s · %s", keepsake->bookmark ? moment : title, when);
  GtkWidget *row = ac_action_row (keepsake->bookmark ? title : moment, detail);

  add_button (row, ac_button (_ ("Restore"), NULL, G_CALLBACK (on_restore), self), keepsake);
  add_button (row, ac_button (_ ("Branch…"), "flat", G_CALLBACK (on_branch), self), keepsake);
  if (keepsake->bookmark)
    add_button (row, ac_icon_button ("user-trash-symbolic", _ ("Delete Bookmark"), G_CALLBACK (on_forget), self),
                keepsake);
  return row;
}

static bool
add_list (Backups *self, const GPtrArray *keepsakes, bool bookmarks, const char *heading)
{
  GtkWidget *list = NULL;

  for (guint i = 0; i < keepsakes->len; i++)
    {
      const AcKeepsake *keepsake = keepsakes->pdata[i];

      if (keepsake->bookmark != bookmarks)
        continue;
      if (!list)
        {
          ac_append (self->lists, ac_label (heading, "heading"));
          list = ac_append (self->lists, ac_boxed_list ());
        }
      gtk_list_box_append (GTK_LIST_BOX (list), make_row (self, keepsake));
    }
  return list != NULL;
}

static void
fill (Backups *self)
{
  g_autoptr (GPtrArray) keepsakes = ac_campaign_keepsakes (self->path);

  ac_clear_children (self->lists);
  add_list (self, keepsakes, true, _ ("Bookmarks"));
  if (!add_list (self, keepsakes, false, _ ("Automatic backups")))
    ac_append (self->lists, ac_label (_ ("The first backup will be made when the next turn begins."), "dim-label"));
}

static GtkWidget *
make_bookmark_entry (Backups *self)
{
  GtkWidget *row = ac_row (0, "linked");

  self->name = ac_append (row, ac_named (g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "placeholder-text",
                                                       _ ("A name for the campaign as it stands"), NULL),
                                         _ ("Bookmark’s name")));
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (on_bookmark), self);
  ac_append (row, ac_button (_ ("Add Bookmark"), "suggested-action", G_CALLBACK (on_bookmark), self));
  return row;
}

static void
free_backups (gpointer data)
{
  Backups *self = data;

  g_clear_object (&self->room);
  g_free (self->path);
  g_free (self);
}

void
ac_show_backups (GtkWidget *parent, const char *path, AcRoom *room)
{
  Backups *self = g_new0 (Backups, 1);

  self->path = g_strdup (path);
  g_set_object (&self->room, room);
  self->dialog = ac_dialog_new (parent, _ ("Backups and Bookmarks"), NULL, NULL, self, free_backups);

  GtkWidget *body = ac_dialog_body (self->dialog);
  ac_append (
      body,
      ac_label (_ ("Restore goes back to a copy, and keeps what it replaces. Branch plays on from one in a new file."),
                "dim-label"));
  if (room)
    ac_append (body, make_bookmark_entry (self));
  self->lists = ac_append (body, ac_column (12, NULL));
  gtk_widget_set_size_request (self->lists, -1, room ? LISTS_HEIGHT : -1);
  fill (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);
}

static void
on_backups_wanted (GtkWindow *message)
{
  ac_show_backups (GTK_WIDGET (gtk_window_get_transient_for (message)), g_object_get_data (G_OBJECT (message), "path"),
                   NULL);
}

void
ac_show_unopened (GtkWidget *parent, const char *path, const GError *error)
{
  AdwMessageDialog *message = ac_show_error (parent, _ ("The Campaign Was Not Opened"), error);

  if (!ac_campaign_has_keepsakes (path))
    return;
  adw_message_dialog_add_response (message, "backups", _ ("Show Its Backups"));
  adw_message_dialog_set_response_appearance (message, "backups", ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (message), "path", g_strdup (path), g_free);
  g_signal_connect (message, "response::backups", G_CALLBACK (on_backups_wanted), NULL);
}
