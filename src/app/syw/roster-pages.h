/* The roster's pages. Each edits a command's arguments in place, or only shows them when a side is looking. */
#pragma once

#include "app/syw/setup-parts.h"

GtkWidget *ac_syw_chief_page_new (AcRoom *room, AcSywChiefArgs *args, AcSywWatcher watcher);

/* `tools` goes beside the brigade's name, and may be NULL. */
GtkWidget *ac_syw_brigade_page_new (AcRoom *room, AcSywBrigadeArgs *args, GtkWidget *tools, AcSywWatcher watcher);

/* Adds a regiment, under a name that neither the side's force nor the list has yet. */
void ac_syw_add_fresh_regiment (const AcWorld *world, AcId side, GArray **regiments, AcSywTroops type);

/* A fork in which the brigade is as it has been typed. */
AcWorld *ac_syw_world_with_draft (const AcWorld *world, const AcSywBrigadeArgs *args);
