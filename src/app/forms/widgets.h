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

/* Calls `chosen` with the path, unless the user cancels or `parent` has gone. `filter` may be NULL. */
typedef void (*AcChosenFunc) (GtkWidget *parent, const char *path);
void ac_choose_file (GtkWidget *parent, const char *title, GtkFileChooserAction action, GtkFileFilter *filter,
                     AcChosenFunc chosen);

/* The same for a file to be written, starting from the path `suggested`. */
void ac_choose_new_file (GtkWidget *parent, const char *title, const char *suggested, AcChosenFunc chosen);

/* The same for any picture that the tiler can read. */
void ac_choose_picture (GtkWidget *parent, const char *title, AcChosenFunc chosen);

AdwMessageDialog *ac_show_error (GtkWidget *parent, const char *heading, const GError *error);

/* Lets a button's label take several lines, so that it is never cut short and never widens its panel. */
GtkWidget *ac_wrap_button (GtkWidget *button);
