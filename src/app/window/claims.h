/* Each run of the program is a process of its own. One that shows a campaign says so on the session bus, so that a file
 * manager's double click reaches that window and does not open a second on the same file. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* The claim lasts while `page` is in a window. */
void ac_claim_campaign (GtkWidget *page, const char *path);

/* The window of this process that shows the campaign, or NULL. */
GtkWindow *ac_claiming_window (GtkApplication *application, const char *campaign);

/* Asks another process that shows the campaign to open `file`. False if none does. */
bool ac_forward_to_claimant (GtkApplication *application, const char *campaign, GFile *file);
