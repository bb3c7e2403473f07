/* The map's place on the globe, and its ways in and out of the window. Each `page` is the room's own panel. */
#pragma once

#include "app/room/room.h"
#include "office/map-files.h"

/* The "geo" actions: set-position, replace-scan, import-overlay, export-overlays, export-map, print-map and
 * print-overlay, which takes an id. */
void ac_geo_install (AcRoom *room, GtkWidget *page);

void ac_begin_positioning (AcRoom *room);
void ac_ask_for_scan (GtkWidget *page);
void ac_ask_import_overlay (GtkWidget *page);
void ac_ask_export_overlays (GtkWidget *page);
void ac_ask_export_map (GtkWidget *page);
void ac_show_map_print (GtkWidget *page);
void ac_show_overlay_print (GtkWidget *page, AcId overlay);

/* What exporting does once a file has been chosen. It keeps references to the excerpt and the tiles. */
void ac_export_map_to (GtkWidget *page, const AcMapExport *map, const char *path);

/* Controls for what to export or print, and how much of it. `changed` may be NULL. */
GtkWidget *ac_excerpt_choice_new (GtkWidget *page, GCallback changed, gpointer data);
void ac_excerpt_choice_pick_overlay (GtkWidget *choice, AcId overlay);
AcExcerpt *ac_excerpt_choice_get (GtkWidget *choice, GError **error);

/* A label that says whose secrets the excerpt will hold. */
GtkWidget *ac_excerpt_secrecy_new (AcRoom *room);

/* Appends a control under a caption, which names it too; and gives it back. */
GtkWidget *ac_append_captioned (GtkWidget *box, const char *caption, GtkWidget *control);

/* Of AcId. */
GArray *ac_hidden_overlays (AcRoom *room);

/* A file name with no ending, which tells one audience's copy from another's. */
char *ac_export_name (AcRoom *room, const char *title);

/* Asks for a new file beside the campaign. */
void ac_choose_export_file (GtkWidget *page, const char *heading, const char *title, const char *ending,
                            void (*chosen) (GtkWidget *page, const char *path));
void ac_say_saved (AcRoom *room, const char *path);
