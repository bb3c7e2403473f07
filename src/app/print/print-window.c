#include "app/print/print-window.h"

#include "app/forms/job.h"
#include "app/forms/widgets.h"
#include "app/print/page-preview.h"
#include "app/print/print-job.h"
#include "app/print/print-name.h"
#include "base/language.h"
#include "office/files.h"
#include "office/map-files.h"

struct _AcPrintWindow
{
  AdwWindow parent_instance;

  GPtrArray *documents;
  AcTileCache *tiles;

  GPtrArray *checks;   /* A GtkCheckButton for each document. */
  GPtrArray *chosen;   /* The ticked documents, borrowed from `documents`. */
  GtkWidget *controls; /* In place of all those. */
  AcLayOutFunc make_pages;

  AcPageSet *pages;
  char *name;
  GtkFileChooserNative *chooser;

  AdwWindowTitle *window_title;
  AdwToastOverlay *toasts;
  GtkWidget *copies_group;
  GtkListBox *copies;
  AdwStatusPage *nothing;
  GtkToggleButton *letter_button;
  GtkStack *stack;
  GtkWidget *scroller;
  AcPagePreview *preview;
};

G_DEFINE_FINAL_TYPE (AcPrintWindow, ac_print_window, ADW_TYPE_WINDOW)

static AcPaper
get_paper (AcPrintWindow *self)
{
  return gtk_toggle_button_get_active (self->letter_button) ? AC_PAPER_LETTER : AC_PAPER_A4;
}

static void
lay_out_copies (AcPrintWindow *self)
{
  g_clear_pointer (&self->chosen, g_ptr_array_unref);
  self->chosen = g_ptr_array_new ();
  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      g_ptr_array_add (self->chosen, self->documents->pdata[i]);
  self->pages = ac_page_set_new (self->chosen, get_paper (self), self->tiles);
  self->name = self->chosen->len > 0 ? ac_print_name (self->chosen) : NULL;
}

void
ac_print_window_lay_out (AcPrintWindow *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->pages, ac_page_set_free);
  g_clear_pointer (&self->name, g_free);
  if (self->controls)
    self->pages = self->make_pages (self->controls, get_paper (self), &self->name, &error);
  else
    lay_out_copies (self);
  if (error)
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->nothing, markup);
    }

  int count = self->pages ? ac_page_set_count (self->pages) : 0;
  g_autofree char *subtitle = g_strdup_printf (ngettext ("%d page", "%d pages", count), count);

  ac_page_preview_set_pages (self->preview, self->pages,
                             self->pages ? ac_page_set_paper (self->pages) : get_paper (self));
  adw_window_title_set_subtitle (self->window_title, subtitle);
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "pages" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheets.print", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheets.save", count > 0);
}

typedef struct
{
  char *path;
  AcPaper paper;
  AcPageSet *poster;
  GPtrArray *chosen; /* Otherwise. The window lasts as long as the job, and owns these and the tiles. */
  AcTileCache *tiles;
} Saving;

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_clear_pointer (&saving->poster, ac_page_set_free);
  g_clear_pointer (&saving->chosen, g_ptr_array_unref);
  g_free (saving);
}

/* The preview's own pages of a document hold text that belongs to the main thread. */
static bool
save_pdf (gpointer data, AcSink watch, GError **error)
{
  const Saving *saving = data;
  g_autoptr (AcPageSet) pages = saving->poster ? ac_page_set_ref (saving->poster)
                                               : ac_page_set_new (saving->chosen, saving->paper, saving->tiles);

  return ac_office_save_pages (pages, saving->path, watch, error);
}

static bool
show_saved (GtkWidget *window, gpointer saving, GError **error)
{
  g_autofree char *name = g_filename_display_basename (((Saving *) saving)->path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  adw_toast_overlay_add_toast (AC_PRINT_WINDOW (window)->toasts, ac_toast_new (text));
  return true;
}

static void
save_to (AcPrintWindow *self, const char *path)
{
  Saving saving = { g_strdup (path), get_paper (self), self->controls ? ac_page_set_ref (self->pages) : NULL,
                    self->controls ? NULL : g_ptr_array_ref (self->chosen), self->tiles };

  ac_run_job (GTK_WIDGET (self), path,
              (AcJob){ _ ("Saving the PDF"), _ ("Could Not Save the PDF"), save_pdf, show_saved,
                       g_memdup2 (&saving, sizeof saving), free_saving });
}

static void
on_file_chosen (AcPrintWindow *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);

  if (response != GTK_RESPONSE_ACCEPT)
    return;

  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
  g_autofree char *path = file ? g_file_get_path (file) : NULL;
  g_autoptr (GError) error = NULL;

  if (path || ac_refuse (&error, _ ("Choose a folder on this computer")))
    save_to (self, path);
  else
    ac_show_error (GTK_WIDGET (self), _ ("Could Not Save the PDF"), error);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AcPrintWindow *self = AC_PRINT_WINDOW (widget);

  if (self->chooser)
    return;

  g_autofree char *file_name = g_strconcat (self->name, ".pdf", NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("PDF documents"));
  gtk_file_filter_add_suffix (filter, "pdf");
  self->chooser = gtk_file_chooser_native_new (_ ("Save as PDF"), GTK_WINDOW (self), GTK_FILE_CHOOSER_ACTION_SAVE,
                                               _ ("_Save"), _ ("_Cancel"));
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (self->chooser), filter);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), file_name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  g_signal_connect_object (self->chooser, "response", G_CALLBACK (on_file_chosen), self, G_CONNECT_SWAPPED);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
on_print_done (AcPrintWindow *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      gtk_print_operation_get_error (operation, &error);
      ac_show_error (GTK_WIDGET (self), _ ("Could Not Print"), error);
    }
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Sent to the printer")));
}

/* Print to File does its own writing, so it is stopped before it can go over a campaign. */
static void
on_begin_print (AcPrintWindow *self, GtkPrintContext *context, GtkPrintOperation *operation)
{
  const char *uri =
      gtk_print_settings_get (gtk_print_operation_get_print_settings (operation), GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autoptr (GError) error = NULL;

  if (!path || ac_office_may_write (path, &error))
    return;
  gtk_print_operation_cancel (operation);
  ac_show_error (GTK_WIDGET (self), _ ("Could Not Print"), error);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AcPrintWindow *self = AC_PRINT_WINDOW (widget);
  const char *paper_name =
      gtk_toggle_button_get_active (self->letter_button) ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4;

  /* Two-sided printing would put one side's secrets on the back of another's sheet, and spoil a map. */
  g_autoptr (GtkPrintOperation) operation =
      ac_print_job_new (self->pages, self->name, paper_name, self->controls || self->chosen->len > 1);

  /* Printing may outlast the window, and `chosen` does not own its documents. */
  if (self->documents)
    g_object_set_data_full (G_OBJECT (operation), "documents", g_ptr_array_ref (self->documents),
                            (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (operation, "begin-print", G_CALLBACK (on_begin_print), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self), NULL);
}

static void
add_copy_row (AcPrintWindow *self, const AcDocument *document)
{
  const char *title = document->title ? document->title : "";
  bool has_copy = document->copy && *document->copy;
  const char *label = has_copy ? document->copy : title;
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, "title-lines", 3,
                                    "subtitle-lines", 1, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), label);
  adw_action_row_set_subtitle (row, has_copy ? title : "");
  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);

  g_signal_connect_object (check, "toggled", G_CALLBACK (ac_print_window_lay_out), self, G_CONNECT_SWAPPED);
  gtk_list_box_append (self->copies, GTK_WIDGET (row));
  g_ptr_array_add (self->checks, check);
}

static void
ac_print_window_dispose (GObject *object)
{
  AcPrintWindow *self = AC_PRINT_WINDOW (object);

  if (self->chooser)
    gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_clear_object (&self->chooser);
  G_OBJECT_CLASS (ac_print_window_parent_class)->dispose (object);
}

static void
ac_print_window_finalize (GObject *object)
{
  AcPrintWindow *self = AC_PRINT_WINDOW (object);

  g_clear_pointer (&self->pages, ac_page_set_free);
  g_clear_pointer (&self->chosen, g_ptr_array_unref);
  g_free (self->name);
  g_clear_pointer (&self->checks, g_ptr_array_unref);
  g_clear_pointer (&self->documents, g_ptr_array_unref);
  g_clear_pointer (&self->tiles, ac_tile_cache_unref);
  G_OBJECT_CLASS (ac_print_window_parent_class)->finalize (object);
}

static void
ac_print_window_class_init (AcPrintWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ac_print_window_dispose;
  object_class->finalize = ac_print_window_finalize;

  g_type_ensure (AC_TYPE_PAGE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/print-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, copies);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, copies_group);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, nothing);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, letter_button);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, AcPrintWindow, preview);

  gtk_widget_class_install_action (widget_class, "sheets.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "sheets.save", NULL, save_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "sheets.print", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "sheets.save", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ac_print_window_init (AcPrintWindow *self)
{
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  if (ac_default_paper ().height == AC_PAPER_LETTER.height)
    gtk_toggle_button_set_active (self->letter_button, TRUE);
  g_signal_connect_object (self->letter_button, "toggled", G_CALLBACK (ac_print_window_lay_out), self,
                           G_CONNECT_SWAPPED);
}

GtkWindow *
ac_print_window_new (GtkWindow *parent, GPtrArray *documents, AcTileCache *tiles)
{
  AcPrintWindow *self = g_object_new (AC_TYPE_PRINT_WINDOW, "transient-for", parent, NULL);

  self->documents = g_ptr_array_ref (documents);
  self->tiles = ac_tile_cache_ref (tiles);

  for (guint i = 0; i < documents->len; i++)
    add_copy_row (self, documents->pdata[i]);
  ac_print_window_lay_out (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->scroller);
  return GTK_WINDOW (self);
}

GtkWindow *
ac_print_window_new_with (GtkWindow *parent, GtkWidget *controls, AcLayOutFunc make_pages)
{
  AcPrintWindow *self = g_object_new (AC_TYPE_PRINT_WINDOW, "transient-for", parent, NULL);

  self->controls = controls;
  self->make_pages = make_pages;
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (self->copies_group)), controls);
  gtk_widget_hide (self->copies_group);
  ac_print_window_lay_out (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->scroller);
  return GTK_WINDOW (self);
}
