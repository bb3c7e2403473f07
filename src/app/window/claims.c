#include "app/window/claims.h"

#include "config.h"

#include <glib/gstdio.h>

#define CLAIM_KEY "claim"
#define OWNING_KEY "claim-owning"
#define PATIENCE_MS 10000

/* It goes by the file and not the path, since links give one file many. NULL if there is no such file. */
static char *
bus_name (const char *path)
{
  GStatBuf file;

  if (g_stat (path, &file) != 0)
    return NULL;
  return g_strdup_printf (AC_APP_ID ".File%" G_GUINT64_FORMAT "_%" G_GUINT64_FORMAT, (guint64) file.st_dev,
                          (guint64) file.st_ino);
}

static void
disown (gpointer owning)
{
  g_bus_unown_name (GPOINTER_TO_UINT (owning));
}

static void
on_root_changed (GtkWidget *page)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  const char *name = g_object_get_data (G_OBJECT (page), CLAIM_KEY);

  g_object_set_data (G_OBJECT (page), OWNING_KEY, NULL);
  if (bus && name && gtk_widget_get_root (page))
    g_object_set_data_full (G_OBJECT (page), OWNING_KEY,
                            GUINT_TO_POINTER (g_bus_own_name_on_connection (bus, name, G_BUS_NAME_OWNER_FLAGS_NONE,
                                                                            NULL, NULL, NULL, NULL)),
                            disown);
}

void
ac_claim_campaign (GtkWidget *page, const char *path)
{
  if (!g_application_get_default ())
    return;
  g_object_set_data_full (G_OBJECT (page), CLAIM_KEY, bus_name (path), g_free);
  g_signal_connect (page, "notify::root", G_CALLBACK (on_root_changed), NULL);
}

GtkWindow *
ac_claiming_window (GtkApplication *application, const char *campaign)
{
  g_autofree char *name = bus_name (campaign);

  for (GList *each = gtk_application_get_windows (application); name && each; each = each->next)
    {
      GtkWidget *page = ADW_IS_APPLICATION_WINDOW (each->data) ? adw_application_window_get_content (each->data) : NULL;

      if (page && g_strcmp0 (g_object_get_data (G_OBJECT (page), CLAIM_KEY), name) == 0)
        return each->data;
    }
  return NULL;
}

bool
ac_forward_to_claimant (GtkApplication *application, const char *campaign, GFile *file)
{
  GDBusConnection *bus = g_application_get_dbus_connection (G_APPLICATION (application));
  g_autofree char *name = bus_name (campaign);

  if (!bus || !name)
    return false;

  /* With the launcher's startup id, the desktop lets the other window come to the front. */
  const char *startup = gdk_display_get_startup_notification_id (gdk_display_get_default ());
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GVariantDict) platform = g_variant_dict_new (NULL);
  if (startup)
    g_variant_dict_insert (platform, "desktop-startup-id", "s", startup);

  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, name, g_application_get_dbus_object_path (G_APPLICATION (application)), "org.freedesktop.Application",
      "Open", g_variant_new ("(^as@a{sv})", (const char *[]){ uri, NULL }, g_variant_dict_end (platform)), NULL,
      G_DBUS_CALL_FLAGS_NO_AUTO_START, PATIENCE_MS, NULL, NULL);
  return reply != NULL;
}
