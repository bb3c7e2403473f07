/* The verbs for play by post. */
#include "cli/cli.h"
#include "cli/output.h"
#include "office/dispatch.h"
#include "office/files.h"
#include "office/orders.h"

#include <stdio.h>

static void
print_sent (const AcCli *cli, const GPtrArray *dispatches)
{
  JsonArray *list = cli->json ? json_array_new () : NULL;

  for (guint i = 0; i < dispatches->len; i++)
    {
      const AcDispatch *dispatch = dispatches->pdata[i];
      g_autofree char *stem = ac_dispatch_stem (dispatch);
      JsonObject *object = list ? json_object_new () : NULL;

      if (!object)
        {
          printf (dispatch->correction ? _ ("Wrote a correction: %s\n") : _ ("Wrote %s\n"), stem);
          continue;
        }
      json_object_set_string_member (object, "player", dispatch->player->name);
      json_object_set_string_member (object, "side", ac_side_name (dispatch->view->world, dispatch->view->audience));
      json_object_set_string_member (object, "name", stem);
      json_object_set_boolean_member (object, "briefing", dispatch->briefing);
      json_object_set_boolean_member (object, "correction", dispatch->correction);
      json_array_add_object_element (list, object);
    }
  if (list)
    ac_print_array (list);
}

bool
ac_cli_dispatch (AcCli *cli, GError **error)
{
  AcId audience = AC_REFEREE;
  AcPaper paper;

  if (!ac_cli_paper (cli, &paper, error)
      || (cli->side && !ac_resolve_audience (cli->view->world, cli->side, &audience, error)))
    return false;

  g_autoptr (GPtrArray) dispatches = ac_office_dispatches (cli->engine, audience, error);
  if (!dispatches
      || !ac_office_write_dispatches (cli->engine, dispatches, cli->words[0], paper, cli->paper != NULL, error)
      || !ac_engine_note_sent (cli->engine, dispatches, error))
    return false;
  print_sent (cli, dispatches);

  g_autofree char *warning = ac_office_leftovers_warning (cli->engine, cli->words[0]);
  if (warning)
    g_printerr ("%s\n", warning);
  return true;
}

bool
ac_cli_send (AcCli *cli, GError **error)
{
  const char *path = cli->words[0];
  g_autofree char *letter = ac_office_send_orders (cli->engine, path, error);

  if (!letter)
    return false;

  g_autofree char *name = path ? g_filename_display_name (path) : NULL;
  if (path || cli->json)
    ac_print_done (cli->json, path ? ac_message (N_ ("Wrote %s"), name) : g_steal_pointer (&letter));
  else
    fputs (letter, stdout);
  return true;
}
