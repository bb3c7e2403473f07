/* The tables are changed as drafts, since one is often wrong between two edits, and applied together as one step. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/house-rules/house-rules-ui.h"
#include "office/house-rules.h"
#include "rules/core/house-rules.h"

#define DIALOG_WIDTH 1040
#define BODY_HEIGHT 560
#define LIST_WIDTH 270

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  AcWorld *defaults;
  GPtrArray *drafts; /* AcEntity, one to a row of the list. */
  AcEntity *draft;
  AcRecord contents;
  GtkWidget *list, *title, *advice, *reset_button, *fault, *scroller;
} HouseRules;

static void
show_state (gpointer data)
{
  HouseRules *self = data;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (GTK_LIST_BOX (self->list));
  bool differs = ac_table_differs (self->draft, self->defaults);
  g_autoptr (GError) error = NULL;

  ac_entity_check (self->draft, &error);
  gtk_label_set_label (GTK_LABEL (self->fault), error ? error->message : "");
  gtk_widget_set_visible (self->fault, error != NULL);
  gtk_widget_set_sensitive (self->reset_button, differs);
  gtk_widget_set_visible (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)), differs);
  ac_dialog_hide_refusal (self->dialog);
}

static void
show_draft (HouseRules *self)
{
  const AcKind *kind = self->draft->kind;

  gtk_label_set_label (GTK_LABEL (self->title), _ (kind->title));
  gtk_label_set_label (GTK_LABEL (self->advice), kind->advice ? _ (kind->advice) : "");
  gtk_widget_set_visible (self->advice, kind->advice != NULL);
  self->contents = ac_table_contents (kind);
  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (self->scroller),
      ac_styled (ac_record_editor_new (&self->contents, self->draft,
                                       (AcEditing){ ac_room_world (self->room), show_state, self }),
                 "compact paned"));
  show_state (self);
}

static void
on_table_chosen (HouseRules *self, GtkListBoxRow *row)
{
  if (!row)
    return;
  self->draft = self->drafts->pdata[gtk_list_box_row_get_index (row)];
  show_draft (self);
}

static void
on_reset (HouseRules *self)
{
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->scroller), NULL);
  ac_record_copy (&self->contents, self->draft, ac_world_only (self->defaults, self->draft->kind));
  show_draft (self);
}

static bool
apply (gpointer data, GError **error)
{
  const HouseRules *self = data;
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  for (guint i = 0; i < self->drafts->len; i++)
    if (ac_table_differs (self->drafts->pdata[i], ac_room_world (self->room)))
      g_ptr_array_add (changed, self->drafts->pdata[i]);

  ac_autoboxed AcRequest *request = changed->len > 0 ? ac_office_set_tables (changed) : NULL;
  if (request && !ac_room_run_request (self->room, request, error))
    return false;
  if (request)
    ac_room_notice (self->room, _ ("The new rules apply from now on. Past results stand."), true);
  return true;
}

static int
by_title (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (_ ((*(const AcKind *const *) a)->title), _ ((*(const AcKind *const *) b)->title));
}

static GtkWidget *
make_list (HouseRules *self, const GPtrArray *kinds)
{
  self->list = ac_styled (ac_named (gtk_list_box_new (), _ ("Tables")), "navigation-sidebar");
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (self->list), GTK_SELECTION_BROWSE);
  for (guint i = 0; i < kinds->len; i++)
    {
      const AcKind *kind = kinds->pdata[i];
      AcEntity *draft = ac_entity_copy (ac_world_only (ac_room_world (self->room), kind));
      GtkWidget *line = ac_row (6, NULL);

      ac_append (line, ac_short_label (_ (kind->title), NULL));
      gtk_widget_set_visible (ac_append (line, ac_styled (gtk_label_new (_ ("changed")), "caption accent")),
                              ac_table_differs (draft, self->defaults));
      gtk_list_box_append (GTK_LIST_BOX (self->list), line);
      g_ptr_array_add (self->drafts, draft);
    }
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_table_chosen), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
}

static GtkWidget *
make_page (HouseRules *self)
{
  GtkWidget *page = ac_column (8, NULL);
  GtkWidget *head = ac_append (page, ac_row (12, NULL));

  self->title = ac_append (head, ac_short_label ("", "title-3"));
  self->reset_button = ac_append (head, ac_button (_ ("Reset to Default"), "flat", G_CALLBACK (on_reset), self));
  self->advice = ac_append (page, ac_label ("", "dim-label"));
  self->scroller = ac_append (
      page, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  self->fault = ac_append (page, ac_label ("", "fault-line broken"));
  gtk_widget_set_hexpand (page, TRUE);
  return page;
}

static void
free_house_rules (gpointer data)
{
  HouseRules *self = data;

  g_ptr_array_unref (self->drafts);
  ac_world_free (self->defaults);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_show_house_rules (AcRoom *room, GtkWidget *parent, const char *table)
{
  g_autoptr (GPtrArray) kinds = ac_house_rule_tables (ac_room_system (room));
  HouseRules *self = g_new0 (HouseRules, 1);
  GtkWidget *both = ac_row (14, NULL);
  int first = 0;

  g_ptr_array_sort (kinds, by_title);
  for (guint i = 0; i < kinds->len; i++)
    first = g_str_equal (((const AcKind *) kinds->pdata[i])->name, table) ? (int) i : first;
  self->room = g_object_ref (room);
  self->defaults = ac_office_default_tables (ac_room_system (room));
  self->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);
  self->dialog = ac_dialog_new (parent, _ ("House Rules"), _ ("Apply"), apply, self, free_house_rules);
  ac_append (both, make_list (self, kinds));
  ac_append (both, make_page (self));
  g_object_set (ac_append (ac_dialog_body (self->dialog), both), "height-request", BODY_HEIGHT, "vexpand", TRUE, NULL);

  GtkListBoxRow *row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), first);
  gtk_list_box_select_row (GTK_LIST_BOX (self->list), row);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);
  gtk_widget_grab_focus (GTK_WIDGET (row));
}
