/* What has happened, newest first, as the audience was told it. */
#include "app/forms/card-view.h"
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"

#define PAGE_OF_LINES 100

G_DECLARE_FINAL_TYPE (AcJournalPanel, ac_journal_panel, AC, JOURNAL_PANEL, AcPanel)

struct _AcJournalPanel
{
  AcPanel parent;
  GtkWidget *list, *earlier;
  int limit;
  AcId audience;
};

G_DEFINE_FINAL_TYPE (AcJournalPanel, ac_journal_panel, AC_TYPE_PANEL)

static void
add_entry (AcJournalPanel *self, const AcEntry *entry)
{
  bool opens = entry->cards->len > 0 || entry->details->len > 0;
  bool at_desk = ac_room_desk (ac_panel_room (self));
  g_autofree char *when = ac_system_moment (ac_room_system (ac_panel_room (self)), entry->turn, entry->time);
  GtkWidget *box = ac_column (1, NULL);
  GtkWidget *head = ac_append (box, ac_row (4, "caption dim-label"));
  GtkWidget *row = ac_styled (
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", opens || !at_desk, NULL), "entry-line");

  ac_append (head, ac_short_label (when, NULL));
  ac_append (box, ac_message_label (entry->text, NULL));
  if (opens)
    ac_append (head, gtk_image_new_from_icon_name (entry->cards->len > 0 ? "ac-dice-symbolic" : "view-list-symbolic"));
  gtk_widget_set_tooltip_text (row, !at_desk ? _ ("Look back at this moment") : opens ? _ ("Show the working") : NULL);
  g_object_set_data (G_OBJECT (row), "step", GSIZE_TO_POINTER (entry->step));
  if (opens && at_desk)
    g_object_set_data_full (G_OBJECT (row), "entry", ac_boxed_dup (&ac_entry_record, entry), ac_boxed_free);
  gtk_list_box_prepend (GTK_LIST_BOX (self->list), row);
}

static gint64
step_of (gpointer row)
{
  return (gint64) GPOINTER_TO_SIZE (g_object_get_data (row, "step"));
}

static void
mark_moment (AcJournalPanel *self)
{
  const AcPast *past = ac_room_past (ac_panel_room (self));
  GtkListBoxRow *row = NULL;

  for (int i = 0; past && (row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), i)); i++)
    {
      ac_set_class (GTK_WIDGET (row), "shown", step_of (row) == ac_past_step (past));
      ac_set_class (GTK_WIDGET (row), "to-come", step_of (row) > ac_past_step (past));
    }
}

/* It is filled only while it is on show, but emptied at once, so that it never holds another audience's lines. */
static void
fill (AcJournalPanel *self)
{
  AcRoom *room = ac_panel_room (self);

  ac_clear_children (self->list);
  self->audience = ac_view_reader (ac_room_view (room));
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries =
      ac_engine_journal (ac_room_engine (room), ac_view_reader (ac_room_view (room)), self->limit, &error);

  AC_EACH (AcEntry, entry, entries)
    add_entry (self, entry);
  gtk_widget_set_visible (self->earlier, ac_length (entries) == (guint) self->limit);
  mark_moment (self);
  if (error)
    ac_room_notice (room, error->message, false);
}

/* Looking back leaves the lines where they are, under the pointer. */
static void
rebuild (AcPanel *panel)
{
  AcJournalPanel *self = AC_JOURNAL_PANEL (panel);
  AcRoom *room = ac_panel_room (self);

  (ac_room_past (room) && self->audience == ac_view_reader (ac_room_view (room)) ? mark_moment : fill) (self);
}

static void
on_earlier (AcJournalPanel *self)
{
  self->limit += PAGE_OF_LINES;
  fill (self);
}

static void
show_working (AcJournalPanel *self, const AcEntry *entry)
{
  AcRoom *room = ac_panel_room (self);
  g_autofree char *title = ac_message_render (entry->text);
  AcDialog *dialog = ac_dialog_new (GTK_WIDGET (self), title, NULL, NULL, NULL, NULL);

  ac_append (ac_dialog_body (dialog), ac_details_view_new (entry));
  ac_append (ac_dialog_body (dialog),
             ac_card_column_new (ac_room_system (room), ac_room_view (room), entry->cards, NULL, NULL));
  ac_dialog_present (dialog);
}

static void
on_row_activated (AcJournalPanel *self, GtkListBoxRow *row)
{
  AcRoom *room = ac_panel_room (self);
  g_autoptr (GError) error = NULL;

  if (ac_room_desk (room))
    show_working (self, g_object_get_data (G_OBJECT (row), "entry"));
  else if (!ac_room_look_back (room, step_of (row), &error))
    ac_room_notice (room, error->message, false);
}

static void
ac_journal_panel_class_init (AcJournalPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/journal-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AcJournalPanel, list);
  gtk_widget_class_bind_template_child (widget_class, AcJournalPanel, earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
}

static void
ac_journal_panel_init (AcJournalPanel *self)
{
  self->limit = PAGE_OF_LINES;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (fill), NULL);
}
