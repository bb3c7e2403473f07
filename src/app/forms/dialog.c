#include "app/forms/dialog.h"

#include "app/forms/form.h"

/* What the window's border takes where there is no compositor. */
#define FRAME_WIDTH 10

#define WIDEST_FOR_TITLE 720

/* As GTK counts it, in 1024ths. */
#define USUAL_DPI (96 * 1024)

struct _AcDialog
{
  AdwWindow parent;
  GtkScrolledWindow *scroller;
  GtkWidget *header, *cancel_button, *verb_button, *error_label, *body;
  AcConfirmFunc confirm;
  gpointer data;
  GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE (AcDialog, ac_dialog, ADW_TYPE_WINDOW)

void
ac_dialog_confirm (AcDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (ac_forms_check (self->body, &error) && self->confirm (self->data, &error))
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  gtk_label_set_label (GTK_LABEL (self->error_label), error->message);
  gtk_widget_show (self->error_label);
}

void
ac_dialog_dismiss (AcDialog *self)
{
  GtkWindow *behind = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  if (behind)
    gtk_window_present (behind);
}

void
ac_dialog_hide_refusal (AcDialog *self)
{
  gtk_widget_hide (self->error_label);
}

AcDialog *
ac_dialog_new (GtkWidget *parent, const char *title, const char *verb, AcConfirmFunc confirm, gpointer data,
               GDestroyNotify destroy)
{
  AcDialog *self = g_object_new (AC_TYPE_DIALOG, "transient-for", gtk_widget_get_root (parent), "title", title, NULL);

  self->confirm = confirm;
  self->data = data;
  self->destroy = destroy;
  gtk_button_set_label (GTK_BUTTON (self->verb_button), verb ? verb : "");
  gtk_widget_set_visible (self->verb_button, verb != NULL);
  gtk_widget_set_sensitive (self->verb_button, verb != NULL);
  gtk_widget_set_visible (self->cancel_button, verb != NULL);
  adw_header_bar_set_show_end_title_buttons (ADW_HEADER_BAR (self->header), verb == NULL);
  return self;
}

GtkWidget *
ac_dialog_body (AcDialog *self)
{
  return self->body;
}

GtkWidget *
ac_first_entry (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_TEXT (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && !GTK_IS_POPOVER (child))
      found = ac_first_entry (child);
  return found;
}

/* Widths are chosen for text of the usual size. */
static int
widen_for_text (AcDialog *self, int width)
{
  GtkWindow *behind = gtk_window_get_transient_for (GTK_WINDOW (self));
  int dpi = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return behind ? MAX (width, MIN (width * dpi / USUAL_DPI, gtk_widget_get_width (GTK_WIDGET (behind)))) : width;
}

/* A translated title or verb can be twice as long as the one that the width was chosen for. */
static int
widen_for_title (AcDialog *self, int width)
{
  int wanted = 0;

  gtk_widget_measure (self->header, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted, NULL, NULL);
  return MAX (width, MIN (wanted + FRAME_WIDTH, WIDEST_FOR_TITLE));
}

/* Large text can make a form wider than the screen, which would take its button out of sight. */
static void
scroll_if_too_wide (AcDialog *self)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self))), 0);
  GdkRectangle screen = { .width = G_MAXINT };
  int least = 0;

  if (monitor)
    gdk_monitor_get_geometry (monitor, &screen);
  gtk_widget_measure (self->body, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (least + FRAME_WIDTH <= screen.width)
    return;
  g_object_set (self->scroller, "hscrollbar-policy", GTK_POLICY_AUTOMATIC, "overlay-scrolling", FALSE,
                "min-content-width", screen.width - FRAME_WIDTH, NULL);
}

void
ac_dialog_fit_height (AcDialog *self)
{
  int width = 0;
  int height = 0;

  /* A scrolled window asks its child for a height without saying how wide it is, which misjudges wrapped text. */
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_widget_measure (self->body, GTK_ORIENTATION_VERTICAL, width - FRAME_WIDTH, NULL, &height, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (
      self->scroller, MIN (height, gtk_scrolled_window_get_max_content_height (self->scroller)));
}

void
ac_dialog_present (AcDialog *self)
{
  GtkWidget *entry = ac_first_entry (self->body);

  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  width = widen_for_title (self, widen_for_text (self, width));
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  ac_dialog_fit_height (self);
  scroll_if_too_wide (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (entry ? entry : self->verb_button);
}

static void
ac_dialog_finalize (GObject *object)
{
  AcDialog *self = AC_DIALOG (object);

  if (self->destroy)
    self->destroy (self->data);
  G_OBJECT_CLASS (ac_dialog_parent_class)->finalize (object);
}

static void
ac_dialog_class_init (AcDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AcDialog, header);
  gtk_widget_class_bind_template_child (widget_class, AcDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, AcDialog, verb_button);
  gtk_widget_class_bind_template_child (widget_class, AcDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, AcDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, AcDialog, body);
  gtk_widget_class_bind_template_callback (widget_class, ac_dialog_confirm);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ac_dialog_init (AcDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
