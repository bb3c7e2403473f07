#include "app/forms/widgets.h"

#include "base/message.h"

#define SWATCH_SIZE 12
#define TOAST_LETTERS 44

GtkWidget *
ac_styled (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes ? classes : "", " ", -1);

  for (char **name = names; *name; name++)
    gtk_widget_add_css_class (widget, *name);
  return widget;
}

void
ac_set_class (GtkWidget *widget, const char *name, bool on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

GtkWidget *
ac_column (int spacing, const char *classes)
{
  return ac_styled (gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing), classes);
}

GtkWidget *
ac_row (int spacing, const char *classes)
{
  return ac_styled (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, spacing), classes);
}

GtkWidget *
ac_append (GtkWidget *box, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (box), child);
  return child;
}

GtkWidget *
ac_label (const char *text, const char *classes)
{
  return ac_styled (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, NULL),
                    classes);
}

GtkWidget *
ac_message_label (const char *message, const char *classes)
{
  g_autofree char *text = ac_message_render (message);

  return ac_label (text, classes);
}

GtkWidget *
ac_short_label (const char *text, const char *classes)
{
  return ac_styled (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "hexpand", TRUE, NULL),
                    classes);
}

GtkWidget *
ac_button (const char *label, const char *classes, GCallback clicked, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", clicked, data);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return ac_styled (button, classes);
}

GtkWidget *
ac_icon_button (const char *icon, const char *name, GCallback clicked, gpointer data)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (button, "clicked", clicked, data);
  return ac_named (ac_styled (button, "flat"), name);
}

GtkWidget *
ac_boxed_list (void)
{
  return ac_styled (g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL), "boxed-list");
}

GtkWidget *
ac_action_row (const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  return row;
}

GtkWidget *
ac_notice_new (const char *icon, const char *text, const char *classes)
{
  GtkWidget *line = ac_styled (ac_row (10, "notice"), classes);

  ac_append (line, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_START, "margin-top", 2,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_set_hexpand (ac_append (line, ac_label (text, NULL)), TRUE);
  return line;
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AcRgb colour = GPOINTER_TO_UINT (data);

  cairo_arc (cr, width / 2.0, height / 2.0, SWATCH_SIZE / 2.0 - 0.5, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
  cairo_fill_preserve (cr);

  /* The rim keeps a dark colour visible in the dark style. */
  cairo_set_source_rgba (cr, 1, 1, 1, 0.55);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

GtkWidget *
ac_swatch (AcRgb colour)
{
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (colour), NULL);
  return swatch;
}

void
ac_clear_children (GtkWidget *container)
{
  if (GTK_IS_LIST_BOX (container))
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (container), 0));)
      gtk_list_box_remove (GTK_LIST_BOX (container), GTK_WIDGET (row));
  else
    for (GtkWidget *child; (child = gtk_widget_get_first_child (container));)
      gtk_box_remove (GTK_BOX (container), child);
}

AdwMessageDialog *
ac_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, error->message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return ADW_MESSAGE_DIALOG (dialog);
}

GtkWidget *
ac_wrap_button (GtkWidget *button)
{
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                GTK_JUSTIFY_CENTER, "max-width-chars", 1, "halign", GTK_ALIGN_FILL, NULL);
  return button;
}

GtkShortcutController *
ac_add_key (GtkWidget *widget, guint key, GdkModifierType modifiers, GtkShortcutAction *action)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_add_shortcut (keys, gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers), action));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (keys));
  return keys;
}

AdwToast *
ac_toast_new (const char *text)
{
  /* A toast's own title is cut short where this one wraps. */
  GtkWidget *title = ac_label (text, "heading");

  gtk_label_set_max_width_chars (GTK_LABEL (title), TOAST_LETTERS);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
}

GtkWidget *
ac_scrolled (GtkWidget *child, const char *classes)
{
  return ac_styled (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                    classes);
}
