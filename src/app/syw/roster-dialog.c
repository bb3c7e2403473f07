#include "app/syw/roster-dialog.h"

#include "app/room/ask.h"
#include "app/syw/roster-list.h"
#include "app/syw/roster-pages.h"
#include "app/syw/setup-ui.h"

#define DIALOG_WIDTH 1200
#define DIALOG_HEIGHT 580
#define LIST_WIDTH 290

/* The brigade so many places below this one, if it is of the same arm. */
static AcId
neighbour (const AcWorld *world, AcId id, int step)
{
  const AcSywBrigade *brigade = ac_syw_brigade (world, id);
  g_autoptr (GPtrArray) force = ac_syw_force (world, brigade->entity.side);
  guint place = 0;

  g_ptr_array_find (force, brigade, &place);

  const AcSywBrigade *other = place + step < force->len ? force->pdata[place + step] : NULL;
  return other && ac_syw_is_cavalry (world, other) == ac_syw_is_cavalry (world, brigade) ? other->entity.id : AC_NO_ID;
}

static void
show_list (AcSywRoster *self)
{
  g_autoptr (AcWorld) draft = self->line > 0 ? ac_syw_world_with_draft (ac_room_world (self->room), self->args) : NULL;
  g_autoptr (GPtrArray) force = ac_syw_force (ac_room_world (self->room), self->side);

  self->steering = true;
  ac_syw_roster_list_show (self->list, self->room, draft ? draft : ac_room_world (self->room), self->side);
  gtk_list_box_select_row (GTK_LIST_BOX (self->list), ac_syw_roster_list_row (self->list, self->line));
  self->steering = false;
  gtk_widget_set_visible (self->sample, force->len == 0 && ac_room_is_referee (self->room));
  if (self->up)
    {
      gtk_widget_set_sensitive (self->up, neighbour (draft, self->line, -1) != AC_NO_ID);
      gtk_widget_set_sensitive (self->down, neighbour (draft, self->line, +1) != AC_NO_ID);
    }
}

static void
withdraw_undo (AcSywRoster *self)
{
  g_autoptr (AdwToast) undo = g_steal_pointer (&self->undo);

  if (undo)
    adw_toast_dismiss (undo);
}

static void
changed (gpointer data)
{
  AcSywRoster *self = data;
  g_autofree char *fault = ac_syw_fault (self->room, self->command, self->args);

  withdraw_undo (self);
  ac_syw_fault_line_show (self->fault, fault, NULL);
  show_list (self);
}

bool
ac_syw_roster_give (AcSywRoster *self, const AcCommand *command, const void *args)
{
  g_autoptr (GError) error = NULL;
  bool done = ac_room_run (self->room, command, args, &error);

  withdraw_undo (self);
  ac_syw_fault_line_show (self->fault, done ? NULL : error->message, NULL);
  return done;
}

bool
ac_syw_roster_save (AcSywRoster *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->dialog));
  GtkWidget *spin = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));

  g_autofree char *text = ac_record_to_text (&self->command->args, self->args);
  if (!g_str_equal (text, self->saved) && !ac_syw_roster_give (self, self->command, self->args))
    return false;
  ac_set_text (&self->saved, text);
  return true;
}

void *
ac_syw_roster_suggest (const AcSywRoster *self, const AcCommand *command, const char *field, AcId id)
{
  g_autoptr (JsonObject) given = ac_args_with_id (field, id);

  return ac_command_args (command, ac_room_world (self->room), given, NULL);
}

static AcSywChiefArgs *
chief_args (const AcSywRoster *self, bool contingent)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("side", self->side);

  json_object_set_boolean_member (given, "contingent", contingent);
  return ac_command_args (&ac_syw_appoint_chief, ac_room_world (self->room), given, NULL);
}

void
ac_syw_roster_open (AcSywRoster *self, AcId line)
{
  AcSywWatcher watcher = { changed, self };
  bool brigade = ac_syw_brigade (ac_room_world (self->room), line) != NULL;

  self->up = self->down = NULL;
  ac_clear_children (self->page);
  ac_boxed_free (self->args);
  self->line = brigade || line == AC_SYW_CONTINGENT_LINE ? line : AC_SYW_CHIEF_LINE;
  self->command = brigade ? &ac_syw_edit_brigade : &ac_syw_appoint_chief;
  self->args = brigade ? ac_syw_roster_suggest (self, self->command, "brigade", line)
                       : chief_args (self, line == AC_SYW_CONTINGENT_LINE);
  ac_take_text (&self->saved, ac_record_to_text (&self->command->args, self->args));
  ac_append (self->page, brigade
                             ? ac_syw_brigade_page_new (self->room, self->args, ac_syw_roster_tools_new (self), watcher)
                             : ac_syw_chief_page_new (self->room, self->args, watcher));
  ac_syw_fault_line_show (self->fault, NULL, NULL);
  show_list (self);
}

void
ac_syw_roster_focus (AcSywRoster *self)
{
  GtkWidget *entry = ac_first_entry (self->page);

  gtk_widget_grab_focus (entry ? entry : GTK_WIDGET (ac_syw_roster_list_row (self->list, self->line)));
}

static void
on_selected (AcSywRoster *self, GtkListBoxRow *row)
{
  if (self->steering || !row || ac_syw_roster_line (row) == self->line)
    return;
  if (ac_syw_roster_save (self))
    ac_syw_roster_open (self, ac_syw_roster_line (row));
  else
    show_list (self);
}

static gboolean
on_close (AcSywRoster *self)
{
  if (ac_syw_roster_save (self))
    return FALSE;

  GtkWidget *question = adw_message_dialog_new (GTK_WINDOW (self->dialog), _ ("This Page Cannot Be Saved"),
                                                _ ("Put it right, or close the roster without its last changes."));
  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (question), "discard", _ ("_Discard"), "close",
                                    _ ("_Keep Editing"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (question), "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (question), "close");
  g_signal_connect_swapped (question, "response::discard", G_CALLBACK (ac_dialog_dismiss), self->dialog);
  gtk_window_present (GTK_WINDOW (question));
  return TRUE;
}

static GtkWidget *
scrolling (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child",
                       g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL), NULL);
}

static GtkWidget *
make_sidebar (AcSywRoster *self)
{
  GtkWidget *sidebar = ac_column (0, "lists");

  g_object_set (sidebar, "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
  self->list = ac_syw_roster_list_new ();
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_selected), self);
  ac_append (sidebar, scrolling (self->list));
  ac_append (sidebar, ac_syw_roster_adders_new (self));
  return sidebar;
}

static GtkWidget *
make_pane (AcSywRoster *self)
{
  GtkWidget *pane = ac_column (0, NULL);
  GtkWidget *content = ac_column (24, "dialog-body");

  self->page = ac_append (content, ac_column (0, NULL));
  self->sample = ac_append (content, ac_syw_roster_sample_offer_new (self));
  ac_append (pane, scrolling (content));
  self->fault = ac_append (pane, ac_syw_fault_line_new ());
  g_object_set (self->fault, "margin-start", 18, "margin-end", 18, "margin-bottom", 12, NULL);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", pane, "hexpand", TRUE, NULL);
  return self->toasts;
}

static void
free_roster (gpointer data)
{
  AcSywRoster *self = data;

  if (self->undo)
    g_signal_handlers_disconnect_by_data (self->undo, self);
  g_clear_object (&self->undo);
  ac_boxed_free (self->args);
  g_free (self->saved);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_syw_ask_roster (AcRoom *room, GtkWidget *parent, AcId side, AcId brigade)
{
  g_autofree char *title = g_strdup_printf (_ ("Order of Battle: %s"), ac_side_name (ac_room_world (room), side));
  AcSywRoster *self = g_memdup2 (&(AcSywRoster){ g_object_ref (room), side }, sizeof (AcSywRoster));

  self->dialog = ac_dialog_new (parent, title, NULL, NULL, self, free_roster);
  gtk_widget_remove_css_class (ac_dialog_body (self->dialog), "dialog-body");

  GtkWidget *columns = ac_append (ac_dialog_body (self->dialog), ac_row (0, NULL));
  gtk_widget_set_size_request (columns, -1, DIALOG_HEIGHT);
  ac_append (columns, make_sidebar (self));
  ac_append (columns, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  ac_append (columns, make_pane (self));
  g_signal_connect_swapped (self->dialog, "close-request", G_CALLBACK (on_close), self);

  ac_syw_roster_open (self, brigade);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);
  ac_syw_roster_focus (self);
}
