#include "app/desk/send-dialog.h"

#include "app/forms/choosers.h"
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "office/dispatch.h"
#include "office/files.h"
#include "rules/core/post.h"

static AcRoom *
room_of (gpointer dialog)
{
  return g_object_get_data (dialog, "room");
}

static void
close_with_notice (GtkWidget *dialog, const char *text)
{
  ac_room_notice (room_of (dialog), text, false);
  ac_dialog_dismiss (AC_DIALOG (dialog));
}

static void
copy_text (GtkWidget *dialog)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *letter = ac_room_send_orders (room_of (dialog), NULL, &error);

  if (!letter)
    {
      ac_show_error (dialog, _ ("The Orders Were Not Copied"), error);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (dialog), letter);
  close_with_notice (dialog, _ ("Copied. Paste your orders in a message to the referee"));
}

static void
save_file (GtkWidget *dialog, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *letter = ac_room_send_orders (room_of (dialog), path, &error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *saved = g_strdup_printf (_ ("Saved. Send “%s” to the referee"), name);

  if (letter)
    close_with_notice (dialog, saved);
  else
    ac_show_error (dialog, _ ("The Orders Were Not Saved"), error);
}

/* Beside the player's file, and named after it. */
static void
choose_file (GtkWidget *dialog)
{
  g_autofree char *path = g_strdup (ac_engine_path (ac_room_engine (room_of (dialog))));

  if (g_str_has_suffix (path, AC_CAMPAIGN_SUFFIX))
    *strrchr (path, '.') = '\0';

  g_autofree char *suggested = g_strconcat (path, AC_LETTER_SUFFIX, NULL);
  ac_choose_new_file (dialog, _ ("Save the Orders"), suggested, save_file);
}

static void
add_unanswered (GtkWidget *body, AcRoom *room)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (ac_room_system (room), ac_room_view (room));
  g_autoptr (GString) text = g_string_new (_ ("Still unanswered, and so left to the referee:"));
  bool any = false;

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (ac_decision_is_owed (decision))
      {
        g_string_append_printf (text, "\n• %s", decision->prompt);
        any = true;
      }
  if (any)
    ac_append (body, ac_notice_new ("dialog-warning-symbolic", text->str, "caution"));
}

/* The letter without its head, whose revision is settled only when it is sent. */
static char *
preview (const AcDispatch *dispatch, const GArray *drafts, GError **error)
{
  ac_autoboxed AcLetterhead *head = ac_dispatch_letterhead (dispatch);
  char *text = ac_letter_write (head, dispatch->view, drafts);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (AcLetter) letter = ac_letter_read (bytes, error);
  if (!letter)
    return NULL;

  GString *lines = g_string_new (NULL);
  for (guint i = 0; i < letter->lines->len; i++)
    g_string_append_printf (lines, "%s\n", (const char *) letter->lines->pdata[i]);
  return g_strstrip (g_string_free (lines, FALSE));
}

static void
add_preview (GtkWidget *body, const char *text)
{
  GtkWidget *label = *text ? ac_label (text, "letter monospace")
                           : ac_label (_ ("You have not drafted any orders."), "letter dim-label");

  ac_append (body, ac_label (_ ("What will go"), "heading"));
  ac_append (ac_append (body, ac_column (0, "card")), label);
}

static int
count_marks (const AcView *view)
{
  int count = 0;

  AC_EACH_ENTITY (AcMark, mark, view->world, &ac_mark_kind)
    count += ((const AcOverlay *) ac_world_get (view->world, &ac_overlay_kind, mark->overlay))->player == view->player;
  return count;
}

static void
add_way (GtkWidget *list, const char *icon, const char *title, const char *subtitle, GCallback chosen, AcDialog *dialog)
{
  GtkWidget *row = ac_action_row (title, subtitle);

  g_object_set (row, "activatable", TRUE, "icon-name", icon, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_image_new_from_icon_name ("go-next-symbolic"));
  g_signal_connect_swapped (row, "activated", chosen, dialog);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
}

static void
add_ways (AcDialog *dialog, int marks)
{
  GtkWidget *list = ac_append (ac_dialog_body (dialog), ac_boxed_list ());
  g_autofree char *with_sketch =
      ac_message_render_take (ac_message_count (AC_PLURAL ("To attach to a message, with your sketch of %d mark",
                                                           "To attach to a message, with your sketch of %d marks"),
                                                marks));

  add_way (list, "edit-copy-symbolic", _ ("Copy as Text"),
           marks ? _ ("To paste in a chat or an e-mail, without your sketch") : _ ("To paste in a chat or an e-mail"),
           G_CALLBACK (copy_text), dialog);
  add_way (list, "document-save-symbolic", _ ("Save an Orders File…"),
           marks ? with_sketch : _ ("To attach to a message"), G_CALLBACK (choose_file), dialog);
}

void
ac_ask_send_orders (AcRoom *room, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AcDispatch) dispatch = ac_engine_dispatch (ac_room_engine (room), ac_room_desk (room), &error);
  g_autoptr (GArray) drafts = dispatch ? ac_room_drafts (room, &error) : NULL;
  g_autofree char *text = drafts ? preview (dispatch, drafts, &error) : NULL;
  if (!text)
    {
      ac_show_error (parent, _ ("The Orders Cannot Be Sent"), error);
      return;
    }

  AcDialog *dialog = ac_dialog_new (parent, _ ("Send Orders"), NULL, NULL, NULL, NULL);
  g_object_set_data_full (G_OBJECT (dialog), "room", g_object_ref (room), g_object_unref);
  add_unanswered (ac_dialog_body (dialog), room);
  add_ways (dialog, count_marks (dispatch->view));
  add_preview (ac_dialog_body (dialog), text);
  ac_dialog_present (dialog);
}
