/* The manual, and who made what. */
#pragma once

#include <adwaita.h>

/* Each opens a page of the manual in the user's browser: the first page, or the one on a ruling's system. */
void ac_show_manual (GtkWidget *parent);
void ac_show_manual_on_ruling (GtkWidget *parent, const char *ruling);

void ac_show_about (GtkWindow *parent);
