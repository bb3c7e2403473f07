/* The verbs for backups, bookmarks, branches and templates. */
#include "engine/keeping.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "engine/past.h"
#include "engine/templates.h"
#include "rules/registry.h"

#include <stdio.h>

/* The step is safely in the campaign, so a backup that fails is a warning. */
void
ac_cli_back_up (AcEngine *engine)
{
  g_autoptr (AcKeepsake) due = ac_engine_take_due_backup (engine);
  g_autoptr (GError) error = NULL;

  if (due && !ac_campaign_keep (ac_engine_path (engine), due, &error))
    fprintf (stderr, "acetate-cli: %s\n", error->message);
}

void
ac_cli_offer_backup (const char *path)
{
  g_autoptr (GPtrArray) keepsakes = ac_campaign_keepsakes (path);

  if (keepsakes->len > 0)
    fprintf (stderr,
             _ ("If the campaign is lost, “restore” with %d brings back its newest backup, and keeps this file.\n"),
             ((const AcKeepsake *) keepsakes->pdata[0])->number);
}

bool
ac_cli_backups (AcCli *cli, GError **error)
{
  g_autoptr (GPtrArray) keepsakes = ac_campaign_keepsakes (cli->path);
  JsonArray *list = cli->json ? json_array_new () : NULL;

  for (guint i = 0; i < keepsakes->len; i++)
    {
      const AcKeepsake *keepsake = keepsakes->pdata[i];
      g_autofree char *title = ac_message_render (keepsake->title);
      g_autofree char *moment = ac_message_render (keepsake->moment);
      g_autoptr (GDateTime) made = g_date_time_new_from_unix_local (keepsake->made);
      g_autofree char *when = made ? g_date_time_format (made, list ? "%FT%T%:z" : "%F %R") : g_strdup ("");

      if (!list)
        {
          printf ("%4d  %s  %s: %s%s\n", keepsake->number, when, moment, keepsake->bookmark ? "★ " : "", title);
          continue;
        }

      JsonObject *object = json_object_new ();
      json_object_set_int_member (object, "number", keepsake->number);
      json_object_set_string_member (object, "title", title);
      json_object_set_string_member (object, "moment", moment);
      json_object_set_string_member (object, "made", when);
      json_object_set_boolean_member (object, "bookmark", keepsake->bookmark);
      json_array_add_object_element (list, object);
    }
  if (list)
    ac_print_array (list);
  else if (keepsakes->len == 0)
    puts (_ ("There are no backups beside this file."));
  return true;
}

bool
ac_cli_bookmark (AcCli *cli, GError **error)
{
  g_autoptr (AcKeepsake) bookmark = ac_engine_bookmark (cli->engine, cli->words[0], error);

  if (!bookmark || !ac_campaign_keep (cli->path, bookmark, error))
    return false;
  ac_print_done (cli->json, ac_message (N_ ("Made the bookmark “%s”"), bookmark->title));
  return true;
}

bool
ac_cli_restore (AcCli *cli, GError **error)
{
  int number = ac_campaign_find_keepsake (cli->path, cli->words[0], error);
  g_autofree char *set_aside = NULL;

  if (!number || !ac_campaign_restore (cli->path, number, ac_systems, &set_aside, error))
    return false;

  g_autofree char *name = set_aside ? g_filename_display_basename (set_aside) : NULL;
  ac_print_done (cli->json, name ? ac_message (N_ ("Restored. The damaged file is kept as “%s”"), name)
                                 : ac_message (N_ ("Restored")));
  return true;
}

bool
ac_cli_branch (AcCli *cli, GError **error)
{
  const char *backup = cli->words[1];
  AcBranchPoint from = { backup ? ac_campaign_find_keepsake (cli->path, backup, error) : 0, AC_PRESENT_STEP };

  return (!backup || from.number) && ac_campaign_branch (cli->path, from, cli->words[0], ac_systems, error)
         && ac_cli_report_written (cli, cli->words[0]);
}

bool
ac_cli_template (AcCli *cli, GError **error)
{
  g_autoptr (AcPast) past = ac_past_new (cli->engine);
  int step = cli->to ? 0 : (int) ac_past_end_of_set_up (past, error);

  return step >= 0 && ac_cli_number ("--to", cli->to, &step, error)
         && ac_campaign_save_template (cli->path, MIN (step, ac_past_last_step (past)), cli->words[0], ac_systems,
                                       error)
         && ac_cli_report_written (cli, cli->words[0]);
}
