/* Shorthand for the parts of a panel that are built from the campaign, and so cannot be in a template. Text given here
 * is always plain text. `classes` is a list of CSS classes separated by spaces, or NULL. */
#pragma once

#include "view/scene.h"

#include <adwaita.h>

GtkWidget *ac_styled (GtkWidget *widget, const char *classes);
void ac_set_class (GtkWidget *widget, const char *name, bool on);
GtkWidget *ac_column (int spacing, const char *classes);
GtkWidget *ac_row (int spacing, const char *classes);

/* Appends to a GtkBox, and gives the child back. */
GtkWidget *ac_append (GtkWidget *box, GtkWidget *child);

/* A label that wraps; one made from a message; and one that is cut short instead. */
GtkWidget *ac_label (const char *text, const char *classes);
GtkWidget *ac_message_label (const char *message, const char *classes);
GtkWidget *ac_short_label (const char *text, const char *classes);

/* `clicked` is called with `data` as its first argument. */
GtkWidget *ac_button (const char *label, const char *classes, GCallback clicked, gpointer data);
GtkWidget *ac_icon_button (const char *icon, const char *name, GCallback clicked, gpointer data);

/* It scrolls up and down only, and takes the spare height. */
GtkWidget *ac_scrolled (GtkWidget *child, const char *classes);

GtkWidget *ac_boxed_list (void);
GtkWidget *ac_action_row (const char *title, const char *subtitle);

/* A tinted line of words with an icon. */
GtkWidget *ac_notice_new (const char *icon, const char *text, const char *classes);

/* A small disc, to show whose something is. */
GtkWidget *ac_swatch (AcRgb colour);

/* Names a widget for screen readers, and gives it back. */
GtkWidget *ac_named (GtkWidget *widget, const char *name);

/* Empties a GtkBox or a GtkListBox. */
void ac_clear_children (GtkWidget *container);

/* Shows a popover at a point of `parent`, and disposes of it when it closes. */
void ac_pop_up (GtkWidget *popover, GtkWidget *parent, AcVec at);
void ac_pop_up_menu (GMenu *menu, GtkWidget *parent, AcVec at);

/* The label keeps its underscores. */
void ac_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Takes the action. The key works while the focus is in `widget`, unless the controller is given a wider scope. */
GtkShortcutController *ac_add_key (GtkWidget *widget, guint key, GdkModifierType modifiers, GtkShortcutAction *action);

/* A toast that takes the text as it is. */
AdwToast *ac_toast_new (const char *text);

AdwMessageDialog *ac_show_error (GtkWidget *parent, const char *heading, const GError *error);

/* Lets a button's label take several lines, so that it is never cut short and never widens its panel. */
GtkWidget *ac_wrap_button (GtkWidget *button);
