/* The main window: the start page, or one open campaign. */
#pragma once

#include "engine/engine.h"

#include <adwaita.h>

#define AC_TYPE_WINDOW (ac_window_get_type ())
G_DECLARE_FINAL_TYPE (AcWindow, ac_window, AC, WINDOW, AdwApplicationWindow)

/* It is empty, since the start page is slow to make and a campaign may be about to take its place. */
AcWindow *ac_window_new (GtkApplication *application);

/* Shows the start page, unless something has been opened. */
void ac_window_fall_back (AcWindow *self);

/* Each shows the campaign, or says why not and leaves the window as it was. */
void ac_window_open (AcWindow *self, const char *path);
void ac_window_open_saying (AcWindow *self, const char *path, const char *news);
void ac_window_open_sample (AcWindow *self, const AcSystem *system);

/* Takes the engine, even if it fails. */
bool ac_window_show_campaign (AcWindow *self, AcEngine *engine, GError **error);

/* Where samples go, and new campaigns by default. It may not exist yet. */
char *ac_campaign_folder (void);

/* A new path in a folder, which is made if need be. */
char *ac_new_campaign_path (const char *folder, const char *title);

GtkWidget *ac_start_page_new (void);

/* `template_path` is one to offer first, or NULL. */
void ac_ask_new_campaign (AcWindow *window, const char *template_path);
/* A desk that is not open yet lists the rulings of `first` first. That may be NULL. */
void ac_show_rules_desk (GtkApplication *application, const AcSystem *first);
