/* Importing an order of battle: a file or the clipboard, the guesses, and the tree that they give. */
#include "app/forms/choice-list.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

#define WIDTH 1060
#define HEIGHT 560
#define COLUMNS_WIDTH 420
#define HEADING_CHOICES 12
#define REMARKS_SHOWN 200
#define REMARKS_HEIGHT 104
#define REHEARSED_LINES 1000 /* With more, each keystroke would lag, so the rules have their say on Import. */

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  GtkWidget *pages, *welcome, *title, *format, *options, *side, *columns;
  GtkWidget *outcome, *tree_view, *fault, *summary, *hierarchy, *remarks, *remarks_scroller;
  GCancellable *reading;

  char *name; /* Of the file; NULL for the clipboard. */
  AcOrbatSource *source;
  AcOrbatPlan plan;
  char *side_name;
  bool corrected; /* The user has changed a column, so they are not guessed again unasked. */
  AcOrbatTree *tree;
  GError *error; /* Why there is no tree. */
} Importer;

static Importer *
importer_of (gpointer dialog)
{
  return g_object_get_data (dialog, "importer");
}

static void
show_remarks (const Importer *self)
{
  guint count = self->tree ? self->tree->remarks->len : 0;

  ac_clear_children (self->remarks);
  for (guint i = 0; i < MIN (count, REMARKS_SHOWN); i++)
    ac_append (self->remarks, ac_label (self->tree->remarks->pdata[i], "caption"));
  if (count > REMARKS_SHOWN)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %u more.", "And %u more.", count - REMARKS_SHOWN), count - REMARKS_SHOWN);

      ac_append (self->remarks, ac_label (more, "caption-heading"));
    }
  gtk_widget_set_visible (self->remarks_scroller, count > 0);
}

static void
build (Importer *self)
{
  ac_tree_preview_set (self->tree_view, NULL, NULL, NULL);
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
  g_autofree char *summary = self->tree ? ac_office_forces_summary (self->tree, self->plan.scheme) : NULL;

  ac_tree_preview_set (self->tree_view, self->tree, self->plan.scheme, ac_room_view (self->room));
  gtk_label_set_label (GTK_LABEL (self->summary), summary ? summary : _ ("Nothing can be imported yet"));
  gtk_label_set_label (GTK_LABEL (self->hierarchy), self->tree ? self->tree->hierarchy : "");
  gtk_label_set_label (GTK_LABEL (self->fault), self->error ? self->error->message : "");
  gtk_stack_set_visible_child_name (GTK_STACK (self->outcome), self->tree ? "tree" : "fault");
  show_remarks (self);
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
      g_autofree char *start = ac_excerpt (ac_cell (sheet, row, ac_cells_first_filled (sheet, row)));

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

/* Takes the source and the name. */
static void
use_source (Importer *self, AcOrbatSource *source, char *name)
{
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
show_failure (const Importer *self, const GError *error)
{
  gtk_stack_set_visible_child_name (GTK_STACK (self->pages), self->source ? "preview" : "welcome");
  ac_show_error (GTK_WIDGET (self->dialog), _ ("Nothing Was Read"), error);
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

/* Once it is cancelled, the importer may have gone. */
static void
on_read (GObject *object, GAsyncResult *result, gpointer self)
{
  const Input *input = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  AcOrbatSource *source = g_task_propagate_pointer (G_TASK (result), &error);

  if (source)
    use_source (self, source, input->path ? g_filename_display_basename (input->path) : NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_failure (self, error);
}

static void
stop_reading (Importer *self)
{
  g_cancellable_cancel (self->reading);
  g_object_unref (self->reading);
  self->reading = g_cancellable_new ();
}

static void
start_reading (Importer *self, Input input)
{
  stop_reading (self);

  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_read, self);
  gtk_stack_set_visible_child_name (GTK_STACK (self->pages), "reading");
  g_task_set_task_data (task, g_memdup2 (&input, sizeof input), free_input);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_file_chosen (GtkWidget *dialog, const char *path)
{
  start_reading (importer_of (dialog), (Input){ g_strdup (path) });
}

static void
choose_file (Importer *self)
{
  static const char *const suffixes[] = { "csv", "tsv", "tab", "txt", "xlsx", "xlsm", "json", "oob", "md" };
  g_autoptr (GtkFileFilter) filter =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Tables, lists and scenarios"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  ac_choose_file (GTK_WIDGET (self->dialog), _ ("Choose an Order of Battle"), GTK_FILE_CHOOSER_ACTION_OPEN, filter,
                  on_file_chosen);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GCancellable) reading = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  Importer *self = importer_of (reading);

  if (g_cancellable_is_cancelled (reading))
    return;
  if (ac_has_text (text))
    {
      start_reading (self, (Input){ NULL, g_bytes_new (text, strlen (text)) });
      return;
    }

  g_autoptr (GError) error = NULL;
  (void) ac_refuse (&error, _ ("The clipboard holds no text. Copy the cells in your spreadsheet first."));
  show_failure (self, error);
}

static void
paste (Importer *self)
{
  g_object_set_data (G_OBJECT (self->reading), "importer", self);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self->dialog)), self->reading, on_pasted,
                                 g_object_ref (self->reading));
}

static gboolean
on_paste_key (GtkWidget *dialog, GVariant *arguments, gpointer self)
{
  paste (self);
  return TRUE;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, Importer *self)
{
  char *path = g_file_get_path (g_value_get_object (value));

  if (path)
    start_reading (self, (Input){ path });
  return path != NULL;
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

  g_cancellable_cancel (self->reading);
  g_object_unref (self->reading);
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
  self->welcome =
      ac_append (buttons, ac_button (_ ("Choose a File…"), "pill suggested-action", G_CALLBACK (choose_file), self));
  ac_append (buttons, ac_button (_ ("Paste"), "pill", G_CALLBACK (paste), self));
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "x-office-spreadsheet-symbolic", "title",
                       _ ("Bring Your Own Armies"), "description",
                       _ ("Paste cells from a spreadsheet, or open or drop a file: CSV, Excel, an indented list or an "
                          "ORBAT Mapper scenario. You will see the result before anything is changed."),
                       "child", buttons, NULL);
}

static GtkWidget *
scrolled (GtkWidget *child, const char *classes)
{
  return ac_styled (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                    classes);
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
  ac_append (buttons,
             ac_icon_button ("document-open-symbolic", _ ("Choose Another File"), G_CALLBACK (choose_file), self));
  ac_append (buttons, ac_icon_button ("edit-paste-symbolic", _ ("Paste Again"), G_CALLBACK (paste), self));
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
  ac_append (pane, scrolled (g_object_new (GTK_TYPE_VIEWPORT, "child", ac_styled (self->columns, "orbat-columns"),
                                           "scroll-to-focus", TRUE, NULL),
                             "card orbat-pane"));
  gtk_widget_set_size_request (pane, COLUMNS_WIDTH, -1);
  gtk_widget_set_hexpand (pane, FALSE);
  return pane;
}

static GtkWidget *
tree_pane (Importer *self)
{
  GtkWidget *pane = ac_column (2, NULL);
  GtkWidget *trouble = ac_column (12, "orbat-fault");

  self->summary = ac_append (pane, ac_short_label ("", "heading"));
  self->hierarchy = ac_append (pane, ac_short_label ("", "caption dim-label"));
  self->outcome = ac_append (pane, ac_styled (gtk_stack_new (), "card orbat-pane"));
  self->tree_view = ac_tree_preview_new ();
  gtk_widget_set_overflow (self->outcome, GTK_OVERFLOW_HIDDEN);
  gtk_stack_add_named (GTK_STACK (self->outcome), scrolled (self->tree_view, NULL), "tree");
  gtk_stack_add_named (GTK_STACK (self->outcome), trouble, "fault");
  gtk_widget_set_valign (trouble, GTK_ALIGN_CENTER);
  ac_append (trouble,
             ac_styled (g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", 40, NULL),
                        "attention"));
  self->fault = ac_append (trouble, ac_label ("", NULL));
  g_object_set (self->fault, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);

  self->remarks = ac_named (ac_column (3, NULL), _ ("Remarks"));
  self->remarks_scroller = ac_append (pane, scrolled (self->remarks, "orbat-remarks"));
  g_object_set (self->remarks_scroller, "vexpand", FALSE, "propagate-natural-height", TRUE, "max-content-height",
                REMARKS_HEIGHT, NULL);
  return pane;
}

static GtkWidget *
preview_page (Importer *self)
{
  GtkWidget *page = ac_column (16, NULL);

  ac_append (page, source_bar (self));

  GtkWidget *panes = ac_append (page, ac_row (16, NULL));
  ac_append (panes, columns_pane (self));
  ac_append (panes, tree_pane (self));
  return page;
}

void
ac_ask_import_forces (AcRoom *room, GtkWidget *parent)
{
  Importer *self = g_new0 (Importer, 1);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  GtkWidget *spinner =
      g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "width-request", 40, "halign", GTK_ALIGN_CENTER, NULL);

  self->room = g_object_ref (room);
  self->reading = g_cancellable_new ();
  self->dialog = ac_dialog_new (parent, _ ("Import Forces"), _ ("Import"), confirm, self, free_importer);
  self->pages = ac_append (ac_dialog_body (self->dialog),
                           g_object_new (GTK_TYPE_STACK, "height-request", HEIGHT, "vexpand", TRUE, NULL));
  g_object_set_data (G_OBJECT (self->dialog), "importer", self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, -1);
  gtk_stack_add_named (GTK_STACK (self->pages), welcome_page (self), "welcome");
  gtk_stack_add_named (GTK_STACK (self->pages), ac_named (spinner, _ ("Reading")), "reading");
  gtk_stack_add_named (GTK_STACK (self->pages), preview_page (self), "preview");

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                                                          gtk_callback_action_new (on_paste_key, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->dialog), keys);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->dialog), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_swapped (self->dialog, "unrealize", G_CALLBACK (stop_reading), self);
  ac_dialog_present (self->dialog);
  gtk_widget_grab_focus (self->welcome);
}
