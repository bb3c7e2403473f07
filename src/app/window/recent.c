#include "app/window/recent.h"

#include "base/language.h"
#include "engine/player-file.h"
#include "engine/post.h"
#include "formats/letter.h"
#include "office/files.h"
#include "rules/registry.h"

#define MIME_TYPE "application/x-acetate-campaign"

void
ac_remember_campaign (const char *path, const char *name, bool is_desk)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkRecentData recent = { .display_name = (char *) name,
                           .mime_type = (char *) MIME_TYPE,
                           .app_name = (char *) "Acetate",
                           .app_exec = (char *) "acetate %f",
                           .groups = is_desk ? (char *[]){ (char *) AC_RECENT_DESKS, NULL } : NULL };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &recent);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

/* A file chooser may note the same file again, under a type of its own. */
static bool
is_campaign (GtkRecentInfo *info)
{
  return g_str_equal (gtk_recent_info_get_mime_type (info), MIME_TYPE)
         || g_str_has_suffix (gtk_recent_info_get_uri (info), AC_CAMPAIGN_SUFFIX);
}

GList *
ac_recent_campaigns (void)
{
  g_autoptr (GList) items = gtk_recent_manager_get_items (gtk_recent_manager_get_default ());
  GList *campaigns = NULL;

  for (GList *item = items; item; item = item->next)
    if (gtk_recent_info_has_application (item->data, "Acetate") && is_campaign (item->data)
        && gtk_recent_info_exists (item->data))
      campaigns = g_list_insert_sorted (campaigns, item->data, newest_first);
    else
      gtk_recent_info_unref (item->data);
  return campaigns;
}

/* Copies of a campaign share its id, so the one used last is taken. */
AcEngine *
ac_find_campaign_for_orders (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) bytes = file ? g_mapped_file_get_bytes (file) : NULL;
  g_autoptr (AcLetter) letter = bytes ? ac_letter_read (bytes, error) : NULL;
  if (!letter)
    return NULL;

  GList *recent = ac_recent_campaigns ();
  AcEngine *found = NULL;
  for (GList *item = recent; item && !found; item = item->next)
    {
      g_autofree char *candidate = g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL);
      g_autoptr (AcEngine) engine = candidate ? ac_engine_open (candidate, ac_systems, NULL) : NULL;

      if (engine && !ac_engine_desk_player (engine)
          && g_str_equal (ac_engine_campaign_id (engine), letter->head.campaign))
        found = g_steal_pointer (&engine);
    }
  g_list_free_full (recent, (GDestroyNotify) gtk_recent_info_unref);
  if (!found)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                 _ ("These orders are for “%s”, which is not among your recent campaigns. Open it first."),
                 letter->head.title);
  return found;
}
