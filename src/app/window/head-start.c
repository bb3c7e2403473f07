#include "app/window/head-start.h"

#include "office/files.h"
#include "rules/registry.h"

#include <gtk/gtk.h>

static GThread *opener;

static gpointer
open_campaign (gpointer data)
{
  g_autofree char *path = data;

  return ac_office_is_database (path) ? ac_engine_open (path, ac_systems, NULL) : NULL;
}

void
ac_head_start_open (const char *path)
{
  opener = g_thread_new ("opener", open_campaign, g_strdup (path));
}

AcEngine *
ac_head_start_take (const char *path)
{
  g_autoptr (AcEngine) engine = opener ? g_thread_join (g_steal_pointer (&opener)) : NULL;

  return engine && g_strcmp0 (ac_engine_path (engine), path) == 0 ? g_steal_pointer (&engine) : NULL;
}

void
ac_head_start_drop (void)
{
  G_GNUC_UNUSED g_autoptr (AcEngine) unwanted = opener ? g_thread_join (g_steal_pointer (&opener)) : NULL;
}

/* The first question makes the theme read its folders. */
static void
read_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "open-menu-symbolic"));
}

void
ac_head_start_icons (void)
{
  g_autoptr (GTask) task = g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_theme);
}
