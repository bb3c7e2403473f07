/* A modal dialog with Cancel and one verb. If the verb is refused, it says why and stays open with what was typed. */
#pragma once

#include "base/error.h"

#include <adwaita.h>

#define AC_TYPE_DIALOG (ac_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AcDialog, ac_dialog, AC, DIALOG, AdwWindow)

typedef bool (*AcConfirmFunc) (gpointer data, GError **error);

/* `parent` is any widget in the window beneath. With no `verb` there is only a close button. `destroy` is called on
 * `data` after the dialog's widgets have gone. The caller fills the body and presents it. */
AcDialog *ac_dialog_new (GtkWidget *parent, const char *title, const char *verb, AcConfirmFunc confirm, gpointer data,
                         GDestroyNotify destroy);

/* A vertical GtkBox. */
GtkWidget *ac_dialog_body (AcDialog *self);
void ac_dialog_confirm (AcDialog *self);
void ac_dialog_present (AcDialog *self);

/* For a body that has grown since it was presented. */
void ac_dialog_fit_height (AcDialog *self);

/* The first place to type at or under `widget`, or NULL. */
GtkWidget *ac_first_entry (GtkWidget *widget);

/* For when what was refused has been changed. */
void ac_dialog_hide_refusal (AcDialog *self);

/* Closes it, and gives the keyboard to the window behind. For a dialog that closes along with a chooser or a question
 * of its own: the window manager hands the focus to the dialog, which has gone by then, and so leaves no window with
 * it. */
void ac_dialog_dismiss (AcDialog *self);
