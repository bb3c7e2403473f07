/* Importing an order of battle: a file or the clipboard, the guesses, and the tree that they give. */
#include "app/forms/choice-list.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

#define WIDTH 1060
#define HEIGHT 560
#define COLUMNS_WIDTH 420
#define HEADING_CHOICES 12
#define REHEARSED_LINES 1000 /* With more, each keystroke would lag, so the rules have their say on Import. */

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  GtkWidget *pages, *welcome, *title, *format, *options, *side, *columns, *outcome;

  char *name; /* Of the file; NULL for the clipboard. */
  AcOrbatSource *source;
  AcOrbatPlan plan;
  char *side_name;
  bool corrected; /* The user has changed a column, so they are not guessed again unasked. */
  AcOrbatTree *tree;
  GError *error; /* Why there is no tree. */
} Importer;

static void
build (Importer *self)
{
  ac_forces_outcome_set (self->outcome, NULL, NULL, NULL, NULL);
  g_clear_pointer (&self->tree, ac_orbat_tree_free);
  g_clear_error (&self->error);
  self->tree = ac_orbat_build (&self->plan, ac_room_world (self->room), &self->error);
  if (self->tree && self->tree->lines->len <= REHEARSED_LINES
      && !ac_office_rehearse_forces (self->tree, ac_room_system (self->room), ac_room_world (self->room), &self->error))
    g_clear_pointer (&self->tree, ac_orbat_tree_free);
}

static void
show_outcome (const Importer *self)
{
  ac_forces_outcome_set (self->outcome, self->tree, self->plan.scheme, ac_room_view (self->room), self->error);
  ac_dialog_hide_refusal (self->dialog);
}

static void
on_column_changed (gpointer data)
{
  Importer *self = data;

  self->corrected = true;
  build (self);
  show_outcome (self);
}

static void
take_side (Importer *self)
{
  ac_take_text (&self->side_name, g_strchomp (g_strdup (ac_side_chooser_get (self->side))));
  self->plan.side = *self->side_name ? self->side_name : NULL;
}

static void
guess (Importer *self, bool may_propose_side)
{
  take_side (self);
  ac_orbat_guess (&self->plan, ac_room_world (self->room));
  self->corrected = false;
  build (self);
  if (may_propose_side && g_error_matches (self->error, AC_ORBAT_NO_SIDE, 0))
    {
      ac_side_chooser_propose (self->side, ac_room_world (self->room));
      guess (self, false);
      return;
    }
  ac_column_list_fill (self->columns, &self->plan, on_column_changed, self);
  show_outcome (self);
}

static void
on_side_changed (gpointer data)
{
  Importer *self = data;
  bool had_side = self->plan.side != NULL;

  take_side (self);
  if (!self->corrected && had_side != (self->plan.side != NULL))
    guess (self, false);
  else
    {
      build (self);
      show_outcome (self);
    }
}

static void
on_headings_changed (GtkDropDown *list, GParamSpec *property, Importer *self)
{
  self->plan.headings = (int) gtk_drop_down_get_selected (list) - 1;
  guess (self, true);
}

static void
on_blanks_changed (GtkDropDown *list, GParamSpec *property, Importer *self)
{
  self->plan.blanks = gtk_drop_down_get_selected (list);
  build (self);
  show_outcome (self);
}

static GtkWidget *
add_option (GtkWidget *options, const char *label, GtkWidget *control)
{
  GtkWidget *pair = ac_append (options, ac_column (3, NULL));

  ac_append (pair, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL));
  ac_styled (gtk_widget_get_first_child (pair), "caption dim-label");
  return ac_append (pair, control);
}

static void
add_choice (Importer *self, GtkWidget *options, const char *label, GtkStringList *labels, guint selected,
            GCallback changed)
{
  g_signal_connect (add_option (options, label, ac_choice_list_new (labels, label, selected)), "notify::selected",
                    changed, self);
}

static void
use_sheet (Importer *self, guint index, GtkWidget *options)
{
  const AcCells *sheet = self->source->sheets->pdata[index];
  GtkStringList *rows = gtk_string_list_new ((const char *[]){ _ ("None"), NULL });
  GtkStringList *blanks = gtk_string_list_new (NULL);

  self->plan =
      (AcOrbatPlan){ sheet, ac_orbat_scheme (ac_room_system (self->room)), ac_orbat_find_headings (sheet, NULL) };
  for (guint row = 0; row < MIN (sheet->rows->len, (guint) MAX (HEADING_CHOICES, self->plan.headings + 1)); row++)
    {
      g_autofree char *start = ac_quotable (ac_cell (sheet, row, ac_cells_first_filled (sheet, row)));

      gtk_string_list_take (rows, g_strdup_printf (_ ("Row %d: %s"), ac_cells_row (sheet, row)->number, start));
    }
  for (const AcChoice *choice = ac_blanks_choices; choice->name; choice++)
    gtk_string_list_append (blanks, _ (choice->label));
  ac_clear_children (options);
  add_choice (self, options, _ ("Headings"), rows, self->plan.headings + 1, G_CALLBACK (on_headings_changed));
  add_choice (self, options, _ ("Empty formation cells"), blanks, AC_BLANKS_GUESSED, G_CALLBACK (on_blanks_changed));
  gtk_widget_set_visible (options, !sheet->made_up);
  guess (self, true);
}

static void
on_sheet_changed (GtkDropDown *list, GParamSpec *property, Importer *self)
{
  use_sheet (self, gtk_drop_down_get_selected (list), gtk_widget_get_last_child (self->options));
}

static void
use_source (gpointer data, AcOrbatSource *source, char *name)
{
  Importer *self = data;
  g_autoptr (AcOrbatSource) former = self->source;
  g_autofree char *format = g_strdup_printf (_ ("Read as %s"), source->format);

  self->source = source;
  ac_take_text (&self->name, name);
  gtk_label_set_label (GTK_LABEL (self->title), name ? name : _ ("Pasted text"));
  gtk_label_set_label (GTK_LABEL (self->format), format);
  ac_clear_children (self->options);
  self->side = add_option (self->options, _ ("Side"),
                           ac_side_chooser_new (ac_room_world (self->room), true, on_side_changed, self));
  if (source->sheets->len > 1)
    {
      GtkStringList *names = gtk_string_list_new (NULL);

      for (guint i = 0; i < source->sheets->len; i++)
        gtk_string_list_append (names, ((const AcCells *) source->sheets->pdata[i])->name);
      add_choice (self, self->options, _ ("Sheet"), names, source->likeliest, G_CALLBACK (on_sheet_changed));
    }
  use_sheet (self, source->likeliest, ac_append (self->options, ac_row (12, NULL)));
  gtk_stack_set_visible_child_name (GTK_STACK (self->pages), "preview");
  gtk_widget_child_focus (self->options, GTK_DIR_TAB_FORWARD);
}

static void
show_reading (gpointer data)
{
  gtk_stack_set_visible_child_name (GTK_STACK (((Importer *) data)->pages), "reading");
}

static void
show_failure (gpointer data, const GError *error)
{
  const Importer *self = data;

  gtk_stack_set_visible_child_name (GTK_STACK (self->pages), self->source ? "preview" : "welcome");
  ac_show_error (GTK_WIDGET (self->dialog), _ ("Nothing Was Read"), error);
}

static bool
confirm (gpointer data, GError **error)
{
  const Importer *self = data;

  if (!self->tree)
    return ac_refuse (error, "%s", self->error ? self->error->message : _ ("Choose a file, or paste some cells."));

  g_autofree char *summary = ac_office_forces_summary (self->tree, self->plan.scheme);
  g_autofree char *notice = g_strdup_printf (_ ("Imported %s"), summary);
  ac_autoboxed AcRequest *request = ac_office_forces_request (self->tree, self->plan.scheme, self->name);
  if (!ac_room_run_request (self->room, request, error))
    return false;
  ac_room_notice (self->room, notice, true);
  return true;
}

static void
free_importer (gpointer data)
{
  Importer *self = data;

  g_clear_pointer (&self->tree, ac_orbat_tree_free);
  g_clear_pointer (&self->source, ac_orbat_source_free);
  g_clear_error (&self->error);
  g_free (self->side_name);
  g_free (self->name);
  g_object_unref (self->room);
  g_free (self);
}

static GtkWidget *
welcome_page (Importer *self)
{
  GtkWidget *buttons = ac_row (12, NULL);

  gtk_widget_set_halign (buttons, GTK_ALIGN_CENTER);
  self->welcome = ac_append (buttons, ac_button (_ ("Choose a File…"), "pill suggested-action",
                                                 G_CALLBACK (ac_forces_reader_choose), self->dialog));
  ac_append (buttons, ac_button (_ ("Paste"), "pill", G_CALLBACK (ac_forces_reader_paste), self->dialog));
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "x-office-spreadsheet-symbolic", "title",
                       _ ("Bring Your Own Armies"), "description",
                       _ ("Paste cells from a spreadsheet, or open or drop a file: CSV, Excel, an indented list or an "
                          "ORBAT Mapper scenario. You will see the result before anything is changed."),
                       "child", buttons, NULL);
}

static GtkWidget *
source_bar (Importer *self)
{
  GtkWidget *bar = ac_row (12, NULL);
  GtkWidget *words = ac_append (bar, ac_column (2, NULL));
  GtkWidget *buttons = ac_row (0, "linked");

  gtk_widget_set_valign (words, GTK_ALIGN_END);
  self->title = ac_append (words, ac_short_label ("", "title-4"));
  self->format = ac_append (words, ac_short_label ("", "caption dim-label"));
  self->options = ac_append (bar, ac_row (12, NULL));
  gtk_widget_set_valign (ac_append (bar, buttons), GTK_ALIGN_END);
  ac_append (buttons, ac_icon_button ("document-open-symbolic", _ ("Choose Another File"),
                                      G_CALLBACK (ac_forces_reader_choose), self->dialog));
  ac_append (buttons, ac_icon_button ("edit-paste-symbolic", _ ("Paste Again"), G_CALLBACK (ac_forces_reader_paste),
                                      self->dialog));
  return bar;
}

static GtkWidget *
columns_pane (Importer *self)
{
  GtkWidget *pane = ac_column (2, NULL);

  self->columns =
      ac_named (g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "show-separators", TRUE, NULL),
                _ ("Columns"));
  ac_append (pane, ac_short_label (_ ("Columns"), "heading"));
  ac_append (pane, ac_short_label (_ ("These are guesses. Change any that is wrong."), "caption dim-label"));
  ac_append (pane, ac_scrolled (g_object_new (GTK_TYPE_VIEWPORT, "child", ac_styled (self->columns, "orbat-columns"),
                                              "scroll-to-focus", TRUE, NULL),
                                "card orbat-pane"));
  gtk_widget_set_size_request (pane, COLUMNS_WIDTH, -1);
  gtk_widget_set_hexpand (pane, FALSE);
  return pane;
}

static GtkWidget *
preview_page (Importer *self)
{
  GtkWidget *page = ac_column (16, NULL);

  ac_append (page, source_bar (self));

  GtkWidget *panes = ac_append (page, ac_row (16, NULL));
  ac_append (panes, columns_pane (self));
  self->outcome = ac_append (panes, ac_forces_outcome_new ());
  return page;
}

void
ac_ask_import_forces (AcRoom *room, GtkWidget *parent)
{
  Importer *self = g_new0 (Importer, 1);
  GtkWidget *spinner =
      g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "width-request", 40, "halign", GTK_ALIGN_CENTER, NULL);

  self->room = g_object_ref (room);
  self->dialog = ac_dialog_new (parent, _ ("Import Forces"), _ ("Import"), confirm, self, free_importer);
  self->pages = ac_append (ac_dialog_body (self->dialog),
                           g_object_new (GTK_TYPE_STACK, "height-request", HEIGHT, "vexpand", TRUE, NULL));
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, -1);
  gtk_stack_add_named (GTK_STACK (self->pages), welcome_page (self), "welcome");
  gtk_stack_add_named (GTK_STACK (self->pages), ac_named (spinner, _ ("Reading")), "reading");
  gtk_stack_add_named (GTK_STACK (self->pages), preview_page (self), "preview");

  ac_forces_reader_attach (GTK_WIDGET (self->dialog),
                           (AcForcesListener){ show_reading, use_source, show_failure, self });
  ac_dialog_present (self->dialog);
  gtk_widget_grab_focus (self->welcome);
}
