/* The verbs import and export. In each, the words are the sort of thing and the path. */
#include "cli/cli.h"
#include "cli/output.h"
#include "formats/letter.h"
#include "office/files.h"
#include "office/house-rules.h"
#include "office/orders.h"

/* The side that is named is only a check: who sent the orders is told by their token. */
static bool
check_sender (const AcCli *cli, const AcRequest *request, GError **error)
{
  g_autoptr (JsonObject) args = ac_json_parse_object (request->args, NULL);
  AcId sender = ac_json_id (args, "player");
  AcId named = AC_NO_ID;

  const AcPlayer *player = ac_player (cli->view->world, sender);
  return ac_resolve_audience (cli->view->world, cli->side, &named, error)
         && (named == sender || named == player->entity.side
             || ac_refuse (error, _ ("These orders are from %s, not %s."), player->name, cli->side));
}

static AcRequest *
read_orders (const AcCli *cli, GError **error)
{
  bool piped = g_str_equal (cli->words[1], "-");
  g_autofree char *bytes = piped ? g_malloc (AC_MAX_LETTER_BYTES + 1) : NULL;
  g_autoptr (GBytes) text = piped ? g_bytes_new_static (bytes, fread (bytes, 1, AC_MAX_LETTER_BYTES + 1, stdin)) : NULL;
  ac_autoboxed AcRequest *request = piped ? ac_office_read_orders (cli->engine, text, error)
                                          : ac_office_read_orders_file (cli->engine, cli->words[1], error);

  return request && (!cli->side || check_sender (cli, request, error)) ? g_steal_pointer (&request) : NULL;
}

bool
ac_cli_run_request (const AcCli *cli, AcRequest *request, GError **error)
{
  ac_autoboxed AcRequest *taken = request;

  return taken && ac_engine_run (cli->engine, taken, error) && ac_cli_report_step (cli, error);
}

bool
ac_cli_report_written (const AcCli *cli, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  ac_print_done (cli->json, ac_message (N_ ("Wrote %s"), name));
  return true;
}

static bool
import_orders (AcCli *cli, GError **error)
{
  return ac_cli_run_request (cli, read_orders (cli, error), error);
}

static bool
import_rules (AcCli *cli, GError **error)
{
  return ac_cli_run_request (cli, ac_office_import_house_rules (ac_engine_system (cli->engine), cli->words[1], error),
                             error);
}

static bool
export_rules (AcCli *cli, GError **error)
{
  g_autoptr (GBytes) bytes = ac_office_house_rules (ac_engine_system (cli->engine), cli->view->world);

  return ac_office_write (cli->words[1], bytes, error) && ac_cli_report_written (cli, cli->words[1]);
}

typedef struct
{
  const char *name;
  AcVerbFunc *run;
} Sort;

static const Sort imports[] = {
  { "map", ac_cli_import_map },
  { "overlay", ac_cli_import_overlay },
  { "orders", import_orders },
  { "forces", ac_cli_import_forces },
  { "character", ac_cli_import_character },
  { "rules", import_rules },
  { NULL },
};

static const Sort exports[] = {
  { "map", ac_cli_export_map },
  { "overlay", ac_cli_export_overlay },
  { "rules", export_rules },
  { "forces", ac_cli_export_forces },
  { NULL },
};

static AcVerbFunc *
find (const Sort *sort, const char *name)
{
  while (sort->name && !g_str_equal (sort->name, name))
    sort++;
  return sort->run;
}

/* To ignore one would mislead: a map that was only to be previewed would be imported. */
static bool
check_options (const AcCli *cli, GError **error)
{
  const struct
  {
    const char *option;
    bool given;
    const char *sorts[3];
  } options[] = {
    { "--preview", cli->preview, { "forces", "character" } },
    { "--sheet", cli->sheet, { "forces" } },
    { "--headings", cli->headings, { "forces" } },
    { "--columns", cli->columns, { "forces" } },
    { "--blanks", cli->blanks, { "forces" } },
    { "--from", cli->from, { "map" } },
    { "--to", cli->to, { "map" } },
    { "--name", cli->name, { "map", "overlay" } },
    { "--area", cli->area, { "map", "overlay" } },
    { "--pixels", cli->pixels, { "map", "overlay" } },
    { "--scale", cli->scale, { "map", "overlay" } },
    { "--across", cli->across, { "map", "overlay" } },
    { "--paper", cli->paper, { "map", "overlay" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (options[i].given && !g_strv_contains (options[i].sorts, cli->words[0]))
      return ac_cli_misuse (error, _ ("%s does not go with “%s”."), options[i].option, cli->words[0]);
  return true;
}

bool
ac_cli_import (AcCli *cli, GError **error)
{
  AcVerbFunc *run = find (imports, cli->words[0]);

  return run ? check_options (cli, error) && run (cli, error)
             : ac_cli_misuse (error, _ ("“%s” cannot be imported."), cli->words[0]);
}

bool
ac_cli_export (AcCli *cli, GError **error)
{
  AcVerbFunc *run = find (exports, cli->words[0]);

  return run ? check_options (cli, error) && run (cli, error)
             : ac_cli_misuse (error, _ ("“%s” cannot be exported."), cli->words[0]);
}
