/* The campaigns in the desktop's list of recent files. */
#pragma once

#include "engine/engine.h"

#include <gtk/gtk.h>

/* The group of those that are players' desks. */
#define AC_RECENT_DESKS "acetate-desks"

void ac_remember_campaign (const char *path, const char *name, bool is_desk);

/* Of GtkRecentInfo, newest first. The caller frees the list and its items. */
GList *ac_recent_campaigns (void);

/* Opens the one that an orders file names. */
AcEngine *ac_find_campaign_for_orders (const char *path, GError **error);
