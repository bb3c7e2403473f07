/* The verbs that change a campaign. */
#include "cli/cli.h"
#include "cli/output.h"
#include "engine/autoplay.h"
#include "engine/odds.h"
#include "engine/player-file.h"
#include "engine/templates.h"
#include "office/counter-picture.h"
#include "office/files.h"
#include "office/orders.h"
#include "rules/registry.h"

static bool
new_from_template (const AcCli *cli, GError **error)
{
  if (cli->system || cli->sample)
    return ac_cli_misuse (error, _ ("A template has its own system and forces."));

  g_autofree char *name = cli->name ? g_strdup (cli->name) : ac_office_file_title (cli->path);
  g_autoptr (AcEngine) engine = ac_engine_from_template (cli->template, cli->path, name, cli->seed, ac_systems, error);
  if (engine)
    ac_print_done (cli->json, ac_message (N_ ("Made a new campaign: %s"), ac_term (ac_engine_system (engine)->title)));
  return engine != NULL;
}

bool
ac_cli_new (AcCli *cli, GError **error)
{
  if (cli->template)
    return new_from_template (cli, error);
  if (!cli->system)
    return ac_cli_misuse (error, _ ("Say which system to use."));

  if (cli->sample && cli->name)
    return ac_cli_misuse (error, _ ("A sample has its own name. Change it afterwards with campaign.edit."));

  const AcSystem *system = ac_systems_find (ac_systems, cli->system, error);
  if (!system)
    return false;

  g_autofree char *name = cli->name ? g_strdup (cli->name) : ac_office_file_title (cli->path);
  g_autoptr (AcEngine) engine = cli->sample ? ac_office_new_sample (cli->path, system, cli->seed, error)
                                            : ac_office_new_campaign (cli->path, system, name, cli->seed, error);
  if (engine)
    ac_print_done (cli->json, ac_message (N_ ("Made a new campaign: %s"), ac_term (system->title)));
  return engine != NULL;
}

static GArray *
last_entry (const AcCli *cli, GError **error)
{
  return ac_engine_journal (cli->engine, AC_REFEREE, 1, error);
}

/* The referee's line may hold secrets, so a side is told only that its command was taken. */
bool
ac_cli_report_step (const AcCli *cli, GError **error)
{
  g_autoptr (GArray) entries = last_entry (cli, error);

  AC_EACH (AcEntry, entry, entries)
    if (cli->as)
      ac_print_done (cli->json, ac_message (N_ ("Done")));
    else if (cli->json)
      ac_print_object (ac_entry_json (entry), true);
    else
      ac_print_entry (ac_engine_system (cli->engine), entry);
  return entries != NULL;
}

static bool
give (const AcCli *cli, const char *command, JsonObject *args, GError **error)
{
  ac_autoboxed AcRequest *request = ac_request_new (command, args);

  ac_set_text (&request->actor, cli->as);
  return ac_cli_dice (cli, &request->dice, error) && ac_engine_run (cli->engine, request, error)
         && ac_cli_report_step (cli, error);
}

bool
ac_cli_do (AcCli *cli, GError **error)
{
  g_autoptr (JsonObject) args = ac_cli_fields (cli->words + 1, error);

  return args && give (cli, cli->words[0], args, error);
}

bool
ac_cli_advance (AcCli *cli, GError **error)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (ac_engine_system (cli->engine), cli->view);
  const AcDecision *next = ac_agenda_next (agenda);

  return next ? give (cli, next->command->name, next->args, error)
              : ac_refuse (error, _ ("There is nothing left to do."));
}

static void
report_autoplay (const AcCli *cli, int played)
{
  g_autoptr (AcView) view = ac_engine_view (cli->engine, AC_REFEREE);
  const AcCampaign *campaign = ac_campaign (view->world);

  if (cli->json)
    {
      JsonObject *json = json_object_new ();

      json_object_set_int_member (json, "played", played);
      json_object_set_int_member (json, "turn", campaign->turn);
      json_object_set_boolean_member (json, "finished", campaign->finished);
      ac_print_object (json, true);
      return;
    }

  g_autofree char *count = ac_message_count (AC_PLURAL ("Played %d turn", "Played %d turns"), played);
  ac_print_done (false, campaign->finished
                            ? ac_message (N_ ("%s. The campaign finished in turn %d"), count, campaign->turn)
                            : ac_message (N_ ("%s. It is now turn %d"), count, campaign->turn));
}

bool
ac_cli_autoplay (AcCli *cli, GError **error)
{
  gint64 turns = 0;

  if (!cli->turns || !g_ascii_string_to_signed (cli->turns, 10, 0, G_MAXINT, &turns, NULL))
    return ac_cli_misuse (error, _ ("Say how many turns to play, as a whole number from 0 up."));

  int played = ac_engine_autoplay (cli->engine, (int) turns, error);
  if (played >= 0)
    report_autoplay (cli, played);
  return played >= 0;
}

/* As editors on any system may have saved it. */
static char *
decode_script (const char *bytes, gsize length, GError **error)
{
  if (length >= 2 && (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0))
    return g_convert (bytes, (gssize) length, "UTF-8", "UTF-16", NULL, NULL, error);
  if (g_utf8_validate (bytes, (gssize) length, NULL))
    return g_strdup (g_str_has_prefix (bytes, "\xef\xbb\xbf") ? bytes + 3 : bytes);
  g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("The script is not UTF-8 text. Save it as UTF-8 and try again."));
  return NULL;
}

static bool
read_standard_input (char **bytes, gsize *length, GError **error)
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (STDIN_FILENO);

  g_io_channel_set_encoding (input, NULL, NULL);
  return g_io_channel_read_to_end (input, bytes, length, error) == G_IO_STATUS_NORMAL;
}

bool
ac_cli_script (AcCli *cli, GError **error)
{
  const char *path = cli->words[0];
  g_autofree char *bytes = NULL;
  gsize length = 0;

  if (!(path && !g_str_equal (path, "-") ? g_file_get_contents (path, &bytes, &length, error)
                                         : read_standard_input (&bytes, &length, error)))
    return false;

  g_autofree char *script = decode_script (bytes, length, error);
  int count = script ? ac_engine_run_script (cli->engine, script, error) : -1;
  if (count >= 0)
    ac_print_done (cli->json, ac_message_count (AC_PLURAL ("Gave %d command", "Gave %d commands"), count));
  return count >= 0;
}

static const AcCard *
find_card (const GArray *entries, const char *wanted, GError **error)
{
  const AcCard *found = NULL;
  int matches = 0;
  int number = 0;

  AC_EACH (AcCard, card, entries->len ? g_array_index (entries, AcEntry, 0).cards : NULL)
    {
      g_autofree char *numeral = g_strdup_printf ("%d", ++number);
      if (g_str_equal (wanted, numeral) || g_str_equal (wanted, card->ruling))
        {
          found = card;
          matches++;
        }
    }
  if (matches == 1)
    return found;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
               matches ? _ ("The last step made the ruling “%s” more than once. Give its number, counting from 1.")
                       : _ ("The last step made no ruling “%s”."),
               wanted);
  return NULL;
}

/* What was overruled before stands, unless it is named again. */
static void
add_to_result (AcOverrule *overrule, JsonObject *fields)
{
  g_autoptr (JsonObject) earlier = ac_json_parse_object (overrule->result, NULL);
  g_autoptr (GList) names = earlier ? json_object_get_members (earlier) : NULL;

  for (GList *name = names; name; name = name->next)
    if (!json_object_has_member (fields, name->data))
      json_object_set_member (fields, name->data, json_object_dup_member (earlier, name->data));
  ac_take_text (&overrule->result, ac_json_text (fields));
}

/* The engine would roll the missing ones itself, and the journal would call them the referee's own. */
static bool
check_enough_dice (const AcCli *cli, const AcCard *card, const GArray *dice, GError **error)
{
  const AcRulingType *type = ac_system_ruling (ac_engine_system (cli->engine), card->ruling);
  g_autoptr (GArray) wanted = type && cli->dice ? ac_card_dice_wanted (type, cli->view->world, card, dice) : NULL;

  return ac_length (wanted) <= dice->len
         || ac_cup_check (&(AcCup){ .missing_faces = g_array_index (wanted, AcDie, dice->len).faces }, false, error);
}

static void
warn_of_dispatch (void)
{
  fprintf (stderr, "acetate-cli: %s\n",
           _ ("Warning: dispatches went out after that step. The next will be marked as a correction for each player "
              "whose dispatch changes."));
}

bool
ac_cli_overrule (AcCli *cli, GError **error)
{
  g_autoptr (JsonObject) result = ac_cli_fields (cli->words + 1, error);
  g_autoptr (GArray) entries = result ? last_entry (cli, error) : NULL;
  const AcCard *card = entries ? find_card (entries, cli->words[0], error) : NULL;
  if (!card)
    return false;

  ac_autoboxed AcOverrule *overrule = ac_boxed_dup (&ac_overrule_record, &card->overrule);
  if (cli->reroll)
    ac_overrule_roll_again (overrule);
  if (cli->reason)
    ac_set_text (&overrule->reason, cli->reason);
  if (json_object_get_size (result) > 0)
    add_to_result (overrule, result);

  bool dispatched = ac_engine_undo_passes_dispatch (cli->engine);
  if (!ac_cli_dice (cli, &overrule->dice, error) || !check_enough_dice (cli, card, overrule->dice, error)
      || !ac_engine_amend (cli->engine, overrule, error))
    return false;
  if (dispatched)
    warn_of_dispatch ();
  return ac_cli_report_step (cli, error);
}

bool
ac_cli_undo (AcCli *cli, GError **error)
{
  g_autofree char *label = ac_engine_undo_label (cli->engine);

  bool dispatched = ac_engine_undo_passes_dispatch (cli->engine);

  if (!ac_engine_undo (cli->engine, error))
    return false;
  if (dispatched)
    warn_of_dispatch ();
  ac_print_done (cli->json, ac_message (N_ ("Undone: %s"), label));
  return true;
}

bool
ac_cli_redo (AcCli *cli, GError **error)
{
  return ac_engine_redo (cli->engine, error) && ac_cli_report_step (cli, error);
}

bool
ac_cli_release (AcCli *cli, GError **error)
{
  AcId held = AC_NO_ID;

  if (!ac_world_resolve (cli->view->world, ac_held_orders_kind.name, cli->words[0], &held, error))
    return false;

  return ac_cli_run_request (cli, ac_office_release_orders (cli->engine, held, error), error);
}

bool
ac_cli_picture (AcCli *cli, GError **error)
{
  AcId unit = AC_NO_ID;

  if (!ac_world_resolve (cli->view->world, ac_unit_kind.name, cli->words[0], &unit, error))
    return false;

  return ac_cli_run_request (cli, ac_office_import_counter (cli->words[1], unit, NULL, error), error);
}

bool
ac_cli_check (AcCli *cli, GError **error)
{
  if (!ac_engine_check (cli->engine, error))
    return false;
  ac_print_done (cli->json, ac_message (N_ ("The campaign is sound")));
  return true;
}
