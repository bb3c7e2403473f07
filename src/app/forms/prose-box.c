#include "app/forms/prose-box.h"

#include "app/forms/widgets.h"
#include "base/field.h"

static void
on_changed (GtkTextBuffer *buffer, char **text)
{
  char *typed = NULL;

  g_object_get (buffer, "text", &typed, NULL);
  ac_take_text (text, g_strstrip (typed));
}

GtkWidget *
ac_prose_box_new (char **text, const char *name)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                                  "top-margin", 10, "bottom-margin", 10, "left-margin", 12, "right-margin", 12, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  gtk_text_buffer_set_text (buffer, *text ? *text : "", -1);
  g_signal_connect (buffer, "changed", G_CALLBACK (on_changed), (gpointer) text);
  return ac_styled (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", ac_named (view, name), "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "min-content-height", 140, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                    "card prose-box");
}
